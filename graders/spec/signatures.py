"""`count(words: str[], letter: char) -> int` as a Signature."""

import re

from graders.model.session import Parameter, Signature
from graders.model.values import SCALAR_TYPES
from graders.spec.problems import Position, Problem, quoted, suggest

PATTERN = r"^\s*([^\s(),:]+)\s*\(([^()]*)\)\s*(?:->\s*(\S.*))?$"

_EXAMPLE = "write it as count(words: str[], letter: char) -> int"
_OTHER_NAMES = {"string": "str", "boolean": "bool", "double": "float", "long": "int", "scanner": "input"}


def parse_signature(text: str, position: Position) -> Signature:
    found = re.match(PATTERN, text.strip())
    if not found or not found[1].isidentifier():
        raise Problem(position, f"{quoted(text)} is not a function's signature", _EXAMPLE)
    parameters: dict[str, Parameter] = {}
    for part in found[2].split(",") if found[2].strip() else ():
        name, _, kind = (piece.strip() for piece in part.partition(":"))
        if not name.isidentifier() or not kind:
            raise Problem(position, f"the parameter {quoted(part.strip())} is not written as 'name: type'", _EXAMPLE)
        if name in parameters:
            raise Problem(position, f"two parameters are named {quoted(name)}", "rename one of them")
        parameters[name] = Parameter(name, _type(kind, "input", position))
    return Signature(found[1], tuple(parameters.values()), _type(found[3] or "void", "void", position))


def _type(text: str, special: str, position: Position) -> str:
    kind = text.replace(" ", "")
    base = re.sub(r"(\[\]){1,8}$", "", kind)
    if kind == special or base in SCALAR_TYPES:
        return kind
    advice = suggest(_OTHER_NAMES.get(base.lower(), base), (*SCALAR_TYPES, special))
    raise Problem(position, f"unknown type {quoted(text)}", f"{advice} (an array is written as int[])")
