"""Slips in Java."""

import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from graders.languages.c.slips import is_equality, statement_slip
from graders.languages.syntax.trees import descend, field, parts, text
from graders.model.text import Text

_STRINGS = Text(
    "== and != tell whether two strings are the same object, not whether they have the same letters. "
    "Write a.equals(b).",
    "== et != disent si deux chaînes sont le même objet, pas si elles ont les mêmes lettres. Écrivez a.equals(b).",
)
_LEFTOVER = Text(
    "this nextLine() gets an empty line: the next() or nextInt() before it left the end of its own line unread. "
    "Call nextLine() once more in between.",
    "ce nextLine() reçoit une ligne vide : le next() ou nextInt() précédent n'a pas lu la fin de sa propre ligne. "
    "Appelez nextLine() une fois de plus entre les deux.",
)
_DROPPED = Text(
    "a string never changes: this call gives a new one, which is lost. Keep it, as in s = s.toLowerCase().",
    "une chaîne ne change jamais : cet appel en donne une nouvelle, qui est perdue. Gardez-la, comme dans "
    "s = s.toLowerCase().",
)
_ARRAY_EQUALS = Text(
    "equals() on an array does not compare its elements. Write Arrays.equals(a, b), or new String(letters) to "
    "compare letters with a string.",
    "equals() sur un tableau ne compare pas ses éléments. Écrivez Arrays.equals(a, b), ou new String(lettres) pour "
    "comparer des lettres à une chaîne.",
)
_ARRAY_TEXT = Text(
    "toString() on an array gives a code such as [C@1b6d3586, not its elements. Write new String(letters) or "
    "Arrays.toString(a).",
    "toString() sur un tableau donne un code comme [C@1b6d3586, pas ses éléments. Écrivez new String(lettres) ou "
    "Arrays.toString(a).",
)
_GLUED = Text(
    'after a string, + joins and does not add: "at " + 2 + 1 gives "at 21". Put the sum in brackets: (i + 1).',
    'après une chaîne, + accole au lieu d\'additionner : "en " + 2 + 1 donne "en 21". Mettez la somme entre '
    "parenthèses : (i + 1).",
)

_NEW_STRING = ("toLowerCase", "toUpperCase", "trim", "strip", "substring", "replace", "replaceAll", "concat")
_TOKEN_READS = ("next", "nextInt", "nextLong", "nextDouble", "nextFloat", "nextBoolean")
_DECLARATIONS = ("formal_parameter", "enhanced_for_statement", "resource", "variable_declarator")
_MAX_HOPS = 3


def slips(root: Node) -> Iterator[tuple[Node, Text]]:
    nodes = list(descend(root))
    known = _Variables(nodes)
    for node in nodes:
        if slip := statement_slip(node) or _expression_slip(node, known):
            yield node, slip
        elif node.type in ("block", "constructor_body"):
            yield from ((call, _LEFTOVER) for call in _leftovers(node, known))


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
        if any(map(known.is_new_string, sides)) and not backed_up and all(s.type != "null_literal" for s in sides):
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


def _leftovers(block: Node, known: _Variables) -> Iterator[Node]:
    """Each nextLine() that answers a new prompt, straight after its Scanner read a token in this block."""
    pending, prompted = "", False
    for statement in parts(block):
        is_simple = statement.type in ("expression_statement", "local_variable_declaration")
        if pending and re.search(rf"\b{re.escape(pending)}\s*=[^=]", text(statement)):
            pending = ""  # a new Scanner starts on a new line
        if not is_simple and not pending:
            continue
        for call in (node for node in descend(statement) if node.type == "method_invocation"):
            name, owner = field(call, "name"), call.child_by_field_name("object")
            if name.startswith("print") and name not in known.methods:
                prompted = True
            elif known.type_of(owner) == "Scanner":
                if name == "nextLine" and text(owner) == pending and prompted and _is_kept(call, block, known):
                    yield call
                pending, prompted = text(owner) if is_simple and name in _TOKEN_READS else "", False
            elif name in known.methods or pending in map(text, parts(call.child_by_field_name("arguments"))):
                pending = ""  # it may read the rest of the line


def _is_kept(call: Node, block: Node, known: _Variables) -> bool:
    """Whether the line is used as it is, not thrown away or asked for again when it is empty."""
    while call.parent and call.parent.type == "method_invocation":
        call = call.parent
    name = field(call.parent, "name") or field(call.parent, "left") if call.parent else ""
    retried = len(re.findall(rf"\b{re.escape(name)}(\s*=[^=;]*nextLine|\.isEmpty|\.isBlank)", text(block))) > 1
    ancestor = call.parent
    while ancestor and ancestor != block and ancestor.type not in ("while_statement", "do_statement"):
        ancestor = ancestor.parent
    return ancestor == block and not _is_statement(call) and (not name or (known.uses[name] > 1 and not retried))
