"""Variants of a Python reference with one slip each, or with a trap that shows whether a block runs."""

import ast
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from graders.authoring.audit.editing.python_slips import changes
from graders.authoring.audit.editing.python_trees import (
    FUNCTIONS,
    PythonProgram,
    called,
    is_docstring,
    is_main_guard,
    is_text,
)
from graders.authoring.audit.editing.python_wording import is_wording
from graders.authoring.audit.editing.variant import Variant, distinct, shortened
from graders.model.submission import Files

_LONGEST = 70  # characters of code that an id quotes round a small change
# It prints too, as the program may catch what it raises.
_TRAP = ast.parse("print('Reached.') or 1 / 0").body[0]
# Too little to know a place by, so an id quotes what stands round them.
_SMALL = (ast.Constant, ast.Name, ast.UnaryOp, ast.Slice, ast.keyword, ast.FormattedValue, ast.Tuple)
_HEADS = {ast.If: "if ", ast.IfExp: "if ", ast.While: "while "}


def broken_variants(files: Files, fixed_wording: bool) -> list[Variant]:
    source = PythonProgram(files)
    unchanged, opens = source.files(), any(map(_opens_for_writing, source.nodes))
    variants: list[Variant] = []
    for file, tree in source.trees.items():
        for node in _changeable(tree, source, fixed_wording):
            for new in changes(node, source.parent[node]):
                variant = _variant(_id(node, new, source), source, file, [node], new)
                variants.append(replace(variant, stops_writing=opens and isinstance(new, ast.Pass) and _writes(node)))
    return distinct(variant for variant in variants if variant.files != unchanged)


def traps(files: Files) -> list[Variant]:
    source = PythonProgram(files)
    variants = [
        _variant(f"{_scope(block[0], source)}never runs: {_head(block[0])}", source, file, block, _TRAP)
        for file, tree in source.trees.items()
        for block in _blocks(tree)
    ]
    return distinct(sorted(variants, key=lambda variant: variant.span[0]))


def constants(files: Files) -> list[str]:
    source = PythonProgram(files)
    found = (node for node in source.nodes if isinstance(node, ast.Constant))
    texts = (str(node.value) for node in found if type(node.value) in (int, float) or is_tested(node, source))
    return sorted({text for text in texts if text.isprintable()})


def _variant(
    name: str, source: PythonProgram, file: str, nodes: Sequence[ast.stmt | ast.expr], new: ast.AST
) -> Variant:
    first, last = nodes[0], nodes[-1]
    span = (file, first.lineno, first.col_offset), (file, last.end_lineno or 0, last.end_col_offset or 0)
    with source.swapped(first, new):
        return Variant(name, source.files(), f"{file}:{first.lineno}", source.line(file, first.lineno), span)


def _blocks(owner: ast.AST) -> Iterator[list[ast.stmt]]:
    """The rows of statements that may or may not run. A main that reads nothing may be a mere demonstration."""
    is_main = is_main_guard(owner) or (isinstance(owner, FUNCTIONS) and owner.name == "main")
    spared = isinstance(owner, ast.Module | ast.ClassDef) or (is_main and "input" not in map(called, ast.walk(owner)))
    for name in () if spared else ("body", "orelse"):
        row = getattr(owner, name, None)
        block = [one for one in row if not is_docstring(one)] if isinstance(row, list) else []
        is_elif = name == "orelse" and len(block) == 1 and isinstance(block[0], ast.If)
        if not is_elif and not all(isinstance(one, ast.Pass | ast.Raise) for one in block):
            yield block
    for child in ast.iter_child_nodes(owner):
        yield from _blocks(child)


def _opens_for_writing(node: ast.AST) -> bool:
    modes = (one.value for one in ast.walk(node) if isinstance(one, ast.Constant))
    writing = called(node) == "open" and any(re.fullmatch(r"[wax][bt+]*|r[bt]?\+", str(mode)) for mode in modes)
    return writing or called(node) in ("write_text", "write_bytes")


def _writes(statement: ast.AST) -> bool:
    if not (isinstance(statement, ast.Expr) and isinstance(call := statement.value, ast.Call)):
        return False
    to_a_file = any(keyword.arg == "file" for keyword in call.keywords) or re.match("write|dump$", called(call) or "")
    return bool(to_a_file) and not re.search(r"\bstd(out|err)\b", ast.unparse(call))


def _changeable(parent: ast.AST, source: PythonProgram, fixed_wording: bool) -> Iterator[ast.stmt | ast.expr]:
    """The nodes at which a slip can be made, in the order of the source."""
    for node in ast.iter_child_nodes(parent):
        if _is_scaffolding(node, parent) or (not fixed_wording and is_wording(node, source) and not _writes(node)):
            continue
        if isinstance(node, ast.stmt | ast.expr) and (fixed_wording or not is_text(node) or is_tested(node, source)):
            yield node
        yield from _changeable(node, source, fixed_wording)


def is_tested(node: ast.AST, source: PythonProgram) -> bool:
    """Whether the program compares something with this constant."""
    outer = source.parent[node]
    outer = source.parent[outer] if isinstance(outer, ast.Tuple | ast.List | ast.Set) else outer
    return isinstance(outer, ast.Compare | ast.MatchValue) and not is_main_guard(source.parent[outer])


def _is_scaffolding(node: ast.AST, parent: ast.AST) -> bool:
    fields = ("annotation", "returns", "format_spec", *(["test"] if is_main_guard(parent) else []))
    return is_docstring(node) or isinstance(node, ast.Assert) or any(node is getattr(parent, f, None) for f in fields)


def _id(node: ast.AST, new: ast.AST, source: PythonProgram) -> str:
    """The function and the code, with no line number: an edit elsewhere leaves it as it is."""
    scope = _scope(node, source)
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


def _scope(node: ast.AST, source: PythonProgram) -> str:
    return next((f"{outer.name}: " for outer in source.ancestors(node) if isinstance(outer, FUNCTIONS)), "")


def _head(statement: ast.stmt) -> str:
    return shortened(ast.unparse(statement).partition("\n")[0])


def _code(node: ast.AST) -> str:
    return shortened(ast.unparse(node))
