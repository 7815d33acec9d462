"""Which parts of a program's source are only its wording."""

import ast
from collections.abc import Iterator

from graders.authoring.audit.editing.python_trees import FUNCTIONS, PythonProgram, called, is_main_guard, is_text

_BRANCHES = (ast.If, ast.IfExp, ast.ExceptHandler, ast.match_case)
_LEAVES = (ast.Return, ast.Break, ast.Continue, ast.Raise)


def prints(source: PythonProgram) -> list[ast.Call]:
    return [node for node in source.nodes if isinstance(node, ast.Call) and called(node) == "print"]


def prompts(source: PythonProgram) -> list[ast.expr]:
    """What is given to `input`, directly or through a function that does nothing else with it."""
    askers = {"input"}
    for function in source.nodes:
        if isinstance(function, FUNCTIONS) and function.args.args:
            first = function.args.args[0].arg
            uses = [node for node in ast.walk(function) if isinstance(node, ast.Name) and node.id == first]
            if uses and all(called(source.parent[use]) == "input" for use in uses):
                askers.add(function.name)
    return [
        node.args[0] for node in source.nodes if isinstance(node, ast.Call) and called(node) in askers and node.args
    ]


def literals(shown: ast.expr) -> Iterator[ast.Constant]:
    """The pieces of text that an expression shows just as they are written."""
    match shown:
        case ast.Constant(value=str()):
            yield shown
        case ast.JoinedStr(values=parts):
            yield from (piece for part in parts for piece in literals(part))
        case ast.IfExp(body=one, orelse=other) | ast.BinOp(left=one, op=ast.Add(), right=other):
            yield from (*literals(one), *literals(other))


def is_wording(node: ast.AST, source: PythonProgram) -> bool:
    """Whether a change within this node can alter nothing but how a message looks."""
    match node:
        case ast.Expr(value=ast.Call(args=shown) as call) if called(call) == "print":
            return all(map(_is_fixed, shown)) and not tells_a_branch(node, source)
        case ast.IfExp(body=ast.Constant(value=str(one)), orelse=ast.Constant(value=str(other))):
            return one == f"{other}s" or other == f"{one}s"  # a plural
        case ast.BinOp():
            return _is_fixed(node) and any(called(outer) == "print" for outer in source.ancestors(node))
    return False


def tells_a_branch(node: ast.AST, source: PythonProgram) -> bool:
    """Whether getting here depends on a test, so that even fixed words tell the user something."""
    for outer in source.ancestors(node):
        is_test = node is getattr(outer, "test", None)
        if _is_branch(outer) and not is_test:
            return True
        if isinstance(outer, ast.While) and not is_test and _asks_again(node, outer):
            return True
        body = getattr(outer, "body", None)
        if isinstance(body, list) and node in body and any(map(_may_leave, body[: body.index(node)])):
            return True
        if isinstance(outer, FUNCTIONS):
            calls = (call for call in source.nodes if called(call) == outer.name)
            return any(_is_branch(around) for call in calls for around in source.ancestors(call))
        node = outer
    return False


def _is_branch(node: ast.AST) -> bool:
    return isinstance(node, _BRANCHES) and not is_main_guard(node)


def _is_fixed(shown: ast.expr) -> bool:
    """Whether it always shows the same text, as `"Hello"` and `"=" * 40` do."""
    parts = list(ast.walk(shown))
    return any(map(is_text, parts)) and all(isinstance(p, ast.Constant | ast.BinOp | ast.operator) for p in parts)


def _asks_again(statement: ast.AST, loop: ast.While) -> bool:
    """The loop only reads again what its test refused."""
    tested = {node.id for node in ast.walk(loop.test) if isinstance(node, ast.Name)}
    last = loop.body[-1]
    return statement in loop.body[-2:] and isinstance(last, ast.Assign) and ast.unparse(last.targets[0]) in tested


def _may_leave(statement: ast.stmt) -> bool:
    if isinstance(statement, (*FUNCTIONS, ast.ClassDef)):
        return False
    return any(isinstance(node, _LEAVES) or called(node) in ("exit", "quit") for node in ast.walk(statement))
