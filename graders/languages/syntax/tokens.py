"""Source as a row of tokens that comments and layout do not change.

Specs store fingerprints made from it, so it rests on the source's own tokens rather than on the grammar's names.
"""

import hashlib
from collections.abc import Iterator

from tree_sitter import Node

from graders.languages.grammar import Grammar
from graders.languages.syntax.trees import field, is_comment, parts, text

_BLOCKS = ("block", "compound_statement", "statement_block")
_WHOLE = ("string_literal", "character_literal", "char_literal", "string_content")
# Each is put in brackets and the source's own are dropped, so that only those that regroup count.
_OPERATIONS = (
    "binary_expression", "unary_expression", "ternary_expression", "conditional_expression", "cast_expression",
    "assignment_expression", "instanceof_expression", "pointer_expression", "update_expression", "comma_expression",
    "binary_operator", "boolean_operator", "comparison_operator", "not_operator", "unary_operator", "named_expression",
)  # fmt: skip


def method_fingerprint(name: str, node: Node, grammar: Grammar) -> str:
    return f"{name}-{hashlib.sha256(repr(list(tokens(node, grammar))).encode()).hexdigest()[:16]}"


def tokens(root: Node, grammar: Grammar) -> Iterator[str]:
    stack: list[Node | str] = [root]
    while stack:
        item = stack.pop()
        if isinstance(item, str):
            yield item
        elif not is_comment(item):
            stack += reversed(_plain(item, grammar))


def _plain(node: Node, grammar: Grammar) -> list[Node | str]:
    """The node's pieces, in the one way of writing it that stands for all."""
    kind = node.type
    if kind in ("string_start", "string_end"):
        return [text(node).lower().rstrip("'\"") + '"']
    if kind in _WHOLE or not node.child_count:
        return [] if node.is_missing else [text(node)]
    if kind in _BLOCKS:
        return _braced(node)
    if kind == "parenthesized_expression":
        return [*parts(node)]
    if kind in _OPERATIONS:
        return ["(", *node.children, ")"]
    if kind == "modifiers":
        return [*sorted(text(child) for child in node.children if not is_comment(child))]
    if kind == "type_arguments" and _is_created(node):
        return ["<", ">"]
    if kind == "else_clause" and grammar.branches and parts(node):
        return ["else", *_braced(parts(node)[0])]
    if kind == "expression_statement" and [part.type for part in parts(node)] == ["string"]:
        return []  # a docstring
    return _declaration(node) or _children(node, grammar)


def _children(node: Node, grammar: Grammar) -> list[Node | str]:
    bodies = [body for name in grammar.branches.get(node.type, ()) for body in node.children_by_field_name(name)]
    children = [child for child in node.children if not is_comment(child)]
    if len(children) > 2 and children[-2].type == "," and node.type not in ("tuple", "subscript"):
        del children[-2]
    return [piece for child in children for piece in (_braced(child) if child in bodies else [child])]


def _braced(statement: Node) -> list[Node | str]:
    inside = parts(statement) if statement.type in _BLOCKS else [statement]
    return ["{", *(part for part in inside if part.end_byte - part.start_byte > 1 or text(part) != ";"), "}"]


def _is_created(arguments: Node) -> bool:
    """`new ArrayList<>()` is `new ArrayList<String>()`."""
    user = arguments.parent.parent if arguments.parent else None
    return user is not None and user.type == "object_creation_expression"


def _declaration(node: Node) -> list[Node | str]:
    """Java's `String args[]` and `String... args` as `String[] args`; nothing for any other node."""
    if node.type == "spread_parameter":
        return [piece for child in node.children for piece in ("[]" if child.type == "..." else [child])]
    if node.type not in ("formal_parameter", "local_variable_declaration"):
        return []
    declarators = node.children_by_field_name("declarator") or [node]
    if len(declarators) > 1 or not (dimensions := field(declarators[0], "dimensions")):
        return []
    pieces: list[Node | str] = []
    for child in node.children:
        pieces += [part for part in (child.children if child in declarators else [child]) if part.type != "dimensions"]
        if child == node.child_by_field_name("type"):
            pieces += "[]" * dimensions.count("[")
    return pieces
