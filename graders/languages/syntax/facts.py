"""Syntax trees to the facts of an Outline."""

import functools
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tree_sitter import Node

from graders.languages.grammar import Grammar
from graders.languages.syntax import names
from graders.languages.syntax.tokens import method_fingerprint
from graders.languages.syntax.trees import field, line, parts, text
from graders.model.outline import Fact, Kind

_EQUALITIES = {"==", "!=", "===", "!==", "in", "not in", "is", "is not"}
# The fields of a loop that run once, not on each pass.
_ONCE = ("init", "initializer", "right", "value", "alternative")
_COMPREHENSIONS = ("list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression")


def facts_of(trees: Mapping[str, Node], grammar: Grammar) -> tuple[Fact, ...]:
    walks = [_Walk(file, root, grammar) for file, root in trees.items()]
    values = {name for walk in walks for name in walk.values}
    mentions = (
        Fact("mention", name, walk.file, line(node), parent)
        for walk in walks
        for node, parent in walk.identifiers
        if (name := walk.full_name(text(node)).rpartition(".")[2]) in values
    )
    return (*(fact for walk in walks for fact in walk.facts), *mentions)


class _Walk:
    def __init__(self, file: str, root: Node, grammar: Grammar) -> None:
        self.file, self.grammar = file, grammar
        self.facts: list[Fact] = []
        self.values: set[str] = set()  # the methods that a bare name can stand for
        self.identifiers: list[tuple[Node, Fact | None]] = []
        self._imported: dict[str, str] = {}
        self._stack: list[tuple[Node, Fact | None]] = [(root, None)]
        while self._stack:
            self._visit(*self._stack.pop())

    def full_name(self, name: str) -> str:
        first, dot, rest = name.partition(".")
        return self._imported.get(first, first) + dot + rest

    def _add(self, kind: Kind, name: str, node: Node, parent: Fact | None, **more: Any) -> Fact:
        self.facts.append(fact := Fact(kind, name, self.file, line(node), parent, **more))
        return fact

    def _later(self, nodes: Sequence[Node], parent: Fact | None) -> None:
        self._stack += [(node, parent) for node in reversed(nodes)]

    def _visit(self, node: Node, parent: Fact | None) -> None:
        kind, grammar = node.type, self.grammar
        if kind == "identifier":
            self.identifiers.append((node, parent))
            return
        if kind in grammar.types:
            self._add("type", grammar.types[kind] or text(node), node, parent)
            if kind == "type_identifier" and grammar.functions_are_values:  # C++ runs a constructor for it
                self.identifiers.append((node, parent))
        constructs = grammar.constructs.get(kind, ())
        for name in constructs:
            self._add("construct", name, node, parent)
        if kind in grammar.imports:
            self._imported.update(names.imported(node))
        elif kind in grammar.classes:
            self._class(node, parent)
        elif kind in grammar.methods or (constructs and names.lambda_name(node)):
            self._method(node, parent)
        elif kind == "function_declarator":  # a prototype names a function without using it
            self._later(node.children_by_field_name("parameters"), parent)
        elif kind in _COMPREHENSIONS:
            self._comprehension(node, parent)
        elif constructs and constructs[0] in ("for", "while"):
            self._loop(node, parent, node.children_by_field_name("body"))
        else:
            if kind in grammar.calls:
                self._call(node, parent)
            elif kind in ("binary_expression", "comparison_operator") and _is_match(node):
                self._add("match", "", node, parent)
            elif kind == "binary_expression" and _is_extraction(node, grammar):
                self._add("read", ">>", node, parent)
            self._later(node.named_children, parent)

    def _class(self, node: Node, parent: Fact | None) -> None:
        self._add("construct", "class", node, parent)
        made = self._add("class", names.defined_name(node), node, parent)
        for base in parts(node.child_by_field_name("superclass") or node.child_by_field_name("superclasses")):
            self._add("mention", text(base).partition("<")[0].rpartition(".")[2], base, made)
        self._later(node.named_children, made)

    def _method(self, node: Node, parent: Fact | None) -> None:
        stored = names.lambda_name(node)
        name = stored or names.defined_name(node)
        if stored or self.grammar.functions_are_values:
            self.values.add(name)
        implicit = (
            "constructor" in node.type
            or any(part.type == "modifiers" and "@Override" in text(part) for part in node.children)
            or re.match(r"operator\s*[^\w\s]", name) is not None
            or (parent is not None and re.fullmatch(self.grammar.implicit, name) is not None)
        )
        fingerprint = functools.partial(method_fingerprint, name, node, self.grammar)
        arity = names.parameter_count(node)
        method = self._add("method", name, node, parent, arity=arity, implicit=implicit, fingerprint=fingerprint)
        self._later([child for child in node.named_children if child.type != "identifier" or stored], method)

    def _loop(self, node: Node, parent: Fact | None, body: Iterable[Node]) -> Fact:
        loop = self._add("loop", self.grammar.constructs[node.type][0], node, parent, idle=_is_idle(node, list(body)))
        once = [child for name in _ONCE for child in node.children_by_field_name(name)]
        self._later([child for child in node.named_children if child not in once], loop)
        self._later(once, parent)
        return loop

    def _comprehension(self, node: Node, parent: Fact | None) -> None:
        """Its clauses nest from left to right, and what is written first runs inside them all."""
        body, *clauses = parts(node)
        for n, clause in enumerate(clauses):
            if clause.type == "for_in_clause":
                for name in self.grammar.constructs[clause.type]:
                    self._add("construct", name, clause, parent)
                parent = self._loop(clause, parent, (body, *clauses[n + 1 :]))
            else:
                self._later([clause], parent)
        self._later([body], parent)

    def _call(self, node: Node, parent: Fact | None) -> None:
        name = self.full_name(names.called_name(node))
        arguments = node.child_by_field_name("arguments")
        arity = 1 if arguments and arguments.type in _COMPREHENSIONS else len(parts(arguments))
        self._add("call", name, node, parent, arity=arity)
        last = name.rpartition(".")[2]
        if re.fullmatch(self.grammar.reads, last):
            self._add("read", name, node, parent)
        elif re.fullmatch(self.grammar.matches, last) and _uses_two_variables(node):
            self._add("match", name, node, parent)


def _is_match(node: Node) -> bool:
    return any(child.type in _EQUALITIES for child in node.children) and _uses_two_variables(node)


def _is_extraction(node: Node, grammar: Grammar) -> bool:
    left = node.children[0]
    is_name = left.type in ("identifier", "qualified_identifier")
    return is_name and field(node, "operator") == ">>" and re.fullmatch(grammar.streams, text(left)) is not None


def _uses_two_variables(node: Node) -> bool:
    """`i % 2 == 0` shapes a drawing; `item == wanted` looks for something."""
    used = names.variables(node, limit=60)
    first = next(used, None)
    return any(name != first for name in used)


def _is_idle(loop: Node, body: Sequence[Node]) -> bool:
    """Whether the loop counts over constants, or repeats something that its variable has no part in."""
    head = [child for child in loop.named_children if child not in body]
    used = set(names.variables(*head))
    start = loop.child_by_field_name("init") or loop.child_by_field_name("initializer")
    own = set(re.findall(r"\w+", field(loop, "left") or field(loop, "name")) or re.findall(r"(\w+)\s*=", text(start)))
    return all(name in own or name.isupper() for name in used) or (own or used).isdisjoint(names.variables(*body))
