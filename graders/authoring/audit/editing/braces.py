"""Variants of a reference in a language with braces, made by editing its text where tree-sitter points."""

import importlib
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import cycle

from tree_sitter import Node

from graders.authoring.audit.editing.variant import PROMPTS, Variant, distinct, only_asks, shortened
from graders.languages.catalogue import GRAMMARS
from graders.languages.idioms import Idioms, Rewrites
from graders.languages.syntax.trees import descend, field, line, parse, parts, text
from graders.model.exercise import Spec
from graders.model.submission import Files
from graders.readers.encoding import decode_file

_OPERATORS = {
    "<": ("<=", ">"), "<=": ("<", ">="), ">": (">=", "<"), ">=": (">", "<="),
    "==": ("!=", "<=", ">="), "!=": ("==", "<", ">"), "&&": ("||",), "||": ("&&",),
    "+": ("-",), "-": ("+",), "*": ("+",), "/": ("*", "%"), "%": ("/",),
    "+=": ("-=", "="), "-=": ("+=", "="), "*=": ("+=", "="), "/=": ("*=", "="),
}  # fmt: skip
_DROPPED = ("expression_statement", "break_statement", "continue_statement")
_CHOICES = ("if_statement", "ternary_expression", "conditional_expression")
_CASES = ("case_statement", "switch_block_statement_group", "switch_rule")
_LABELS = ("switch_label", "explicit_constructor_invocation")
_JOINS = ("binary_expression", "parenthesized_expression", "argument_list", *_CHOICES[1:])
_NUMBER = re.compile(r"(-?(?:0|[1-9]\d*)(\.\d+)?)([fFlL]?)\s*")
_ESCAPE_OR_FORMAT = re.compile(r"(\\u\w{4}|\\x\w+|\\.|%[-+ #,\d.$*]*[lhz]*\w)")
_QUOTED = 70  # characters of the code round a small change


