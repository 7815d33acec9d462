"""Calls as a spec writes them, in Python's notation, and as the terms that hosts and the judge work with.

A term is a number, a text, a boolean, None, or a tuple that starts with its kind:

    list, tuple, set ITEM...    map (pair KEY VALUE)...     name NAME           let NAME TERM
    call NAME ARGUMENT...       method TARGET NAME ARGUMENT...                  field TARGET NAME
    len X    str X    index X KEY    equals X Y    in X Y   set-field TARGET NAME TERM
    any GENERATOR DISTINCT ARGUMENT...                      only in a spec, to be drawn

What a call gives back is a term too: one of the first four kinds, or

    array, sequence ITEM...     Java's arrays and lists, which stand for a list or a tuple alike
    enum NAME                   object CLASS, for anything that has no value of its own
    void                        from a function that never returns a value
"""

import ast
import json
import math
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import Any

from graders.model.session import Value

MOST_CHARACTERS = 20_000
MOST_ITEMS_SHOWN = 40
DEEPEST = 20
SEQUENCES = ("list", "tuple", "array", "sequence")
VOID = ("void",)

# Python's exceptions, and those of Java that say the same. The first of each is the one that feedback names.
EXCEPTIONS = {
    "ValueError": ("IllegalArgumentException",),
    "IndexError": ("IndexOutOfBoundsException", "NoSuchElementException", "EmptyStackException"),
    "KeyError": ("NoSuchElementException",),
    "ZeroDivisionError": ("ArithmeticException",),
    "RuntimeError": ("IllegalStateException",),
    "NotImplementedError": ("UnsupportedOperationException",),
    "FileNotFoundError": ("FileNotFoundException", "NoSuchFileException"),
    "OSError": ("IOException",),
    "TypeError": ("ClassCastException",),
}

_COLLECTIONS = {ast.List: "list", ast.Tuple: "tuple", ast.Set: "set"}
_JAVA_CONSTANTS = {"true": "True", "false": "False", "null": "None"}


class Term(tuple[Any, ...]):
    """Marks a tuple as a term, so that a language does not spell it as an array."""

    def __repr__(self) -> str:
        return in_python(self)


def split(term: Value) -> tuple[str, tuple[Any, ...]]:
    """The kind and the parts. A plain value has no kind."""
    return (str(term[0]), term[1:]) if isinstance(term, tuple) and term else ("", ())


def walk(term: Value) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """The kind and the parts of the term, and of each term inside it."""
    kind, parts = split(term)
    if kind:
        yield kind, parts
        for part in parts:
            yield from walk(part)


def callee(step: Value) -> str:
    """The name of what a step calls last."""
    kind, parts = split(step)
    if kind == "let":
        return callee(parts[1])
    return str(parts[0]) if kind in ("call", "name") else str(parts[1]) if kind in ("method", "field") else kind


def outer_names(steps: Iterable[Value]) -> list[str]:
    """The functions and classes that the program must define."""
    terms = [one for step in steps for one in walk(step)]
    variables = {parts[0] for kind, parts in terms if kind == "let"}
    names = (parts[0] for kind, parts in terms if kind in ("call", "name"))
    return [name for name in dict.fromkeys(names) if name not in variables]


def camel_case(name: str) -> str:
    """word_counts as Java would have it. Constants and private names stay as they are."""
    first, *rest = name.split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest) if first and name.islower() else name


@lru_cache(maxsize=4096)
def parse(text: str) -> tuple[Value, ...]:
    """A term for each step. The ValueError says what cannot be understood."""
    if len(text) > MOST_CHARACTERS:
        raise ValueError(f"these calls are longer than {MOST_CHARACTERS} characters")
    try:
        statements = ast.parse(text.strip()).body
    except SyntaxError as error:
        raise ValueError(f"{(error.text or text).strip()[:60]!r} is not Python's notation: {error.msg}") from None
    except (RecursionError, MemoryError):
        raise ValueError("these calls are nested too deeply") from None
    return tuple(map(_step, statements))


def _step(node: ast.stmt) -> Value:
    match node:
        case ast.Expr(value=value):
            return _term(value, 0)
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            return "let", name, _term(value, 0)
        case ast.Assign(targets=[ast.Attribute(value=target, attr=name)], value=value):
            return "set-field", _term(target, 0), name, _term(value, 0)
    raise ValueError(f"a step is a call, a value to look at or 'name = ...', and line {node.lineno} is none of them")


