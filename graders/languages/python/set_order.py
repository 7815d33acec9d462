"""Guesses whether a program's behaviour can depend on the order of a set."""

import ast
from collections.abc import Iterable

from graders.languages.python.source import PythonFile

_MAKERS = {"set", "frozenset"}
_DERIVED = {"copy", "difference", "intersection", "symmetric_difference", "union"}
_ORDERLESS = {
    *_MAKERS,
    *_DERIVED,
    *("all", "any", "bool", "isdisjoint", "isinstance", "issubset", "issuperset", "len", "max", "min", "sorted"),
    *("sum", "update", "difference_update", "intersection_update"),
}
_SEQUENCES = {"list", "tuple", "map", "filter"}


def may_use_set_order(sources: Iterable[PythonFile]) -> bool:
    """Sets are followed by name, through assignments, arguments and results, whatever the scope."""
    nodes = [node for source in sources for node in source.nodes]
    if not any(map(_builds_set, nodes)):
        return False
    sets = _Sets(nodes)
    return any(sets.holds(node) and sets.takes_order(node) for node in nodes)


def _builds_set(node: ast.AST) -> bool:
    return isinstance(node, ast.Set | ast.SetComp) or (isinstance(node, ast.Call) and _name(node.func) in _MAKERS)


def _name(node: ast.AST) -> str | None:
    if isinstance(node, ast.Subscript):
        return f"{_name(node.value)}[{ast.dump(node.slice) if isinstance(node.slice, ast.Constant) else ''}]"
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else None


class _Sets:
    def __init__(self, nodes: list[ast.AST]) -> None:
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        self._functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        self._names: set[str | None] = set()
        flows = [flow for node in nodes for flow in self._flows(node)]
        while more := {name for name, value in flows if name and name not in self._names and self.holds(value)}:
            self._names |= more

    def holds(self, node: ast.AST) -> bool:
        match node:
            case ast.Call(func=ast.Attribute(value=owner, attr=method)) if method in _DERIVED:
                return self.holds(owner)
            case ast.Call(func=function):
                return _builds_set(node) or f"{_name(function)}()" in self._names
            case ast.BinOp(left=one, right=other) | ast.IfExp(body=one, orelse=other):
                return any(_builds_set(side) or _name(side) in self._names for side in (one, other))
            case ast.Name(ctx=ast.Load()) | ast.Attribute(ctx=ast.Load()) | ast.Subscript(ctx=ast.Load()):
                return _name(node) in self._names
        return _builds_set(node)

    def takes_order(self, node: ast.AST) -> bool:
        """Whether the place where this set, or a sequence made from it, stands can show its order."""
        parent = self._parents.get(node)
        match parent:
            case ast.Attribute(attr=method):
                return method == "pop"
            case ast.Call(func=function) if _name(function) in _SEQUENCES:
                return self._shows_sequence(parent)
            case ast.Call(func=function):
                return _name(function) not in _ORDERLESS and _name(function) not in self._functions
            case ast.comprehension():
                whole = self._parents[parent]
                return node is parent.iter and not isinstance(whole, ast.SetComp) and self._shows_sequence(whole)
            case ast.Assign(targets=targets):
                return any(isinstance(target, ast.Tuple | ast.List) for target in targets)
        return isinstance(parent, ast.For | ast.Starred | ast.FormattedValue | ast.YieldFrom)

    def _shows_sequence(self, node: ast.AST) -> bool:
        parent = self._parents.get(node)
        return not (isinstance(parent, ast.Call) and _name(parent.func) in _ORDERLESS)

    def _flows(self, node: ast.AST) -> list[tuple[str | None, ast.AST]]:
        """The names that this node gives a value to, with the value."""
        match node:
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                return list(zip(map(_name, targets), values, strict=False))
            case ast.Assign(targets=targets, value=value):
                return [(_name(target), value) for target in targets]
            case ast.AnnAssign(target=target, value=ast.expr() as value) | ast.NamedExpr(target=target, value=value):
                return [(_name(target), value)]
            case ast.FunctionDef(name=name):
                return [(f"{name}()", n.value) for n in ast.walk(node) if isinstance(n, ast.Return) and n.value]
            case ast.Call(func=function, args=arguments) if (callee := _name(function)) in self._functions:
                names = [parameter.arg for parameter in self._functions[callee].args.args if parameter.arg != "self"]
                return list(zip(names, arguments, strict=False))
            case ast.keyword(arg=name, value=value):
                return [(name, value)]
        return []