class BracedProgram:
    def __init__(self, files: Files, language: str) -> None:
        self._files, self._grammar = files, GRAMMARS[language]
        self._idioms: Idioms = importlib.import_module(self._grammar.idioms).IDIOMS
        self._trees = parse(files, language)
        self._sources = {name: decode_file(files[name]).encode() for name in self._trees}
        self._opens = any(re.search(self._idioms.opens, text(root)) for root in self._trees.values())

    def broken(self, fixed_wording: bool) -> list[Variant]:
        return distinct(
            self._variant(self._id(node, new), file, node, node, new)
            for file, root in self._trees.items()
            for node in self._changeable(root, fixed_wording)
            for new in self._changes(node, fixed_wording)
        )

    def traps(self) -> list[Variant]:
        found = []
        for file, root in self._trees.items():
            for owner in self._changeable(root, True):
                for block in self._blocks(owner):
                    first = block[0]
                    trapped = f"{self._idioms.trap} {text(first)}"
                    new = trapped if first.type.endswith("declaration") else f"{{ {trapped} }}"
                    name = f"{self._scope(first)}never runs: {_code(text(first))}"
                    found.append(self._variant(name, file, first, block[-1], new))
        return distinct(found)

    def reworded(self, spec: Spec) -> list[Variant]:
        others, given = cycle(PROMPTS), dict[str, str]()

        def other_prompt(node: Node) -> str | None:
            if self._is_shown(node) and self._is_mere_prompt(node, spec):
                return given.setdefault(text(node), given.get(text(node)) or f'"{next(others)}"')
            return None

        def shown(change: Callable[[str], str]) -> Callable[[Node], str | None]:
            return lambda node: f'"{change(text(node)[1:-1])}"' if self._is_shown(node) else None

        colours = shown(lambda words: rf"\033[1;36m{words}\033[0m")
        return self._everywhere({"other-prompts": other_prompt, "colours": colours, "upper-case": shown(_upper)})

    def reordered(self) -> list[Variant]:
        return self._everywhere({"set-order": lambda node: next(_rewritten(node, self._idioms.other_order), None)})

    def constants(self) -> list[str]:
        nodes = list(descend(*self._trees.values()))
        numbers = (found[1] for node in nodes if (found := self._number(node)))
        return sorted({*numbers, *(text(node)[1:-1] for node in nodes if self._is_tested(node))})

    def _changeable(self, root: Node, fixed_wording: bool) -> Iterator[Node]:
        waiting = [root]
        while waiting:
            node = waiting.pop()
            spared = node.type in self._idioms.left_alone or re.fullmatch(self._idioms.guard, text(node))
            if not (spared or self._calls(node, self._idioms.chores) or (not fixed_wording and self._is_wording(node))):
                yield node
                waiting += reversed(parts(node))

    def _changes(self, node: Node, fixed_wording: bool) -> Iterator[str]:
        code, inner, sign = text(node), parts(node), field(node, "operator")
        if node.type in ("binary_expression", "assignment_expression") and not (sign == "+" and '"' in code):
            left, right = field(node, "left"), field(node, "right")
            yield from (f"{left} {other} {right}" for other in _OPERATORS.get(sign, ()))
            yield from (left, right) if sign in ("&&", "||") else ()
        elif node.type == "unary_expression" and sign in ("!", "-"):
            yield text(inner[0])
        elif node.type in ("true", "false"):
            yield "false" if node.type == "true" else "true"
        elif (number := self._number(node)) and not self._is_exit_code(node):
            value, places = float(number[1]), len(number[2] or ".") - 1
            yield from (_signed(f"{value + step:.{places}f}{number[3]}") for step in (1, -1))
            yield from [f"{value:.0f}"] if places and value.is_integer() else ()
        elif _is_string(node) and code[1:-1].strip() and (self._is_tested(node) or fixed_wording):
            yield from [f'"x{code[1:]}'] if self._is_tested(node) or self._is_shown(node) else ()
        elif node.type in _DROPPED or code == "return;":
            yield "{}"
        yield from _rewritten(node, self._idioms.slips)
        if _head(node):
            yield from (new for new in (self._idioms.true, self._idioms.false) if code not in (new, "true"))

    def _blocks(self, owner: Node) -> Iterator[list[Node]]:
        """The rows of statements that may or may not run. A main that reads nothing may be a mere demonstration."""
        if owner.type in self._grammar.methods and _name(owner) == "main" and not self._reads(owner):
            return
        holds_code = owner.type in self._grammar.methods or owner.type.endswith(("_statement", "catch_clause"))
        bodies = [owner] if owner.type in _CASES else []
        if holds_code and not bodies and "switch" not in owner.type:
            bodies = [b for name in ("body", "consequence", "alternative") if (b := owner.child_by_field_name(name))]
        for body in bodies:
            while body.type == "else_clause" or (body.type == "switch_rule" and parts(body)[-1].type == "block"):
                body = parts(body)[-1]
            is_row = body.type in ("block", "compound_statement", "constructor_body", *_CASES[:2])
            row = [n for n in parts(body) if n.type not in _LABELS and n != body.child_by_field_name("value")]
            row = row if is_row else [body] * (body.type not in ("if_statement", "switch_rule"))
            if any(node.type not in ("throw_statement", "break_statement") for node in row):
                yield row

    def _calls(self, statement: Node, callees: str) -> bool:
        calls = parts(statement) if statement.type == "expression_statement" else []
        return any(call.type in self._grammar.calls and re.fullmatch(callees, _callee(call)) for call in calls)

    def _reads(self, node: Node | None) -> bool:
        calls = (one for one in descend(*filter(None, [node])) if one.type in self._grammar.calls)
        return any(re.fullmatch(self._grammar.reads, _callee(call).rpartition(".")[2]) for call in calls)

    def _is_wording(self, node: Node) -> bool:
        """A statement that prints fixed words, which are a prompt or else are printed whatever happens."""
        if not self._calls(node, self._idioms.prints):
            return False
        arguments = parts(parts(node)[0].child_by_field_name("arguments"))
        fixed = all(_is_string(one) and not re.search(r"\d", text(one)) for one in arguments)
        return fixed and (self._reads(node.next_named_sibling) or not _in_a_branch(node))

    def _is_mere_prompt(self, literal: Node, spec: Spec) -> bool:
        statement = next((outer for outer in _ancestors(literal) if outer.type == "expression_statement"), None)
        if not (statement and self._is_wording(statement) and self._reads(statement.next_named_sibling)):
            return False
        return not _in_a_branch(statement) and only_asks(text(literal)[1:-1].replace("\\n", "\n"), spec)

    def _is_shown(self, node: Node) -> bool:
        """Text that is printed just as it is written."""
        user = next((outer for outer in _ancestors(node) if outer.type not in _JOINS), None)
        printed = user and user.type in self._grammar.calls and re.fullmatch(self._idioms.prints, _callee(user))
        return bool(printed) and _is_string(node) and not self._is_tested(node) and "\\033" not in text(node)

    def _is_tested(self, node: Node) -> bool:
        if not node.type.endswith(("string_literal", "char_literal", "character_literal")) or not node.parent:
            return False
        user = node.parent.parent if node.parent.type == "argument_list" else node.parent
        assert user
        if user.type in self._grammar.calls:
            return bool(re.fullmatch(self._grammar.matches, _callee(user).rpartition(".")[2]))
        return user.type in ("switch_label", "case_statement") or field(user, "operator") in ("==", "!=")

    def _number(self, node: Node) -> re.Match[str] | None:
        return _NUMBER.fullmatch(text(node)) if node.type in self._idioms.numbers else None

    def _is_exit_code(self, node: Node) -> bool:
        return text(node.parent) == "return 0;" and self._scope(node) == "main: "

    def _scope(self, node: Node) -> str:
        return next((f"{_name(outer)}: " for outer in _ancestors(node) if outer.type in self._grammar.methods), "")

    def _id(self, node: Node, new: str) -> str:
        if new == "{}":
            return f"{self._scope(node)}drop {_code(text(node))}"
        if head := _head(node):
            constant = {self._idioms.true: "true", self._idioms.false: "false"}.get(new, new)
            return f"{self._scope(node)}{head} {_code(text(node))} -> {_code(constant)}"
        around = node
        while (outer := around.parent) and len(text(outer)) < _QUOTED and "{" not in text(outer):
            if around != node and around.type not in ("argument_list", "parenthesized_expression"):
                break
            if around == node and node.type in ("binary_expression", "assignment_expression", *self._grammar.calls):
                break
            around = outer
        whole = text(around).encode()
        after = whole[: node.start_byte - around.start_byte] + new.encode() + whole[node.end_byte - around.start_byte :]
        return f"{self._scope(node)}{_code(text(around))} -> {_code(after.decode())}"

    def _variant(self, name: str, file: str, node: Node, last: Node, new: str) -> Variant:
        source = self._sources[file]
        return Variant(
            name,
            {**self._files, file: source[: node.start_byte] + new.encode() + source[node.end_byte :]},
            place=f"{file}:{line(node)}",
            line=source.decode().split("\n")[line(node) - 1].strip(),
            span=((file, *node.start_point), (file, *last.end_point)),
            stops_writing=new == "{}" and self._opens and self._calls(node, self._idioms.writes),
        )

    def _everywhere(self, changes: Mapping[str, Callable[[Node], str | None]]) -> list[Variant]:
        """One variant for each change that applies somewhere."""
        variants = []
        for name, change in changes.items():
            changed = {}
            for file, root in self._trees.items():
                source, pieces, done = self._sources[file], [], 0
                for node in descend(root):
                    if node.start_byte >= done and (new := change(node)) is not None:
                        pieces += [source[done : node.start_byte], new.encode()]
                        done = node.end_byte
                changed[file] = b"".join([*pieces, source[done:]])
            if changed != self._sources:
                variants.append(Variant(name, {**self._files, **changed}))
        return variants


