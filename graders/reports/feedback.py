"""What to tell about one submission, and in what order. Every report that explains a result starts here."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from graders.model.result import CriterionResult, SubmissionResult
from graders.model.text import Lang, Text
from graders.model.verdict import Status
from graders.reports import words
from graders.reports.safe import one_line, visible

# Criteria that share one cause. The first speaks for all.
Problem = tuple[CriterionResult, ...]

_HANDED_IN = Text("Handed in: {value}", "Remis le : {value}")
_ENTRY = Text("From: {value}", "Provenance : {value}")
_ID = Text("LMS id: {value}", "Identifiant : {value}")
_EMAIL = Text("E-mail: {value}", "Courriel : {value}")
_LANGUAGE = Text("Language: {value}", "Langage : {value}")
_LATE = Text("Handed in late", "Remis en retard")
_OVERRIDE = Text("Override of {what}: {comment}", "Note modifiée ({what}) : {comment}")
_THE_SCORE = Text("the score", "total")


@dataclass(frozen=True)
class Feedback:
    criteria: tuple[CriterionResult, ...]  # all of them, less what the reader may not see
    failures: list[Problem]  # of core criteria, in the order in which to mend them
    reviews: list[Problem]
    extras: list[Problem]  # missed, wholly or in part
    hidden_failure: bool  # a core criterion failed, and the reader is not told why
    full_marks: bool


def feedback(result: SubmissionResult, instructor: bool = False) -> Feedback:
    criteria = tuple(c if instructor else for_student(c) for c in checked(result))
    told = [c for c in criteria if (instructor or not c.hidden) and not lost_to_build(result, c)]
    lost = [c for c in told if not c.status.earned]
    return Feedback(
        criteria=criteria,
        failures=_by_cause(c for c in lost if not c.extra),
        reviews=_by_cause(c for c in told if c.status is Status.REVIEW),
        extras=[(c,) for c in lost if c.extra],
        hidden_failure=not (instructor or result.build_error)
        and any(c.hidden and not c.extra and not c.status.earned for c in criteria),
        full_marks=result.score is not None and result.score >= result.max_score and not result.build_error,
    )


def checked(result: SubmissionResult) -> tuple[CriterionResult, ...]:
    """None where the grader gave no mark: the criteria then only share out a score that was set by hand."""
    return () if result.reason else result.criteria


def for_student(criterion: CriterionResult) -> CriterionResult:
    """The one place that takes out what only an instructor may read."""
    if criterion.hidden:
        return CriterionResult(
            id=criterion.id,
            title=criterion.title,
            status=criterion.status,
            points=criterion.points,
            max_points=criterion.max_points,
            extra=criterion.extra,
            hidden=True,
        )
    return criterion if criterion.override is None else replace(criterion, override="")


def lost_to_build(result: SubmissionResult, criterion: CriterionResult) -> bool:
    """Whether the build error is all there is to say about this criterion: it points at no place of its own."""
    return bool(result.build_error) and not (criterion.status.earned or criterion.file)


def place(criterion: CriterionResult, lang: Lang) -> str:
    """The file and line, unless the message names the file already."""
    if not criterion.file or criterion.file in criterion.message:
        return ""
    line = f", {Text('line', 'ligne').pick(lang)} {criterion.line}" if criterion.line else ""
    return one_line(criterion.file) + line


def handed_in(result: SubmissionResult) -> str:
    return one_line(result.origin.handed_in or "").replace("T", " ", 1)


def remarks(result: SubmissionResult, lang: Lang, instructor: bool) -> list[str]:
    """What goes with a score: for a student, only that it was set by hand."""
    overrides = [(c.title, c.override) for c in checked(result) if c.override is not None]
    if result.override is not None:
        overrides.append((_THE_SCORE.pick(lang), result.override))
    if not instructor:
        return [words.BY_INSTRUCTOR.pick(lang)] if result.override is not None else []
    origin = result.origin
    facts = {
        _HANDED_IN: handed_in(result),
        _LATE: origin.late,
        _ENTRY: origin.entry and f"{origin.entry} ({origin.layout})",
        _ID: origin.lms_id,
        _EMAIL: origin.email,
        _LANGUAGE: result.language,
    }
    return [
        *(one_line(text.pick(lang).format(value=value)) for text, value in facts.items() if value),
        *(visible(_OVERRIDE.pick(lang).format(what=what, comment=comment)) for what, comment in overrides),
        *map(visible, result.notes),
    ]


def _by_cause(criteria: Iterable[CriterionResult]) -> list[Problem]:
    groups: list[list[CriterionResult]] = []
    for criterion in criteria:
        for group in groups:
            if any(_same_cause(criterion, other) for other in group):
                group.append(criterion)
                break
        else:
            groups.append([criterion])
    return [tuple(group) for group in groups]


def _same_cause(a: CriterionResult, b: CriterionResult) -> bool:
    if a.mistake and b.mistake:
        return a.mistake == b.mistake
    return bool(a.message) and (a.message, a.lines, a.file, a.line) == (b.message, b.lines, b.file, b.line)
