"""Takes the steps of a `steps` request, and says what came of each. The terms are those of graders.model.calls."""

import sys

from .console import Console, Stop, flush
from .link import built_in
from .modules import Missing, Modules, declaration, takes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

DEEPEST = 20
MOST_ITEMS = 100_000
_COLLECTIONS: "dict[str, Any]" = {"list": list, "tuple": tuple, "set": set, "map": dict, "pair": tuple}
_OPERATIONS: "dict[str, Callable[..., object]]" = {
    "len": len,
    "str": str,
    "index": lambda target, key: target[key],
    "equals": lambda one, other: one == other,
    "in": lambda item, target: item in target,
}


class _Absent(BaseException):
    """The arguments are those of the signal `absent`."""


class Steps:
    """`procedures` names the program's functions that have no `return` with a value."""

    def __init__(self, modules: Modules, console: Console, procedures: "set[str]") -> None:
        self._modules, self._console, self._procedures = modules, console, procedures
        self._variables: dict[str, object] = {}

    def take(self, step: "Any", describe: "Callable[[BaseException], tuple[Any, ...]]") -> "tuple[Any, ...]":
        """The step's signal. `describe` gives an exception's name, message, file and line."""
        try:
            return "gave", self._result(step)
        except _Absent as absent:
            return "absent", *absent.args
        except (MemoryError, RecursionError, ImportError):
            raise
        except Exception as error:
            if Stop.raised:
                raise
            return "raised", [kind.__name__ for kind in type(error).__mro__], *describe(error)[1:]
        finally:
            flush()

    def _result(self, step: "Any") -> object:
        value = self._value(step)
        kind = step[0] if isinstance(step, list) else ""
        name = step[1] if kind == "call" else step[2] if kind == "method" else None
        if kind in ("let", "set-field") or (value is None and name in self._procedures):
            return ["void"]
        return _term(value, (), [MOST_ITEMS])

    def _value(self, term: "Any") -> "Any":
        if not isinstance(term, list):
            return term
        kind, *parts = term
        if kind in _COLLECTIONS:
            return _COLLECTIONS[kind](map(self._value, parts))
        if kind in _OPERATIONS:
            values = [self._value(part) for part in parts]
            if kind == "len":
                _member(values[0], "__len__", "method")
            return _OPERATIONS[kind](*values)
        if kind == "name":
            return self._variables[parts[0]] if parts[0] in self._variables else self._defined(parts[0], None)
        if kind == "let":
            self._variables[parts[0]] = self._value(parts[1])
            return None
        if kind == "call":
            return self._defined(parts[0], len(parts) - 1)(*map(self._value, parts[1:]))
        target, name = self._value(parts[0]), parts[1]
        if kind == "set-field":
            return setattr(target, name, self._value(parts[2]))
        member = _member(target, name, kind)
        if kind == "field":
            return member
        if hasattr(member, "__func__") and not takes(member.__func__, len(parts) - 1):
            raise _Absent(kind, name, _class_name(target), declaration(name, member.__func__))
        return member(*map(self._value, parts[2:]))

    def _defined(self, name: str, count: "int | None") -> "Any":
        try:
            return self._modules.function(name, count, self._console)
        except Missing as missing:
            raise _Absent("class" if name[0].isupper() else "function", name, "", str(missing)) from None


def _member(target: object, name: str, kind: str) -> "Any":
    try:
        return getattr(target, name)
    except AttributeError:
        if hasattr(type(target), name):  # a property that failed
            raise
        raise _Absent(kind, name, _class_name(target), "") from None


def _class_name(target: object) -> str:
    return (target if isinstance(target, type) else type(target)).__name__


def _is(value: object, module: str, *names: str) -> bool:
    """No value can be of a class whose module was never imported."""
    return module in sys.modules and isinstance(value, tuple(getattr(sys.modules[module], name) for name in names))


def _term(value: "Any", around: "tuple[int, ...]", room: "list[int]") -> object:
    value = built_in(value)
    if _is(value, "enum", "Enum"):
        return ["enum", value.name]
    if value is None or isinstance(value, int | float | str):
        return value
    if _is(value, "decimal", "Decimal") or _is(value, "fractions", "Fraction"):
        return float(value)
    kind = _kind(value)
    if kind is None or id(value) in around or len(around) > DEEPEST or len(value) > room[0]:
        return ["object", type(value).__name__]
    room[0] -= len(value)
    around = (*around, id(value))
    if kind == "map":
        return [kind, *(["pair", _term(key, around, room), _term(value[key], around, room)] for key in list(value))]
    return [kind, *(_term(item, around, room) for item in value)]


def _kind(value: object) -> "str | None":
    """Those of the standard library's classes that are named, and any subclass."""
    if isinstance(value, tuple):
        return "tuple"
    if isinstance(value, list) or _is(value, "collections", "deque", "UserList") or _is(value, "array", "array"):
        return "list"
    return (
        "map" if _is(value, "_collections_abc", "Mapping") else "set" if _is(value, "_collections_abc", "Set") else None
    )