def _ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def _in_a_branch(statement: Node) -> bool:
    """Whether getting here depends on a test: one round it, or an earlier one that may have left."""
    for node in (statement, *_ancestors(statement)):
        if node.type in (*_CHOICES, *_CASES, "catch_clause"):
            return True
        in_code = node.parent and node.parent.type in ("block", "compound_statement")
        earlier = [one for one in parts(node.parent) if in_code and one.end_byte <= node.start_byte]
        if any(one.type in ("return_statement", "break_statement", "continue_statement") for one in descend(*earlier)):
            return True
    return False


def _head(node: Node) -> str | None:
    """The keyword of the statement whose condition this is."""
    bracketed = node.parent if node.parent and node.parent.type == "parenthesized_expression" else None
    test = bracketed or node
    owner = test.parent
    if not owner or owner.child_by_field_name("condition") != test or node.type == "parenthesized_expression":
        return None
    return {**dict.fromkeys(_CHOICES, "if"), "while_statement": "while", "do_statement": "while"}.get(owner.type)


def _name(method: Node) -> str:
    return field(method, "name") or field(method, "declarator").partition("(")[0].strip("* \t\n")


def _callee(call: Node) -> str:
    return "".join(text(call).removesuffix(field(call, "arguments")).split())


def _is_string(node: Node) -> bool:
    return node.type == "string_literal" and re.match('"(?!"")', text(node)) is not None


def _rewritten(node: Node, rewrites: Rewrites) -> Iterator[str]:
    if node.type.endswith(("invocation", "call_expression", "cast_expression", "creation_expression")):
        yield from (m.expand(new) for old, new in rewrites.items() if (m := re.fullmatch(old, text(node), re.S)))


def _upper(words: str) -> str:
    return "".join(piece if n % 2 else piece.upper() for n, piece in enumerate(_ESCAPE_OR_FORMAT.split(words)))


def _signed(number: str) -> str:
    return f"({number})" if number.startswith("-") else number


def _code(code: str) -> str:
    return shortened(" ".join(code.split()).removesuffix(";"))
