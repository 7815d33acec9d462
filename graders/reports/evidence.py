"""What shows a failure: how the program was started, and the screens that came of it."""

import json
import shlex
from typing import Literal, NamedTuple

from graders.model.result import Evidence
from graders.model.session import Ending, Session, Value
from graders.model.text import Lang, tr
from graders.reports.dialogue import Row, file_rows, last_turn, rows, rows_of_twin
from graders.reports.safe import clip, one_line

_CALLED = tr("Started by calling {call}")
_ARGUMENTS = tr("Started with the arguments: {arguments}")
_END_INPUT = tr("The input ends after the last typed line.")
_SEED = tr("Seed: {seed}")
_FILE = tr("With the file {name}")
ACTUAL = tr("Your program")
_STUDENTS = tr("Student")
_FIRST = tr(", first run")
_SECOND = tr(", second run")
_REFERENCE = tr("Reference")
EXAMPLE = tr("A correct program, for example")
_EXAMPLE_THERE = tr("At that point, a correct program, for example")
SPACES = {
    "·": tr("· is a space at the end of a line"),
    "→": tr("→ is a tab at the end of a line"),
}


class Screen(NamedTuple):
    kind: Literal["file", "actual", "twin", "expected"]
    caption: str
    rows: list[Row]


def start_of(session: Session, lang: Lang, instructor: bool = False) -> list[str]:
    """A line for each thing that a plain start of the program would not give."""
    said = []
    if session.entry:
        values = ", ".join(map(_literal, session.entry.arguments))
        said.append(_CALLED.format(call=f"{session.entry.signature.name}({values})"))
    if session.arguments:
        said.append(_ARGUMENTS.format(arguments=shlex.join(session.arguments)))
    if session.end_input:
        said.append(_END_INPUT)
    if instructor and session.seed:
        said.append(_SEED.format(seed=session.seed))
    return [clip(one_line(text.pick(lang)), 400) for text in said]


def file_screens(session: Session, lang: Lang) -> list[Screen]:
    return [
        Screen("file", _FILE.format(name=one_line(name)).pick(lang), file_rows(text, lang))
        for name, text in session.files
    ]


def screens(evidence: Evidence, lang: Lang, brief: bool, instructor: bool) -> list[Screen]:
    """With `brief`, the reference shows only where it helps, and only its last turn when the same lines led there."""
    actual, expected, twin = evidence.actual, evidence.expected, evidence.twin
    found = file_screens(evidence.session, lang)
    if actual.ending is Ending.MISSING and not any(actual.turns):
        return []  # nothing ran, and the message says why
    own, example = (_STUDENTS, _REFERENCE) if instructor else (ACTUAL, EXAMPLE)
    shown = [row._replace(last=False) if evidence.in_a_file else row for row in rows(actual, lang, expected)]
    found.append(Screen("actual", own.pick(lang) + (_FIRST.pick(lang) if twin else ""), shown))
    if expected and not (brief and (expected == actual or actual.ending is Ending.CRASHED)):
        if brief and expected.typed and expected.typed == actual.typed:
            found.append(Screen("expected", _EXAMPLE_THERE.pick(lang), last_turn(expected, lang, actual)))
        else:
            found.append(Screen("expected", example.pick(lang), rows(expected, lang, actual)))
    if twin:
        found.append(Screen("twin", own.pick(lang) + _SECOND.pick(lang), rows_of_twin(twin, lang, actual)))
    return found


def _literal(value: Value) -> str:
    return json.dumps(value, ensure_ascii=False)