def _term(node: ast.expr, depth: int) -> Value:
    if depth > DEEPEST:
        raise ValueError("these calls are nested too deeply")

    def each(*nodes: ast.expr) -> tuple[Value, ...]:
        return tuple(_term(one, depth + 1) for one in nodes)

    match node:
        case ast.Constant(value=float(number)) if not math.isfinite(number):
            raise ValueError("a number is too large")
        case ast.Constant(value=None | int() | float() | str() as value):
            return value
        case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as number)):
            each(node.operand)
            return -number
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            return _COLLECTIONS[type(node)], *each(*items)
        case ast.Dict(keys=keys, values=values) if None not in keys:
            return "map", *(("pair", *each(key, item)) for key, item in zip(keys, values, strict=True) if key)
        case ast.Name(id=name) if name in _JAVA_CONSTANTS:
            raise ValueError(f"{name} is written {_JAVA_CONSTANTS[name]} here, for Java too")
        case ast.Name(id=name):
            return "name", name
        case ast.Attribute(value=target, attr=name):
            return "field", *each(target), name
        case ast.Subscript(value=target, slice=key):
            return "index", *each(target, key)
        case ast.Compare(left=left, ops=[ast.Eq() | ast.In() as sign], comparators=[right]):
            return "equals" if isinstance(sign, ast.Eq) else "in", *each(left, right)
        case ast.Call(func=ast.Attribute(value=ast.Name(id="any"), attr=name), args=given, keywords=keywords) if [
            ast.unparse(keyword) for keyword in keywords
        ] in ([], ["distinct=True"]):
            return "any", name, bool(keywords), *each(*given)
        case ast.Call(keywords=[keyword, *_]):
            raise ValueError(f"arguments go by position, so {ast.unparse(keyword)[:40]!r} cannot be passed")
        case ast.Call(func=ast.Name(id="set"), args=[]):
            return ("set",)
        case ast.Call(func=ast.Name(id="len" | "str" as kind), args=[only]):
            return kind, *each(only)
        case ast.Call(func=ast.Name(id=name), args=given):
            return "call", name, *each(*given)
        case ast.Call(func=ast.Attribute(value=target, attr=name), args=given):
            return "method", *each(target), name, *each(*given)
    raise ValueError(f"line {node.lineno} holds something other than values, names and calls")


def exact(value: Value) -> str:
    """A term or a plain value, whole, as `parse` reads it back."""
    if isinstance(value, tuple):
        return in_python(value, exact, None)
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.isprintable() else repr(value)
    return repr(value)


def items_shown(items: tuple[Value, ...], spell: Callable[[Value], str], most: int | None = MOST_ITEMS_SHOWN) -> str:
    return ", ".join([*map(spell, items[:most]), *["…"] * (most is not None and len(items) > most)])


def in_python(term: Value, plain: Callable[[Value], str] = exact, most: int | None = MOST_ITEMS_SHOWN) -> str:
    """`plain` spells numbers and text. For feedback there are also the terms `error NAME` and `member NAME`."""

    def spell(part: Value) -> str:
        return in_python(part, plain, most)

    def listed(items: tuple[Value, ...]) -> str:
        return items_shown(items, spell, most)

    kind, parts = split(term)
    match kind:
        case "":
            return plain(term)
        case "list" | "array" | "sequence":
            return f"[{listed(parts)}]"
        case "tuple":
            return f"({listed(parts)}{',' * (len(parts) == 1)})"
        case "set" | "map":
            return f"{{{listed(parts)}}}" if parts or kind == "map" else "set()"
        case "call":
            return f"{parts[0]}({listed(parts[1:])})"
        case "method":
            return f"{spell(parts[0])}.{parts[1]}({listed(parts[2:])})"
        case "field":
            return f"{spell(parts[0])}.{parts[1]}"
        case "set-field":
            return f"{spell(parts[0])}.{parts[1]} = {spell(parts[2])}"
        case "let":
            return f"{parts[0]} = {spell(parts[1])}"
        case "error":
            return next((ours for ours, theirs in EXCEPTIONS.items() if parts[0] in theirs), str(parts[0]))
        case "name" | "member" | "enum":
            return str(parts[0])
        case "object":
            return f"<{parts[0]}>"
    return _PYTHON_FORMS[kind].format(*map(spell, parts))


_PYTHON_FORMS = {
    "pair": "{}: {}",
    "len": "len({})",
    "str": "str({})",
    "index": "{}[{}]",
    "equals": "{} == {}",
    "in": "{} in {}",
    "void": "None",
}
