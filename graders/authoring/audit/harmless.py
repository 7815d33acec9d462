"""Variants of a reference that tell the same facts in another way."""

import ast
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import cycle

from graders.authoring.audit.messages import literals, prints, prompts, tells_a_branch
from graders.authoring.audit.source import EditableProgram, Variant, called, is_docstring
from graders.authoring.checks import checks_of
from graders.model.checks import DialogueCheck, FunctionCheck
from graders.model.exercise import Spec
from graders.model.submission import Files
from graders.readers.outcome import clauses, tone
from graders.readers.words import mentions

_PROMPTS = ("Over to you > ", "Type here, please: ", "Votre saisie ? ", "Keyboard 1 >> ")
_BANNER = r"""
 ___  __  _ _  ____
| __||  \| | ||__  |   Lab 3, group 12
|___||_|_|___|  |_|    version 1.0 (2024)
________________________________________
"""
_PAUSE = """
try:
    input("Press Enter to close the window.")
except EOFError:
    pass
"""
# A number, a blank to fill, or a sentence that comes before the question.
_SAYS_MORE = re.compile(r"[\d_]|[.!?:\n]\s*\w")


def harmless_variants(files: Files, spec: Spec) -> list[Variant]:
    """Those that change something in this reference."""
    unchanged, variants = EditableProgram(files).files(), []
    for name, change in _CHANGES.items():
        change(source := EditableProgram(files), spec)
        if (changed := source.files()) != unchanged:
            variants.append(Variant(name, changed))
    return variants


def _other_prompts(source: EditableProgram, spec: Spec) -> None:
    others, given = cycle(_PROMPTS), dict[object, str]()
    for prompt in _mere_prompts(source, spec):
        prompt.value = given[prompt.value] = given.get(prompt.value) or next(others)


def _no_prompts(source: EditableProgram, spec: Spec) -> None:
    """Bar the first that is shown: a handout may well demand that a program open by asking for something."""
    silenced = list(_mere_prompts(source, spec))
    for prompt in silenced:
        source.swap(prompt, ast.parse(f"next(_first_prompt, '') and {prompt.value!r}", mode="eval").body)
    for module in source.trees.values() if silenced else ():
        _open_with(module.body, "_first_prompt = iter('x')")


def _banner(source: EditableProgram, spec: Spec) -> None:
    _open_with(_start(source, spec), f"print({_BANNER!r})")


def _colours(source: EditableProgram, _: Spec) -> None:
    _reword(source, lambda text: f"\x1b[1;36m{text}\x1b[0m")


def _upper_case(source: EditableProgram, _: Spec) -> None:
    _reword(source, str.upper)


def _blank_lines(source: EditableProgram, _: Spec) -> None:
    for call in prints(source):
        if all(keyword.arg not in ("end", "file", None) for keyword in call.keywords):
            call.keywords.append(ast.keyword("end", ast.Constant("\n\n")))


def _press_enter(source: EditableProgram, spec: Spec) -> None:
    body = _start(source, spec)
    if entry := spec.entry:
        # The pause must come once, at the very end, and never in a function that is called for its value.
        recurs = any(called(node) == entry.name for statement in body for node in ast.walk(statement))
        if recurs or any(isinstance(c, FunctionCheck) and c.function.name == entry.name for c in checks_of(spec)):
            return
    body += ast.parse(_PAUSE).body


def _mere_prompts(source: EditableProgram, spec: Spec) -> Iterator[ast.Constant]:
    """Prompts that ask, and tell nothing. Any that may carry a fact is left alone."""
    required = [word for check in checks_of(spec) if isinstance(check, DialogueCheck) for word in check.words]
    for prompt in prompts(source):
        if isinstance(prompt, ast.Constant) and isinstance(text := prompt.value, str):
            tells = _SAYS_MORE.search(text.strip()) or tone(clauses(text), spec.vocabulary)
            if not (tells or tells_a_branch(prompt, source) or any(mentions(text, word) for word in required)):
                yield prompt


def _reword(source: EditableProgram, change: Callable[[str], str]) -> None:
    """The program's own words only: the values that it shows stay as they are."""
    shown = [*prompts(source), *(argument for call in prints(source) for argument in call.args)]
    for piece in (piece for expression in shown for piece in literals(expression)):
        if isinstance(piece.value, str) and "\x1b" not in piece.value:
            piece.value = change(piece.value)


def _start(source: EditableProgram, spec: Spec) -> list[ast.stmt]:
    """The statements that a session runs."""
    entry = spec.entry and spec.entry.name
    functions = [node for node in source.nodes if isinstance(node, ast.FunctionDef) and node.name == entry]
    return functions[0].body if functions else source.trees[source.main].body


def _open_with(body: list[ast.stmt], code: str) -> None:
    first = next((n for n, statement in enumerate(body) if not _must_lead(statement)), len(body))
    body[first:first] = ast.parse(code).body


def _must_lead(statement: ast.stmt) -> bool:
    return is_docstring(statement) or isinstance(statement, ast.ImportFrom)


_CHANGES: Mapping[str, Callable[[EditableProgram, Spec], None]] = {
    "other-prompts": _other_prompts,
    "no-prompts": _no_prompts,
    "banner": _banner,
    "colours": _colours,
    "upper-case": _upper_case,
    "blank-lines": _blank_lines,
    "press-enter": _press_enter,
}
