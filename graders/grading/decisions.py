"""The markers' decisions and the late policy laid over the grader's marks, which gives results.json."""

import contextlib
import functools
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from graders.grading import deadlines, names, overrides, reviews, rubrics
from graders.grading.deadlines import Arrival
from graders.grading.folder import ResultsFolder
from graders.grading.journal import (
    ABOUT_A_STUDENT,
    ANSWER,
    COMMENT,
    HANDED_IN,
    NO_SCORE,
    OVERRIDE,
    RUBRIC,
    SHARE,
    Action,
    Change,
    Decision,
    Journal,
    Subject,
)
from graders.grading.lateness import Deadline, with_lateness
from graders.grading.mirror import Row
from graders.grading.sheet import Entry
from graders.grading.store import file_version, load_results, read_versioned, results_text, write_atomically
from graders.model.errors import BadInput
from graders.model.result import ClassResult, Column, Standing, SubmissionResult
from graders.model.text import Text, tr
from graders.model.verdict import Status

PINS_FORMAT = 1

_STALE = tr(
    "Stale override: the submission has changed since line {line} of overrides.csv was written. It still applies."
)
_STALE_WARNING = tr("stale override: {student}'s submission has changed since. It still applies; edit or remove it.")
_STALE_MARKING = tr("The submission has changed since '{criterion}' was marked by hand. The marking still applies.")
_NO_CRITERIA = tr("not applied: {student}'s submission was not marked, so only its whole score can be set.")
_NOT_APPLIED = tr("not applied: {why}")
_GONE = tr("Marks made by hand for students who are not in the class are kept, and not applied: {students}.")
_DISAGREEMENTS = tr(
    "Decisions on which markers disagree: {count}. The earlier one counts until you choose, in "
    "`grade serve --out {path}`."
)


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
    """Written by version 0.1: for each override's key, the digest of the submission that it was about."""

    format: int = PINS_FORMAT
    pins: tuple[tuple[str, str], ...] = ()


