"""A Python reference as syntax trees, to be changed and written out again."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace

from graders.languages.python import SUFFIXES
from graders.languages.python.layout import Layout
from graders.languages.python.source import read_source
from graders.model.submission import Files, digest
from graders.readers.encoding import decode_file

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_LONGEST = 70  # characters of code on each side of an id

# A file, a line and a column.
Point = tuple[str, int, int]


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    files: Files
    place: str = ""  # file:line of the change
    line: str = ""  # as it stands in the reference
    span: tuple[Point, Point] = (("", 0, 0), ("", 0, 0))  # of what is changed; for a trap, of its whole block
    stops_writing: bool = False  # it leaves out a statement that writes to a file

    def holds(self, other: "Variant") -> bool:
        return self.span[0] <= other.span[0] and other.span[1] <= self.span[1]


def distinct(variants: Iterable[Variant]) -> list[Variant]:
    """Each program once, and each id: one that comes again is numbered."""
    kept: dict[str, Variant] = {}
    ids = Counter[str]()
    for variant in variants:
        if (made := digest(variant.files)) not in kept:
            ids[variant.id] += 1
            kept[made] = replace(variant, id=f"{variant.id} ({ids[variant.id]})") if ids[variant.id] > 1 else variant
    return list(kept.values())


def shortened(code: str) -> str:
    # Versions of Python choose their quotes differently.
    code = code.replace('"', "'")
    return code if len(code) <= _LONGEST else f"{code[: _LONGEST // 2]}...{code[-_LONGEST // 2 :]}"


class EditableProgram:
    def __init__(self, files: Files) -> None:
        self._files = files
        read = {name: read_source(name, data) for name, data in files.items() if name.lower().endswith(SUFFIXES)}
        self.trees = {name: ast.parse(source.text) for name, source in read.items() if not source.failure}
        self.main = Layout(read).main
        self.nodes = [node for tree in self.trees.values() for node in ast.walk(tree)]
        self.parent = {child: node for node in self.nodes for child in ast.iter_child_nodes(node)}

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        """The nearest first."""
        while node in self.parent:
            node = self.parent[node]
            yield node

    def line(self, file: str, number: int) -> str:
        return decode_file(self._files[file]).split("\n")[number - 1].strip()

    def files(self) -> Files:
        """The program as its trees now stand."""
        written = {name: ast.unparse(ast.fix_missing_locations(tree)).encode() for name, tree in self.trees.items()}
        return {**self._files, **written}

    def swap(self, old: ast.AST, new: ast.AST) -> None:
        _put(self.parent[old], old, new)

    @contextmanager
    def swapped(self, old: ast.AST, new: ast.AST) -> Iterator[None]:
        self.swap(old, new)
        try:
            yield
        finally:
            _put(self.parent[old], new, old)


def _put(parent: ast.AST, old: ast.AST, new: ast.AST) -> None:
    for name, value in ast.iter_fields(parent):
        if value is old:
            setattr(parent, name, new)
        elif isinstance(value, list) and old in value:
            value[value.index(old)] = new


def called(node: ast.AST) -> str | None:
    """The name of the function or method that the node calls."""
    match node:
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            return name
    return None


def is_text(node: ast.AST) -> bool:
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def is_docstring(node: ast.AST) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def is_main_guard(node: ast.AST) -> bool:
    return isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
