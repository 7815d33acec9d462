"""Parsing, and ways through a tree. None recurses: a student's expression can be nested thousands deep."""

import functools
import importlib
from collections.abc import Iterator

from tree_sitter import Language, Node, Parser

from graders.languages.catalogue import GRAMMARS
from graders.languages.grammar import Grammar
from graders.model.submission import Files
from graders.readers.encoding import decode_file

MAX_SOURCE_BYTES = 256 << 10


def parse(files: Files, language: str) -> dict[str, Node]:
    """The tree of each of the language's source files, by name."""
    return {name: parse_one(data, GRAMMARS[language]) for name, data in _sources(files, language)}


def parse_one(data: bytes, grammar: Grammar) -> Node:
    return _parser(grammar.module).parse(decode_file(data).encode()).root_node


def is_too_large(files: Files, language: str) -> bool:
    return sum(len(data) for _, data in _sources(files, language)) > MAX_SOURCE_BYTES


def _sources(files: Files, language: str) -> list[tuple[str, bytes]]:
    return sorted(file for file in files.items() if file[0].lower().endswith(GRAMMARS[language].suffixes))


@functools.cache
def _parser(module: str) -> Parser:
    return Parser(Language(importlib.import_module(module).language()))


def text(node: Node | None) -> str:
    return node.text.decode(errors="replace") if node and node.text else ""


def field(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))


def line(node: Node) -> int:
    return node.start_point[0] + 1


def parts(node: Node | None) -> list[Node]:
    """The named children, less comments."""
    return [child for child in node.named_children if not is_comment(child)] if node else []


def is_comment(node: Node) -> bool:
    return node.type.endswith("comment") or node.type == "line_continuation"


def descend(*roots: Node) -> Iterator[Node]:
    """The roots and every named node under them, in the order of the source."""
    stack = list(reversed(roots))
    while stack:
        yield (node := stack.pop())
        stack += reversed(node.named_children)


def first_error(node: Node) -> int | None:
    """The line of the first syntax error."""
    if not node.has_error:
        return None
    while broken := next((child for child in node.children if child.has_error), None):
        node = broken
    return line(node)


def depth(root: Node) -> int:
    level, count = [root], 0
    while level := [child for node in level for child in node.named_children]:
        count += 1
    return count