class Ledger:
    """A graded class and the decisions about it. Commands and the desk all decide through this."""

    def __init__(self, folder: ResultsFolder, graded: ClassResult, journal: Journal | None = None) -> None:
        self.folder, self.graded = folder, graded
        self.journal = journal or Journal(folder.decisions)
        self.students = {result.student: result for result in graded.submissions}
        self._rows: dict[Subject, Entry] = {}
        self._sheets_read: object = None
        self._deadlines_read: object = None
        self._deadlines: tuple[dict[str, Deadline], list[Text]] = {}, []
        self._decided: dict[str, tuple[object, SubmissionResult]] = {}

    def record(self, changes: Iterable[Change], author: str, known: int | None = None) -> Action:
        """Decide. `known` is `len(journal.actions)` from when the author looked; by default they have seen all."""
        with self._synced_with_sheets():
            return self.journal.record(changes, author, known)

    def undo(self, author: str) -> Action | None:
        """Take back the author's last action that stands, and give it."""
        with self._synced_with_sheets():
            if action := self.journal.last_of(author):
                self.journal.undo(action, author)
            return action

    def read(self) -> Journal:
        """Take in other markers' decisions, and what was typed into the sheets."""
        with self._synced_with_sheets():
            return self.journal

    def settled(self, remind: bool = True) -> Settled:
        """The class as it now stands. Only students about whom something has changed are worked out again.

        `remind` adds warnings about what is stale or disputed, for a caller that does not list those itself.
        """
        journal = self.read()
        columns = tuple(rubrics.with_deductions(column, journal) for column in self.graded.columns)
        own: defaultdict[str, list[Decision]] = defaultdict(list)
        for decision in journal.all_standing(*ABOUT_A_STUDENT):
            own[decision.subject[1]].append(decision)
        disputed = {heads[0].subject for heads in journal.disagreements()}
        disputed_students = {
            subject[1] for subject in disputed if subject[0] in ABOUT_A_STUDENT and subject[0] != SHARE
        }
        due, late_warnings = self._current_deadlines()

        def decided(result: SubmissionResult) -> SubmissionResult:
            student, asked = result.student, self.questions[result.student]
            is_disputed = student in disputed_students or not disputed.isdisjoint(asked)
            notes = self._stale_notes(result, own[student])
            facts = (columns, own[student], list(map(journal.standing, asked)), due.get(student), is_disputed, notes)
            if student not in self._decided or self._decided[student][0] != facts:
                result = self._apply(result, columns, own[student], due.get(student))
                result = replace(
                    result, disputed=is_disputed, stale_override=bool(notes), notes=(*result.notes, *notes)
                )
                self._decided[student] = facts, result
            return self._decided[student][1]

        results = replace(self.graded, columns=columns, submissions=tuple(map(decided, self.graded.submissions)))
        warnings = [*self._warnings(remind), *late_warnings]
        if disputed and remind:
            warnings.append(_DISAGREEMENTS.format(count=len(disputed), path=self.folder.path))
        return Settled(results, (), tuple(warnings))

    def is_stale(self, decision: Decision) -> bool:
        """Whether the submission has changed since this mark was made by hand."""
        result = self.students.get(decision.subject[1])
        if result is None or decision.subject[0] not in (OVERRIDE, RUBRIC):
            return False
        applies = not decision.subject[2] or result.status is Standing.GRADED
        return applies and bool(result.digest and decision.about) and decision.about != result.digest

    def _apply(
        self, result: SubmissionResult, columns: Sequence[Column], own: Sequence[Decision], deadline: Deadline | None
    ) -> SubmissionResult:
        journal, lang = self.journal, self.graded.lang
        result = rubrics.with_manual(reviews.answered(result, journal, lang), columns, journal, lang)
        result = overrides.overridden(result, [d for d in own if d.subject[0] == OVERRIDE], columns, lang)
        if comments := [rubrics.line_comment(decision) for decision in own if decision.subject[0] == COMMENT]:
            result = replace(result, comments=tuple(sorted(comments, key=lambda one: (one.file, one.line, one.id))))
        if result.score is None and (left := journal.standing((NO_SCORE, result.student))):
            result = replace(result, left_unscored=left.about == result.digest)
        return with_lateness(result, deadline, self._handed_in(result), lang) if deadline else result

    def _handed_in(self, result: SubmissionResult) -> str | None:
        """A time that a marker gave is about the files that they saw."""
        given = self.journal.standing((HANDED_IN, result.student))
        return given["time"] if given and given.about == result.digest else result.origin.handed_in

    @functools.cached_property
    def questions(self) -> dict[str, list[Subject]]:
        """What the grader was unsure of, by student."""
        return {
            student: [(ANSWER, reviews.code_of(result, c)) for c in result.criteria if c.status is Status.REVIEW]
            for student, result in self.students.items()
        }

    def _current_deadlines(self) -> tuple[dict[str, Deadline], list[Text]]:
        times = [self._handed_in(result) if result.score is not None else None for result in self.graded.submissions]
        if (facts := (times, list(map(file_version, deadlines.watched(self.folder))))) != self._deadlines_read:
            arrivals = [
                Arrival(r.student, r.origin, time) for r, time in zip(self.graded.submissions, times, strict=True)
            ]
            with self.folder.deciding():
                self._deadlines = deadlines.deadlines(self.folder, self.graded.exercise, arrivals)
            self._deadlines_read = facts
        return self._deadlines

    def _stale_notes(self, result: SubmissionResult, own: Iterable[Decision]) -> list[str]:
        return [
            (
                _STALE.format(line=self._rows.get(d.subject, Entry(0, {})).line)
                if d.subject[0] == OVERRIDE
                else _STALE_MARKING.format(criterion=d.subject[2])
            ).pick(self.graded.lang)
            for d in own
            if self.is_stale(d)
        ]

    def _warnings(self, remind: bool) -> Iterator[Text]:
        for decision in self.journal.all_standing(OVERRIDE):
            _, student, criterion = decision.subject
            if student not in self.students:
                warning = _NOT_APPLIED.format(why=self._no_student(student))
            elif criterion and self.students[student].status is not Standing.GRADED:
                warning = _NO_CRITERIA.format(student=student)
            elif remind and self.is_stale(decision):
                warning = _STALE_WARNING.format(student=student)
            else:
                continue
            yield overrides.sheet(self.folder).at(self._rows.get(decision.subject, Entry(0, {})), warning)
        if gone := sorted({d.subject[1] for d in self.journal.all_standing(RUBRIC, COMMENT)} - self.students.keys()):
            yield _GONE.format(students=", ".join(gone))

    @functools.cached_property
    def _no_student(self) -> Callable[[str], Text]:
        return functools.cache(lambda typed: names.no_student(typed, self.students))

    @contextlib.contextmanager
    def _synced_with_sheets(self) -> Iterator[None]:
        """A bad row in either sheet stops the caller before anything is decided."""
        with self.folder.deciding():
            self._sync_sheets()
            yield
            self._sync_sheets()

    def _sync_sheets(self) -> None:
        folder, graded, journal = self.folder, self.graded, self.journal.read()

        def state() -> object:
            counts = [sum(len(journal.history(s)) for s in journal.subjects(kind)) for kind in (ANSWER, OVERRIDE)]
            standing = [decision.id for decision in journal.all_standing(ANSWER, OVERRIDE)]
            return counts, standing, file_version(folder.overrides), file_version(folder.reviews)

        if state() != self._sheets_read:
            reviews.mirror(folder).sync(journal, graded.lang)
            origins = {student: result.origin for student, result in self.students.items()}
            mirror = overrides.mirror(folder, graded.columns, origins, self._about)
            self._rows = mirror.sync(journal, graded.lang)
            self._sheets_read = state()
            vars(self).pop("_last_seen", None)

    def _about(self, row: Row) -> str:
        """A row that was typed is about what its author last saw, which is the results.json that is there."""
        pins, digests = self._last_seen
        now = self.students.get(row.subject[1])
        return pins.get(overrides.pin_key(row)) or digests.get(row.subject[1]) or (now.digest if now else "")

    @functools.cached_property
    def _last_seen(self) -> tuple[Mapping[str, str], Mapping[str, str]]:
        pins: Mapping[str, str] = {}
        with contextlib.suppress(BadInput, ValueError):
            pins = dict(read_versioned(self.folder.pins, _Pins, PINS_FORMAT).pins)
        return pins, {student: digest for student, (_, digest) in _previous(self.folder, self.graded.exercise).items()}


