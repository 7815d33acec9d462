"""What every LMS export has in common: who gets which mark, and what the instructor must be told."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from graders.intake.matching import Person, match
from graders.model.result import ClassResult, SubmissionResult
from graders.model.text import Lang, tr
from graders.reports.feedback import is_doubt
from graders.reports.words import number

_NAMES_SHOWN = 20
_PROVISIONAL = tr("Provisional, exported without the points withheld until `grade review` settles them")


@dataclass(frozen=True)
class Export:
    data: bytes
    count: int  # of the grades or pages in it
    notes: tuple[str, ...] = ()  # for the instructor, before they upload it


def mark(submission: SubmissionResult, maximum: float | None, extra: bool) -> float | None:
    """The score out of the LMS's maximum, which extra credit may pass. None while there is no score to give."""
    if submission.score is None or submission.unmarked:
        return None
    earned = submission.score + (submission.extra if extra else 0)
    return round(earned * maximum / submission.max_score if maximum and submission.max_score else earned, 2)


def submissions_of(people: Sequence[Person], result: ClassResult) -> dict[int, SubmissionResult]:
    """Each person's submission, by the person's index. A person who matches none is left out."""
    by_name = {submission.student: submission for submission in result.submissions}
    pairs = match(people, {student: submission.origin for student, submission in by_name.items()})
    return {index: by_name[student] for index, student in pairs.items()}


def listing(what: str, names: Iterable[str]) -> list[str]:
    """One note, or none when there is nobody to name."""
    found = list(names)
    more = f" and {len(found) - _NAMES_SHOWN} more" if len(found) > _NAMES_SHOWN else ""
    return [f"{what} ({len(found)}): {'; '.join(found[:_NAMES_SHOWN])}{more}"] if found else []


def unmatched(people: Sequence[Person], found: dict[int, SubmissionResult], result: ClassResult) -> list[str]:
    placed = {submission.student for submission in found.values()}
    return [
        *listing(
            "NOT EXPORTED, since no single row is theirs",
            (s.student for s in result.submissions if s.score is not None and s.student not in placed),
        ),
        *listing(
            "Rows that match no submission, given no grade",
            (person.name for index, person in enumerate(people) if person.name and index not in found),
        ),
    ]


def cautions(submissions: Iterable[SubmissionResult], maximum: float | None, lang: Lang) -> list[str]:
    """What is worth knowing about the submissions that have a place in the export."""
    placed = list({submission.student: submission for submission in submissions}.values())
    scored = [submission for submission in placed if submission.score is not None and not submission.unmarked]
    notes = []
    if scored and maximum and maximum != scored[0].max_score:
        notes.append(f"Scores out of {number(scored[0].max_score, 'en')} were scaled to {number(maximum, 'en')}.")
    return [
        *notes,
        *listing("No score, so given no grade", (s.student for s in placed if s.score is None)),
        *listing(_PROVISIONAL.pick(lang), (s.student for s in scored if s.withheld)),
        *listing(
            "Points awarded for now, until `grade review` settles them",
            (s.student for s in scored if any(map(is_doubt, s.criteria))),
        ),
        *listing("Not yet marked by hand, so given no grade", (s.student for s in placed if s.unmarked)),
        *listing("Markers disagree, and the earlier decision is exported", (s.student for s in scored if s.disputed)),
        *listing("Marked by hand before the submission changed", (s.student for s in scored if s.stale_override)),
        *listing("Late, with no penalty applied", (s.student for s in scored if s.origin.late and not s.lateness)),
        *listing(
            "No hand-in time, so no late penalty", (s.student for s in scored if s.lateness and s.lateness.unknown)
        ),
        *listing("A late penalty is taken off", (s.student for s in scored if s.lateness and s.lateness.penalty)),
    ]
