"""The names that definitions, calls and imports give or use."""

import re
from collections.abc import Iterator
from itertools import islice

from tree_sitter import Node

from graders.languages.syntax.trees import descend, field, parts, text

_LAMBDAS = ("lambda", "lambda_expression", "arrow_function", "function_expression")
_MEMBERS = ("attribute", "field_access", "field_expression", "member_expression")


def defined_name(node: Node) -> str:
    """The name of a class or a method. C buries it in declarators."""
    while (inner := _declarator(node)) is not None:
        node = inner
    return (field(node, "name") or text(node)[:100]).rpartition("::")[2]


def _declarator(node: Node) -> Node | None:
    if node.type == "reference_declarator":  # C++'s grammar gives its content no field
        return next(iter(parts(node)), None)
    return node.child_by_field_name("declarator")


def lambda_name(node: Node) -> str | None:
    """The variable that a lambda is stored in, which makes it a method in all but syntax."""
    if node.type in _LAMBDAS and node.parent and node.parent.type in ("assignment", "variable_declarator"):
        return (field(node.parent, "left") or field(node.parent, "name")).rpartition(".")[2]
    return None


def parameter_count(node: Node) -> int:
    while not node.child_by_field_name("parameters") and (inner := _declarator(node)):
        node = inner
    if node.child_by_field_name("parameter"):  # JavaScript's `n => ...`
        return 1
    return sum(text(part) not in ("self", "cls", "void") for part in parts(node.child_by_field_name("parameters")))


def called_name(node: Node) -> str:
    """Such as `Arrays.sort`. A receiver that is more than a dotted name is written `?`."""
    if node.type in ("object_creation_expression", "new_expression"):
        return (field(node, "type") or field(node, "constructor")).partition("<")[0].strip()
    if node.type == "method_reference":
        receiver, name = node.children[0], text(node.children[-1])
        return _dotted(receiver) if name == "new" else f"{_dotted(receiver)}.{name}"
    if (function := node.child_by_field_name("function")) is None:
        owner = node.child_by_field_name("object")
        return f"{_dotted(owner)}.{field(node, 'name')}" if owner else field(node, "name")
    if function.type in _MEMBERS:
        return f"{_dotted(function.children[0])}.{text(function.children[-1])}"
    return _dotted(function)


def _dotted(node: Node) -> str:
    """C++'s `std::max<int>` is `std.max`."""
    if node.end_byte - node.start_byte >= 200:
        return "?"
    name = re.sub(r"<.*>$", "", "".join(text(node).split())).replace("::", ".")
    return name if re.fullmatch(r"[\w.$]+", name) else "?"


def imported(node: Node) -> Iterator[tuple[str, str]]:
    """Each short name that an import brings in, and its full one."""
    if node.type == "import_declaration":
        full = text(next(iter(parts(node)), None))
        yield full.rpartition(".")[2], full
    module = field(node, "module_name").lstrip(".")
    for item in node.children_by_field_name("name"):
        name = field(item, "name") or text(item)
        yield field(item, "alias") or name, f"{module}.{name}" if module else name


def variables(*nodes: Node, limit: int | None = None) -> Iterator[str]:
    """The variables that these nodes use: every identifier but the name of what is called."""
    called: set[int] = set()
    for node in islice(descend(*nodes), limit):
        if node.type == "identifier":
            if node.id not in called:
                yield text(node)
        elif node.type == "method_invocation":
            called.update(name.id for name in node.children_by_field_name("name"))
        elif function := node.child_by_field_name("function"):
            called.add((function.child_by_field_name("attribute") or function).id)