def settle(folder: ResultsFolder, graded: ClassResult) -> Settled:
    """Write results.json. The caller holds the lock."""
    before = _previous(folder, graded.exercise)
    settled = Ledger(folder, graded).settled()
    write_atomically(folder.results, results_text(settled.results))
    now = {result.student: _marks(result) for result in settled.results.submissions}
    moves = (Move(student, marks, now.get(student)) for student, (marks, _) in before.items())
    return replace(settled, moved=tuple(move for move in moves if move.before != move.after))


def _marks(result: SubmissionResult) -> Marks:
    points = tuple(sorted((c.id, c.points) for c in result.criteria))
    return Marks(result.score, result.extra, points, bool(result.withheld))


def _previous(folder: ResultsFolder, exercise: str) -> dict[str, tuple[Marks, str]]:
    """Each student's marks and digest in the results.json that is there now."""
    with contextlib.suppress(BadInput):
        if (results := load_results(folder.results, _marks_alone)).exercise == exercise:
            return {result.student: (_marks(result), result.digest) for result in results.submissions}
    return {}


def _marks_alone(result: SubmissionResult) -> SubmissionResult:
    """The result without its sources and dialogues, so that the class is not in memory twice."""
    return replace(result, sources=(), criteria=tuple(replace(c, message="", evidence=None) for c in result.criteria))
