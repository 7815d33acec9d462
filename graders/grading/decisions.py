"""The instructor's overrides and answers laid over the grader's marks, which gives results.json."""

import contextlib
from collections import defaultdict
from dataclasses import dataclass, replace

from graders.grading import names, overrides, reviews
from graders.grading.codec import encode
from graders.grading.folder import ResultsFolder
from graders.grading.overrides import Override
from graders.grading.store import json_bytes, load_results, read_versioned, results_text, write_atomically
from graders.model.errors import BadInput
from graders.model.result import ClassResult, Standing, SubmissionResult
from graders.model.text import Text

PINS_FORMAT = 1

_STALE = Text(
    "Stale override: the submission has changed since line {line} of overrides.csv was written. It still applies.",
    "Note modifiée à revoir : le rendu a changé depuis l'écriture de la ligne {line} d'overrides.csv. "
    "Elle s'applique toujours.",
)
_STALE_WARNING = Text(
    "stale override: {student}'s submission has changed since. It still applies; edit or remove it.",
    "note modifiée à revoir : le rendu de {student} a changé depuis. Elle s'applique toujours ; changez-la ou ôtez-la.",
)
_NO_CRITERIA = Text(
    "not applied: {student}'s submission was not marked, so only its whole score can be set.",
    "sans effet : le rendu de {student} n'a pas été noté, seule sa note totale peut être fixée.",
)
_NOT_APPLIED = Text("not applied: {why}", "sans effet : {why}")


@dataclass(frozen=True)
class Marks:
    """What is compared between two runs."""

    score: float | None
    extra: float
    points: tuple[tuple[str, float], ...]  # by criterion
    provisional: bool


@dataclass(frozen=True)
class Move:
    student: str
    before: Marks
    after: Marks | None  # None when the student is no longer in the class


@dataclass(frozen=True)
class Settled:
    results: ClassResult
    moved: tuple[Move, ...]  # since the results.json that these replace
    warnings: tuple[Text, ...]


@dataclass(frozen=True)
class _Pins:
    """For each override's key, the digest of the submission that it was written about."""

    format: int = PINS_FORMAT
    pins: tuple[tuple[str, str], ...] = ()


def settle(folder: ResultsFolder, graded: ClassResult, confirmed: Override | None = None) -> Settled:
    """Write results.json. `confirmed` is about the submission as it is now. The caller holds the lock."""
    before = _previous(folder, graded.exercise)
    students = {result.student: result for result in graded.submissions}
    answers = reviews.read_answers(folder)
    written = overrides.read_overrides(folder, graded.columns, students)
    pins = _read_pins(folder)
    if confirmed:
        pins.pop(confirmed.key, None)

    own: defaultdict[str, list[Override]] = defaultdict(list)
    stale: defaultdict[str, list[Override]] = defaultdict(list)
    warnings = []
    for override in written:
        result, warning = students.get(override.student), None
        if result is None:
            warning = _NOT_APPLIED.format(why=names.no_student(override.student, students))
        elif override.criterion and result.status is not Standing.GRADED:
            warning = _NO_CRITERIA.format(student=override.student)
        else:
            own[override.student].append(override)
            # A new row is about what the instructor last saw, which is the previous results.json.
            seen = before[override.student][1] if override.student in before else result.digest
            if result.digest and pins.setdefault(override.key, seen or result.digest) != result.digest:
                stale[override.student].append(override)
                warning = _STALE_WARNING.format(student=override.student)
        if warning:
            warnings.append(overrides.sheet(folder).at(override.entry, warning))
    kept = tuple((override.key, pins[override.key]) for override in written if override.key in pins)
    write_atomically(folder.pins, json_bytes(encode(_Pins(pins=kept))))

    def decided(result: SubmissionResult) -> SubmissionResult:
        result = overrides.overridden(reviews.answered(result, answers, graded.lang), own[result.student], graded)
        notes = [_STALE.format(line=override.entry.line).pick(graded.lang) for override in stale[result.student]]
        return replace(result, stale_override=bool(notes), notes=(*result.notes, *notes))

    results = replace(graded, submissions=tuple(map(decided, graded.submissions)))
    write_atomically(folder.results, results_text(results))
    now = {result.student: _marks(result) for result in results.submissions}
    moves = (Move(student, marks, now.get(student)) for student, (marks, _) in before.items())
    return Settled(results, tuple(move for move in moves if move.before != move.after), tuple(warnings))


def _marks(result: SubmissionResult) -> Marks:
    points = tuple(sorted((c.id, c.points) for c in result.criteria))
    return Marks(result.score, result.extra, points, bool(result.withheld))


def _previous(folder: ResultsFolder, exercise: str) -> dict[str, tuple[Marks, str]]:
    """Each student's marks and digest in the results.json that is there now."""
    with contextlib.suppress(BadInput):
        if (results := load_results(folder.results, _bare)).exercise == exercise:
            return {result.student: (_marks(result), result.digest) for result in results.submissions}
    return {}


def _bare(result: SubmissionResult) -> SubmissionResult:
    """Without what is large, so that the class is not in memory twice."""
    return replace(result, sources=(), criteria=tuple(replace(c, message="", evidence=None) for c in result.criteria))


def _read_pins(folder: ResultsFolder) -> dict[str, str]:
    try:
        return dict(read_versioned(folder.pins, _Pins, PINS_FORMAT).pins)
    except (BadInput, ValueError):
        return {}
