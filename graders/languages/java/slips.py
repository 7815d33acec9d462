"""Slips in Java."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from tree_sitter import Node

from graders.languages.c.slips import is_equality, statement_slip
from graders.languages.syntax.trees import descend, field, parts, text
from graders.model.text import Text, tr

_STRINGS = tr(
    "== and != tell whether two strings are the same object, not whether they have the same letters. Write a.equals(b)."
)
_LEFTOVER = tr(
    "this nextLine() gets an empty line: the next() or nextInt() before it left the end of its own line unread. "
    "Call nextLine() once more in between."
)
_DROPPED = tr("a string never changes: this call gives a new one, which is lost. Keep it, as in s = s.toLowerCase().")
_ARRAY_EQUALS = tr(
    "equals() on an array does not compare its elements. Write Arrays.equals(a, b), or new String(letters) to "
    "compare letters with a string."
)
_ARRAY_TEXT = tr(
    "toString() on an array gives a code such as [C@1b6d3586, not its elements. Write new String(letters) or "
    "Arrays.toString(a)."
)
_GLUED = tr('after a string, + joins and does not add: "at " + 2 + 1 gives "at 21". Put the sum in brackets: (i + 1).')

_NEW_STRING = ("toLowerCase", "toUpperCase", "trim", "strip", "substring", "replace", "replaceAll", "concat")
_TOKEN_READS = ("next", "nextInt", "nextLong", "nextDouble", "nextFloat", "nextBoolean")
_DECLARATIONS = ("formal_parameter", "enhanced_for_statement", "resource", "variable_declarator")
_LOOPS = ("for_statement", "enhanced_for_statement", "while_statement", "do_statement")
_NUMBERS = ("decimal_integer_literal", "decimal_floating_point_literal", "character_literal", "null_literal")
_MAX_HOPS = 3
_MAX_STEPS = 20_000  # nested loops and calls multiply the paths
_MAX_NESTING = 150


def slips(root: Node) -> Iterator[tuple[Node, Text]]:
    nodes = list(descend(root))
    known = _Variables(nodes)
    for node in nodes:
        if slip := statement_slip(node) or _expression_slip(node, known):
            yield node, slip
    reads = _Reads(nodes, known)
    for node in nodes:
        if node.type in ("method_declaration", "constructor_declaration"):
            reads.follow(node.child_by_field_name("body"), _Line())
    yield from ((call, _LEFTOVER) for call in reads.leftovers)


class _Variables:
    """What a file says of each name. Scopes are not told apart, so a name with two types has none."""

    def __init__(self, nodes: list[Node]) -> None:
        self._types: dict[str, set[str]] = defaultdict(set)
        self._values: dict[str, list[Node]] = defaultdict(list)
        self.uses: dict[str, int] = defaultdict(int)
        self.methods = {field(n, "name"): n for n in nodes if n.type == "method_declaration"}
        for node in nodes:
            if node.type == "identifier":
                self.uses[text(node)] += 1
            elif node.type in _DECLARATIONS:
                declared = field(node, "type") or (field(node.parent, "type") if node.parent else "")
                self._types[field(node, "name")].add(declared + field(node, "dimensions"))
                self._values[field(node, "name")] += node.children_by_field_name("value")
            elif node.type == "assignment_expression" and field(node, "operator") == "=":
                self._values[field(node, "left")] += node.children_by_field_name("right")
            elif node.type == "method_invocation" and (method := self.methods.get(field(node, "name"))):
                parameters = parts(method.child_by_field_name("parameters"))
                for parameter, value in zip(parameters, parts(node.child_by_field_name("arguments")), strict=False):
                    self._values[field(parameter, "name")].append(value)

    def values_of(self, name: str) -> list[Node]:
        return self._values[name]

    def type_of(self, node: Node | None) -> str:
        types = self._types.get(text(node), ()) if node and node.type == "identifier" else ()
        return next(iter(types)) if len(types) == 1 else ""

    def is_new_string(self, node: Node, hops: int = _MAX_HOPS) -> bool:
        """Made as the program runs. Equal literals are one object, so == does work on those."""
        if node.type == "object_creation_expression":
            return field(node, "type") == "String"
        if node.type == "method_invocation":
            name, owner = field(node, "name"), node.child_by_field_name("object")
            if name == "next":
                return self.type_of(owner) == "Scanner"
            is_static = text(owner) == "Character"
            return name in ("nextLine", "readLine", *_NEW_STRING) and name not in self.methods and not is_static
        values = self._values[text(node)][:10] if hops and self.type_of(node) == "String" else []
        return any(self.is_new_string(value, hops - 1) for value in values)


def _expression_slip(node: Node, known: _Variables) -> Text | None:
    if is_equality(node):
        sides = parts(node)
        backed_up = (
            node.parent is not None and node.parent.type == "binary_expression" and ".equals" in text(node.parent)
        )
        if any(map(known.is_new_string, sides)) and not backed_up and all(s.type not in _NUMBERS for s in sides):
            return _STRINGS
    elif node.type == "binary_expression" and field(node, "right") == "1":
        return _GLUED if _glues_a_sum(node, known) else None
    elif node.type == "method_invocation":
        owner, name = known.type_of(node.child_by_field_name("object")), field(node, "name")
        if owner.endswith("]"):
            return {"equals": _ARRAY_EQUALS, "toString": _ARRAY_TEXT}.get(name)
        if owner == "String" and name in _NEW_STRING and _is_statement(node):
            return _DROPPED
    return None


def _glues_a_sum(node: Node, known: _Variables) -> bool:
    left = parts(node)[0]
    if field(node, "operator") != "+" or left.type != "binary_expression" or field(left, "operator") != "+":
        return False
    before, number = parts(left)[0], parts(left)[-1]
    if before.type == "binary_expression" and field(before, "operator") == "+":
        before = parts(before)[-1]
    return known.type_of(number) == "int" and (before.type == "string_literal" or known.type_of(before) == "String")


def _is_statement(call: Node) -> bool:
    statement = call.parent  # after the arrow of a switch, it gives the switch's value
    return bool(
        statement and statement.type == "expression_statement" and statement.parent
        and statement.parent.type != "switch_rule"
    )  # fmt: skip


class _Line(NamedTuple):
    """What is sure at a point of the program, whichever way it came."""

    unfinished: str = ""  # the Scanner that has read a token and left the end of its line
    prompted: bool = False  # something has been printed since


def _either(*ways: _Line | None) -> _Line | None:
    """Where several ways meet. None is a way that is never taken."""
    taken = [way for way in ways if way is not None]
    if not taken:
        return None
    agree = len({way.unfinished for way in taken}) == 1
    return _Line(taken[0].unfinished, all(way.prompted for way in taken)) if agree else _Line()


class _Reads:
    """Follows the keyboard through branches, loops and calls, to each nextLine() that gets the end of a used line."""

    def __init__(self, nodes: list[Node], known: _Variables) -> None:
        self.leftovers: list[Node] = []
        self._known = known
        made = [n for n in nodes if n.type == "object_creation_expression" and field(n, "type").endswith("Scanner")]
        self._is_shared = len(made) == 1  # then every name stands for that one Scanner
        self._only_reads_files = bool(made) and not any("System.in" in text(node) for node in made)
        names = [field(node, "name") for node in nodes if node.type == "method_declaration"]
        self._overloaded = {name for name, count in Counter(names).items() if count > 1}
        self._jumps: dict[str, list[_Line]] = defaultdict(list)  # by the kind of statement, until they land
        self._inside: list[str] = []
        self._steps = self._nesting = 0

    def follow(self, node: Node | None, line: _Line | None) -> _Line | None:
        """The line once the node has run, or None if the program never goes on from there."""
        if node is None or line is None:
            return line
        self._steps += 1
        if self._steps > _MAX_STEPS or self._nesting > _MAX_NESTING:
            return _Line()
        self._nesting += 1
        line = self._step(node, line)
        self._nesting -= 1
        return line

    def _step(self, node: Node, line: _Line) -> _Line | None:
        kind, part = node.type, node.child_by_field_name
        if kind in ("if_statement", "ternary_expression"):
            tested = self.follow(part("condition"), line)
            return _either(self.follow(part("consequence"), tested), self.follow(part("alternative"), tested))
        if kind in _LOOPS:
            return self._loop(node, line)
        if kind == "switch_expression":
            return self._switch(node, line)
        if kind in ("lambda_expression", "class_body"):
            return _Line()
        if kind == "catch_clause":  # it is met from any point of the try, and the usual way goes past it
            self.follow(part("body"), _Line())
            return line
        after: _Line | None = line
        for child in parts(node):
            after = self.follow(child, after)
        if after is None or kind == "throw_statement":
            return None
        if kind in ("break_statement", "continue_statement", "return_statement", "yield_statement"):
            self._jumps[kind].append(after if kind == "return_statement" or not parts(node) else _Line())
            return None
        if kind == "object_creation_expression":  # a new Scanner starts on a new line, and a constructor may read
            return after if field(node, "type") in ("String", "StringBuilder", "Random") else _Line()
        return self._call(node, after) if kind == "method_invocation" else after

    def _loop(self, node: Node, before: _Line) -> _Line | None:
        """A loop is taken to run at least once. Its second pass shows what the first one leaves behind."""
        part, outer = node.child_by_field_name, self._jumps
        self._jumps = defaultdict(list, return_statement=outer["return_statement"])
        test = part("condition")
        line = self.follow(part("init") or part("value"), before)
        if node.type != "do_statement":
            line = self.follow(test, line)
        for _ in range(2):
            line = _either(self.follow(part("body"), line), *self._jumps.pop("continue_statement", []))
            line = self.follow(test, self.follow(part("update"), line))
        is_endless = text(test) == "(true)" or (node.type == "for_statement" and test is None)
        breaks, self._jumps = self._jumps["break_statement"], outer
        return _either(None if is_endless else line, *breaks)

    def _switch(self, node: Node, before: _Line) -> _Line | None:
        outer = self._jumps.pop("break_statement", [])
        chosen = self.follow(node.child_by_field_name("condition"), before)
        cases = parts(node.child_by_field_name("body"))
        ends = [self.follow(case, chosen) for case in cases]
        breaks, self._jumps["break_statement"] = self._jumps["break_statement"], outer
        has_default = any(text(case).startswith("default") for case in cases)
        return _either(*ends, *breaks, None if has_default else chosen) or _Line()

    def _call(self, call: Node, line: _Line) -> _Line | None:
        name, owner, known = field(call, "name"), call.child_by_field_name("object"), self._known
        if scanner := self._keyboard(owner):
            if name == "nextLine" and line == (scanner, True) and _is_kept(call, known):
                self.leftovers.append(call)
            return _Line(scanner if name in _TOKEN_READS else "")
        if text(owner) == "System.out":
            return line._replace(prompted=True)
        if name in known.methods and owner is None:
            return self._enter(name, line)
        if text(call).startswith("System.exit"):
            return None
        # Code that is not seen here may read the rest of the line.
        given = any(known.type_of(value) == "Scanner" for value in parts(call.child_by_field_name("arguments")))
        return _Line() if given or name in known.methods or re.match("next|read|flush|clear", name) else line

    def _enter(self, method: str, line: _Line) -> _Line | None:
        if not self._is_shared or method in (*self._inside, *self._overloaded) or len(self._inside) >= _MAX_HOPS:
            return _Line()
        outer, self._jumps = self._jumps, defaultdict(list)
        self._inside.append(method)
        end = self.follow(self._known.methods[method].child_by_field_name("body"), line)
        self._inside.pop()
        returns, self._jumps = self._jumps["return_statement"], outer
        return _either(end, *returns)

    def _keyboard(self, owner: Node | None) -> str:
        """A name for the Scanner, or nothing if this is none, or one that reads a file or a string."""
        if self._known.type_of(owner) != "Scanner" or self._only_reads_files:
            return ""
        made = [value for value in self._known.values_of(text(owner)) if value.type == "object_creation_expression"]
        if not all("System.in" in text(value) for value in made):
            return ""
        return "the keyboard" if self._is_shared else text(owner)


def _is_kept(call: Node, known: _Variables) -> bool:
    """Whether the line is used as it is, not thrown away or asked for again when it is empty."""
    while call.parent and call.parent.type == "method_invocation":
        call = call.parent
    name = field(call.parent, "name") or field(call.parent, "left") if call.parent else ""
    if _is_statement(call) or not name:
        return not _is_statement(call)
    block = method = call
    while block.parent and block.type not in ("block", "switch_block_statement_group"):
        block = block.parent
    while method.parent and not method.type.endswith(("method_declaration", "constructor_declaration")):
        method = method.parent
    word = rf"\b{re.escape(name)}"
    read_again = len(re.findall(rf"{word}\s*=[^=;]*nextLine", text(block))) > 1
    checked = re.search(
        rf'{word}(\.trim\(\))?\.(isEmpty|isBlank|equals\(""\)|length\(\)\s*(==|>|<|!=)\s*[01]\b)', text(method)
    )
    return known.uses[name] > 1 and not read_again and not checked
