"""Slips in C and C++, and those that Java and JavaScript share with them."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from graders.languages.syntax.trees import descend, field, parts, text
from graders.model.text import Text, tr

_SEMICOLON = tr("the ; right after the ) ends this statement, so the block below is not part of it. Remove the ;.")
_ASSIGNS = tr("this condition has =, which changes the variable. To compare, write ==.")
_STRINGS = tr("== and != compare where two strings are stored, not their letters. Write strcmp(a, b) == 0.")
_QUOTES = tr("this compares one char with a string. Put the letter in single quotes, as in c == 'y'.")

_HEADED = ("if_statement", "for_statement", "enhanced_for_statement", "for_range_loop", "while_statement")
_CONSTANTS = ("true", "false", "number_literal", "char_literal", "number", "string")


def slips(root: Node) -> Iterator[tuple[Node, Text]]:
    for node in descend(root):
        if slip := statement_slip(node):
            yield node, slip
        elif is_equality(node) and any(part.type == "string_literal" for part in parts(node)):
            other = next((part for part in parts(node) if part.type != "string_literal"), None)
            if advice := _comparison_slip(other, text(root)):
                yield node, advice


def _comparison_slip(other: Node | None, source: str) -> Text | None:
    """What is wrong with comparing this to a string literal, where its declaration says what it is."""
    if other is None or other.type not in ("identifier", "subscript_expression"):
        return None
    name, indexes = text(other).partition("[")[0].strip(), text(other).count("[")
    declared = re.findall(rf"\bchar\b(?:[^;(){{}}]*?,)?([\s*]*)\b{re.escape(name)}\b((?:\s*\[[^\]]*\])*)", source)
    levels = {stars.count("*") + brackets.count("[") - indexes for stars, brackets in declared}
    return _QUOTES if levels == {0} else _STRINGS if levels == {1} else None


def is_equality(node: Node) -> bool:
    return node.type == "binary_expression" and field(node, "operator") in ("==", "!=")


def statement_slip(node: Node) -> Text | None:
    if node.type not in _HEADED:
        return None
    after = node.next_named_sibling
    is_empty = text(node.children[-1]) == ";"
    if is_empty and after and after.type in ("block", "compound_statement", "statement_block"):
        return _SEMICOLON
    for test in parts(node.child_by_field_name("condition")):
        if (
            test.type == "assignment_expression"
            and field(test, "operator") in ("=", "")  # JavaScript's grammar names none
            and parts(test)[-1].type in _CONSTANTS
        ):
            return _ASSIGNS
    return None
