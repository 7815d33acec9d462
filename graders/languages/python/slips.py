"""Slips in Python."""

from collections import Counter
from collections.abc import Container, Iterator

from tree_sitter import Node

from graders.languages.syntax.trees import descend, field, parts, text
from graders.model.text import Text, tr

_PYTHON_2 = tr(
    'this is Python 2. In Python 3, write print("text") with brackets, input() for raw_input() and range() for '
    "xrange()."
)
_OR = tr('x == "a" or "b" is always true, because "b" alone counts as true. Write x == "a" or x == "b".')
_OR_DIFFERENT = tr('x != "a" or "b" is always true, because "b" alone counts as true. Write x != "a" and x != "b".')
_TEXT_AND_NUMBER = tr("input() gives text, and this compares it with a number. Convert it first: int(input()).")
_IS = tr("`is` tells whether two strings are the same object, not whether they have the same letters. Write ==.")
_DROPPED = tr("a string never changes: this call gives a new one, which is lost. Keep it, as in s = s.lower().")
_NOT_CALLED = tr("this method is named but not called. Add brackets, as in s.lower().")

_NEW_STRING = ("lower", "upper", "strip", "casefold", "capitalize", "replace")
_STRING_TESTS = ("isalpha", "isdigit")


def slips(root: Node) -> Iterator[tuple[Node, Text]]:
    nodes = list(descend(root))
    bound = Counter(name for node in nodes for name in _bound(node))
    read = Counter(field(n, "left") for n in nodes if n.type == "assignment" and _is_input(parts(n)[-1]))
    texts = {name for name, count in read.items() if bound[name] == count}
    for node in nodes:
        if slip := _slip(node, texts, bound):
            yield node, slip


def _bound(node: Node) -> Iterator[str]:
    """The names that this node gives a value to."""
    if node.type in ("assignment", "augmented_assignment", "for_statement", "for_in_clause"):
        targets = node.children_by_field_name("left")
    elif node.type in ("function_definition", "named_expression", "import_from_statement"):
        targets = node.children_by_field_name("name")
    else:
        targets = [node] if node.type in ("parameters", "lambda_parameters", "as_pattern_target") else []
    return (text(name) for name in descend(*targets) if name.type == "identifier")


def _is_input(node: Node) -> bool:
    while node.type == "call" and (function := parts(node)[0]).type == "attribute":
        if field(function, "attribute") not in _NEW_STRING:
            return False
        node = parts(function)[0]
    return node.type == "call" and field(node, "function") == "input"


def _slip(node: Node, texts: set[str], defined: Container[str]) -> Text | None:
    def is_text(side: Node) -> bool:
        return "input" not in defined and ((side.type == "identifier" and text(side) in texts) or _is_input(side))

    around = node.parent if node.type in ("attribute", "call", "comparison_operator") else None
    match node.type, parts(node):
        case "print_statement", [first, *_] if first.type != "chevron":
            return _PYTHON_2
        case "call", [function, _] if text(function) in ("raw_input", "xrange") and text(function) not in defined:
            return _PYTHON_2
        case "call", [function, _] if function.type == "attribute" and field(function, "attribute") in _NEW_STRING:
            if around and around.type == "expression_statement" and is_text(parts(function)[0]):
                return _DROPPED
        case "attribute", [owner, name] if text(name) in _NEW_STRING + _STRING_TESTS and is_text(owner):
            if around and around.type != "call":
                return _NOT_CALLED
        case "boolean_operator", [left, right] if field(node, "operator") == "or" and right.type == "string":
            if _decides(node) and left.type == "comparison_operator" and len(text(right)) > 2:
                return {"==": _OR, "!=": _OR_DIFFERENT}.get(field(left, "operators"))
        case "comparison_operator", [left, right]:
            for one, other in ((left, right), (right, left)):
                if field(node, "operators") in ("is", "is not") and is_text(one) and _is_long_string(other):
                    return _IS
                if is_text(one) and other.type in ("integer", "float") and around and around.type != "boolean_operator":
                    return _TEXT_AND_NUMBER
    return None


def _is_long_string(node: Node) -> bool:
    """Python keeps one copy of each single letter, so `is` does work on those."""
    return node.type == "string" and len(text(node)) > 3


def _decides(node: Node) -> bool:
    """Whether it is a condition or a part of one. As a value, `a or "b"` gives a default."""
    while node.parent and node.parent.type in ("boolean_operator", "parenthesized_expression"):
        node = node.parent
    return node.parent is not None and node == node.parent.child_by_field_name("condition")
