"""Calls and their values, as Java writes them."""

from collections.abc import Callable

from graders.model.calls import EXCEPTIONS, camel_case, in_python, items_shown, split
from graders.model.session import Value

_FORMS = {
    "pair": "{}={}",
    "len": "{}.size()",
    "str": "{}.toString()",
    "index": "{}[{}]",
    "equals": "{}.equals({})",
    "in": "{1}.contains({0})",
    "void": "void",
}


def in_java(term: Value, plain: Callable[[Value], str]) -> str:
    """Arrays and what is passed stand in braces; a collection that came back looks as Java prints it."""

    def spell(part: Value) -> str:
        return in_java(part, plain)

    kind, parts = split(term)
    match kind:
        case "list" | "tuple" | "array" | "map":
            return f"{{{items_shown(parts, spell)}}}"
        case "sequence" | "set":
            return f"[{items_shown(parts, spell)}]"
        case "call":
            return f"{'new ' * parts[0][0].isupper()}{camel_case(parts[0])}({items_shown(parts[1:], spell)})"
        case "method":
            return f"{spell(parts[0])}.{camel_case(parts[1])}({items_shown(parts[2:], spell)})"
        case "field":
            return f"{spell(parts[0])}.{camel_case(parts[1])}"
        case "set-field":
            return f"{spell(parts[0])}.{camel_case(parts[1])} = {spell(parts[2])}"
        case "let":
            return f"var {parts[0]} = {spell(parts[1])}"
        case "member":
            return camel_case(parts[0])
        case "error":
            return str(EXCEPTIONS.get(parts[0], parts)[0])
    return _FORMS[kind].format(*map(spell, parts)) if kind in _FORMS else in_python(term, plain)
