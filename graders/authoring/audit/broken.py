"""Variants of a reference with one slip each."""

import ast
from collections import Counter
from collections.abc import Iterator

from graders.authoring.audit.changes import changes
from graders.authoring.audit.messages import is_wording
from graders.authoring.audit.source import FUNCTIONS, EditableProgram, Variant, is_docstring, is_main_guard, is_text
from graders.model.submission import Files, digest

_LONGEST = 70  # characters of code on each side of an id
# Too little to know a place by, so an id quotes what stands round them.
_SMALL = (ast.Constant, ast.Name, ast.UnaryOp, ast.Slice, ast.keyword, ast.FormattedValue, ast.Tuple)
_HEADS = {ast.If: "if ", ast.IfExp: "if ", ast.While: "while "}


def broken_variants(files: Files, fixed_wording: bool) -> list[Variant]:
    source = EditableProgram(files)
    variants: list[Variant] = []
    made, ids = {digest(source.files())}, Counter[str]()
    for file, tree in source.trees.items():
        for node in _changeable(tree, source, fixed_wording):
            for new in changes(node, source.parent[node]):
                name = _id(node, new, source)
                with source.swapped(node, new):
                    changed = source.files()
                if digest(changed) not in made:
                    made.add(digest(changed))
                    ids[name] += 1
                    name += f" ({ids[name]})" if ids[name] > 1 else ""
                    variants.append(Variant(name, changed, f"{file}:{node.lineno}", source.line(file, node.lineno)))
    return variants


def _changeable(parent: ast.AST, source: EditableProgram, fixed_wording: bool) -> Iterator[ast.stmt | ast.expr]:
    """In the order of the source."""
    for node in ast.iter_child_nodes(parent):
        if _is_scaffolding(node, parent) or (not fixed_wording and is_wording(node, source)):
            continue
        if isinstance(node, ast.stmt | ast.expr) and (fixed_wording or not is_text(node) or is_tested(node, source)):
            yield node
        yield from _changeable(node, source, fixed_wording)


def is_tested(node: ast.AST, source: EditableProgram) -> bool:
    """Whether the program compares something with this constant."""
    outer = source.parent[node]
    outer = source.parent[outer] if isinstance(outer, ast.Tuple | ast.List | ast.Set) else outer
    return isinstance(outer, ast.Compare | ast.MatchValue) and not is_main_guard(source.parent[outer])


def _is_scaffolding(node: ast.AST, parent: ast.AST) -> bool:
    fields = ("annotation", "returns", "format_spec", *(["test"] if is_main_guard(parent) else []))
    return is_docstring(node) or isinstance(node, ast.Assert) or any(node is getattr(parent, f, None) for f in fields)


def _id(node: ast.AST, new: ast.AST, source: EditableProgram) -> str:
    """The function and the code, with no line number: an edit elsewhere leaves it as it is."""
    scope = next((f"{outer.name}: " for outer in source.ancestors(node) if isinstance(outer, FUNCTIONS)), "")
    if isinstance(new, ast.Pass):
        return f"{scope}drop {_code(node)}"
    parent = source.parent[node]
    if type(parent) in _HEADS and node is getattr(parent, "test", None):
        return f"{scope}{_HEADS[type(parent)]}{_code(node)} -> {_code(new)}"
    around = node
    while isinstance(around, _SMALL) and _is_quotable(source.parent[around]):
        around = source.parent[around]
    with source.swapped(node, new):
        after = _code(new if around is node else around)
    return f"{scope}{_code(around)} -> {after}"


def _is_quotable(node: ast.AST) -> bool:
    simple = ast.expr | ast.keyword | ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Return
    return isinstance(node, simple) and len(ast.unparse(node)) < _LONGEST


def _code(node: ast.AST) -> str:
    # Versions of Python choose their quotes differently.
    code = ast.unparse(node).replace('"', "'")
    return code if len(code) <= _LONGEST else f"{code[: _LONGEST // 2]}...{code[-_LONGEST // 2 :]}"
