"""A Python reference as syntax trees, to be changed and written out again."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager

from graders.languages.python import SUFFIXES
from graders.languages.python.source import read_source
from graders.model.submission import Files
from graders.readers.encoding import decode_file

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


class PythonProgram:
    def __init__(self, files: Files) -> None:
        self._files = files
        read = {name: read_source(name, data) for name, data in files.items() if name.lower().endswith(SUFFIXES)}
        self.trees = {name: ast.parse(source.text) for name, source in read.items() if not source.failure}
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
