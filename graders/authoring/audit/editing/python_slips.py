"""The slips that can be made at one node of a syntax tree."""

import ast
import copy
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from graders.authoring.audit.editing.python_trees import called, is_text

N = TypeVar("N", bound=ast.AST)

_OPERATORS: Mapping[type[ast.AST], tuple[type[ast.AST], ...]] = {
    ast.Lt: (ast.LtE, ast.Gt),
    ast.LtE: (ast.Lt, ast.GtE),
    ast.Gt: (ast.GtE, ast.Lt),
    ast.GtE: (ast.Gt, ast.LtE),
    ast.Eq: (ast.NotEq, ast.LtE, ast.GtE),
    ast.NotEq: (ast.Eq, ast.Lt, ast.Gt),
    ast.In: (ast.NotIn,),
    ast.NotIn: (ast.In,),
    ast.Is: (ast.IsNot,),
    ast.IsNot: (ast.Is,),
    ast.Add: (ast.Sub,),
    ast.Sub: (ast.Add,),
    ast.Mult: (ast.Add,),
    ast.Div: (ast.FloorDiv, ast.Mult),
    ast.FloorDiv: (ast.Div, ast.Mod),
    ast.Mod: (ast.FloorDiv,),
    ast.Pow: (ast.Mult,),
    ast.And: (ast.Or,),
    ast.Or: (ast.And,),
}
_OPPOSITES = {"min": "max", "max": "min", "all": "any", "any": "all"}
_FORGOTTEN_METHODS = ("strip", "lower", "upper", "casefold")
_FORGOTTEN_FUNCTIONS = ("abs", "round", "sorted", "reversed")
_DROPPED = (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue, ast.Raise, ast.Delete)


def changes(node: ast.AST, parent: ast.AST) -> Iterator[ast.AST]:
    """What could stand in the node's place."""
    yield from _operators(node)
    yield from _constants(node)
    yield from _calls(node)
    if isinstance(node, _DROPPED):
        yield ast.Pass()
    if isinstance(node, ast.expr):
        yield from _conditions(node, parent)
        yield from _bounds(node, parent)


def _operators(node: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.AugAssign):
        yield from (_but(node, op=other()) for other in _OPERATORS.get(type(node.op), ()))
    match node:
        case ast.Compare(left=left, ops=ops, comparators=right):
            # Nobody slips from == to <= with a word.
            count = 1 if any(map(is_text, (left, *right))) else None
            for n, op in enumerate(ops):
                others = _OPERATORS[type(op)][:count]
                yield from (_but(node, ops=[*ops[:n], other(), *ops[n + 1 :]]) for other in others)
        case ast.BoolOp(values=values):
            for n in range(len(values)):
                rest = values[:n] + values[n + 1 :]
                yield _but(node, values=rest) if len(rest) > 1 else rest[0]
        case ast.UnaryOp(op=ast.Not() | ast.USub(), operand=operand):
            yield operand
        case ast.AugAssign(target=target, value=value):
            yield ast.copy_location(ast.Assign([target], value), node)


def _constants(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number) | float(number)):
            yield from (ast.parse(repr(round(number + step, 9)), mode="eval").body for step in (1, -1))
        case ast.Constant(value=str(text)) if text.strip():
            yield ast.Constant(f"x{text}")


def _calls(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Call(func=ast.Name(id=name)) if name in _OPPOSITES:
            yield _but(node, func=ast.Name(_OPPOSITES[name]))
        case ast.Call(func=ast.Name(id=name), args=[first, *_]) if name in _FORGOTTEN_FUNCTIONS:
            yield first
        case ast.Call(func=ast.Attribute(value=owner, attr=name)) if name in _FORGOTTEN_METHODS:
            yield owner


def _conditions(node: ast.expr, parent: ast.AST) -> Iterator[ast.AST]:
    is_test = isinstance(parent, ast.If | ast.IfExp | ast.While) and node is parent.test
    if is_test or (isinstance(parent, ast.comprehension) and node in parent.ifs):
        yield from (ast.Constant(True), ast.Constant(False))


def _bounds(node: ast.expr, parent: ast.AST) -> Iterator[ast.AST]:
    is_bound = isinstance(parent, ast.Slice) or (called(parent) == "range" and node in getattr(parent, "args", ()))
    if is_bound and not isinstance(node, ast.Constant | ast.UnaryOp):
        yield from (ast.BinOp(node, op, ast.Constant(1)) for op in (ast.Add(), ast.Sub()))
    if isinstance(node, ast.Call) and called(node) == "range":
        if len(node.args) == 1:
            yield _but(node, args=[ast.Constant(1), *node.args])
    elif isinstance(parent, ast.For | ast.comprehension) and node is parent.iter:
        items = ast.Call(ast.Name("list"), [node], [])
        yield from (
            ast.Subscript(items, cut) for cut in (ast.Slice(ast.Constant(1)), ast.Slice(None, ast.Constant(-1)))
        )


def _but(node: N, **fields: Any) -> N:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed
