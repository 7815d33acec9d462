"""Variants of a Python reference that tell the same facts in another way."""

import ast
from collections.abc import Callable, Iterator, Mapping
from itertools import cycle

from graders.authoring.audit.editing.python_trees import PythonProgram, called, is_docstring, is_text
from graders.authoring.audit.editing.python_wording import literals, prints, prompts, tells_a_branch
from graders.authoring.audit.editing.variant import PROMPTS, Variant, only_asks
from graders.model.exercise import Spec
from graders.model.submission import Files

_OTHER_ORDER = """
class _Backwards(set):
    def __iter__(self):
        return reversed(self.order)
    def __repr__(self):
        return '{' + ', '.join(map(repr, self)) + '}' if self else 'set()'

def _other_order(value):
    if type(value) not in (set, frozenset):
        return value
    other = _Backwards(value)
    other.order = list(value)
    return other
"""
_TAKE_ORDER = ("list", "tuple", "join", "enumerate", "zip", "map", "filter", "iter", "print", "str", "extend")
_TAKE_FIRST = ("min", "max", "sorted")  # of those that their key finds equal


def harmless_variants(files: Files, spec: Spec) -> list[Variant]:
    """A variant for each rewording that changes something in this reference."""
    unchanged, variants = PythonProgram(files).files(), []
    for name, change in _CHANGES.items():
        change(source := PythonProgram(files), spec)
        if (changed := source.files()) != unchanged:
            variants.append(Variant(name, changed))
    return variants


def other_set_order(files: Files) -> list[Variant]:
    """A variant that goes through every set backwards, unless the reference makes no set."""
    source = PythonProgram(files)
    if not any(
        isinstance(node, ast.Set | ast.SetComp) or called(node) in ("set", "frozenset") for node in source.nodes
    ):
        return []
    for node in source.nodes:
        if isinstance(node, ast.expr) and _shows_order(node, source.parent[node]):
            source.swap(node, ast.Call(ast.Name("_other_order"), [node], []))
    for module in source.trees.values():
        _open_with(module.body, _OTHER_ORDER)
    return [Variant("set-order", source.files())]


def _shows_order(node: ast.expr, user: ast.AST) -> bool:
    match user:
        case ast.For(iter=used) | ast.comprehension(iter=used) | ast.FormattedValue(value=used):
            return node is used
        case ast.Starred(ctx=ast.Load()):
            return True
        case ast.Call(args=given) if called(user) in (*_TAKE_ORDER, *_TAKE_FIRST):
            return node in given and not isinstance(node, ast.Starred)
    return False


def _other_prompts(source: PythonProgram, spec: Spec) -> None:
    others, given = cycle(PROMPTS), dict[object, str]()
    for prompt in _mere_prompts(source, spec):
        prompt.value = given[prompt.value] = given.get(prompt.value) or next(others)


def _no_prompts(source: PythonProgram, spec: Spec) -> None:
    """Silence all prompts but the first shown: a handout may demand that a program open by asking for something."""
    silenced = list(_mere_prompts(source, spec))
    for prompt in silenced:
        source.swap(prompt, ast.parse(f"next(_first_prompt, '') and {prompt.value!r}", mode="eval").body)
    for module in source.trees.values() if silenced else ():
        _open_with(module.body, "_first_prompt = iter('x')")


def _colours(source: PythonProgram, _: Spec) -> None:
    _reword(source, lambda text: f"\x1b[1;36m{text}\x1b[0m")


def _upper_case(source: PythonProgram, _: Spec) -> None:
    _reword(source, str.upper)


def _mere_prompts(source: PythonProgram, spec: Spec) -> Iterator[ast.Constant]:
    for prompt in prompts(source):
        if isinstance(prompt, ast.Constant) and is_text(prompt) and not tells_a_branch(prompt, source):
            yield from [prompt] if only_asks(str(prompt.value), spec) else ()


def _reword(source: PythonProgram, change: Callable[[str], str]) -> None:
    """The program's own words only: the values that it shows stay as they are."""
    shown = [*prompts(source), *(argument for call in prints(source) for argument in call.args)]
    for piece in (piece for expression in shown for piece in literals(expression)):
        if isinstance(piece.value, str) and "\x1b" not in piece.value:
            piece.value = change(piece.value)


def _open_with(body: list[ast.stmt], code: str) -> None:
    first = next((n for n, statement in enumerate(body) if not _must_lead(statement)), len(body))
    body[first:first] = ast.parse(code).body


def _must_lead(statement: ast.stmt) -> bool:
    return is_docstring(statement) or isinstance(statement, ast.ImportFrom)


_CHANGES: Mapping[str, Callable[[PythonProgram, Spec], None]] = {
    "other-prompts": _other_prompts,
    "no-prompts": _no_prompts,
    "colours": _colours,
    "upper-case": _upper_case,
}
