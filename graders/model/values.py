"""Arguments as a spec spells them, to the values that a function is given."""

import re

from graders.model.checks import Written
from graders.model.frozen import frozen
from graders.model.session import Value

SCALAR_TYPES = ("int", "float", "bool", "str", "char")

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INT = r"[-+]?[0-9]{1,18}"
# A comma before exactly three digits could as well group thousands, so it is not taken for a decimal one.
_FLOAT = r"(?![-+]?[1-9][0-9]{0,2},[0-9]{3}$)[-+]?([0-9]{1,40}([.,][0-9]*)?|\.[0-9]+)([eE][-+]?[0-9]{1,2})?"
_WANTED = {"int": "a whole number", "float": "a number", "bool": "true or false", "char": "one character"}


@frozen
class ArrayOf:
    item: "Type"


Type = str | ArrayOf


def parse_type(spelled: str) -> Type:
    """From a signature's spelling, such as `int[][]`, which is also the one that is stored."""
    return ArrayOf(parse_type(spelled[:-2])) if spelled.endswith("[]") else spelled


def scalar_of(type: Type) -> str:
    return scalar_of(type.item) if isinstance(type, ArrayOf) else type


def typed(written: Written, spelled: str) -> Value:
    """`written` as a value of a Parameter's type. The ValueError says what was expected and what was found."""
    return _typed(written, parse_type(spelled))


def _typed(written: Written, type: Type) -> Value:
    if isinstance(type, ArrayOf):
        if isinstance(written, str) and type.item != "char":
            raise ValueError(f"expected a list, found {written!r}")
        return tuple(_typed(item, type.item) for item in written)
    wanted = _WANTED.get(type, "text")
    if not isinstance(written, str):
        raise ValueError(f"expected {wanted}, found a list")
    if type == "str" or (type == "char" and len(written) == 1):
        return written
    if type == "int" and re.fullmatch(_INT, written):
        return int(written)
    if type == "float" and re.fullmatch(_FLOAT, written):
        return float(written.replace(",", "."))
    if type == "bool" and written.lower() in _TRUTHS:
        return _TRUTHS[written.lower()]
    raise ValueError(f"expected {wanted}, found {written[:40]!r}")
