"""grades.csv, and the writing of any CSV so that text stays text and numbers stay numbers."""

import re
from collections.abc import Iterable, Sequence

from graders.grading.reviews import is_open
from graders.model.result import ClassResult, Standing, SubmissionResult
from graders.model.text import Lang
from graders.readers.table import number
from graders.reports import words
from graders.reports.feedback import checked
from graders.reports.safe import visible

Cell = str | float | None

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")  # a NUL ends the file for some readers
_BEFORE = ("student", "status", "score", "max_score", "extra")
_AFTER = ("to_review", "lms_id", "email", "handed_in", "late", "comment")
_LAST = ("provisional", "withheld")  # at the end, so that no column that a formula may point at moves
_LATE = ("raw_score", "late_penalty", "grace_days")  # only for an exercise with a due date


def grades_csv(result: ClassResult, locale: Lang | None = None) -> bytes:
    """A row a student, a column a criterion. The locale, by default the run's, decides the separators."""
    criteria = [f"{column.id} (criterion)" if column.id in _BEFORE + _AFTER else column.id for column in result.columns]
    timed = any(submission.lateness for submission in result.submissions)
    last = [f"{name} (score)" if name in criteria else name for name in _LAST + _LATE * timed]
    rows: list[list[Cell]] = [[*_BEFORE, *criteria, *_AFTER, *last]]
    rows += [_row(result, submission) + _late_cells(submission) * timed for submission in result.submissions]
    return csv_bytes(rows, locale or result.lang)


def _row(result: ClassResult, submission: SubmissionResult) -> list[Cell]:
    origin = submission.origin
    points = {criterion.id: criterion.points for criterion in checked(submission) if not criterion.untested}
    graded = submission.status is Standing.GRADED
    late = submission.lateness.minutes > 0 if submission.lateness and not submission.lateness.unknown else origin.late
    return [
        submission.student,
        submission.status.value,
        None if submission.unmarked else submission.score,
        submission.max_score,
        submission.extra if graded else None,
        *(points.get(column.id) for column in result.columns),
        sum(is_open(submission, criterion) for criterion in checked(submission)) if graded else None,
        origin.lms_id,
        origin.email,
        origin.handed_in and origin.handed_in.replace("T", " "),
        None if late is None else "yes" if late else "no",
        submission.override or submission.reason,
        ("yes" if submission.withheld else "no") if graded else None,
        submission.withheld if graded else None,
    ]


def _late_cells(submission: SubmissionResult) -> list[Cell]:
    if (late := submission.lateness) is None or submission.unmarked:
        return [None] * len(_LATE)
    return [late.raw_score, None, None] if late.unknown else [late.raw_score, late.penalty, late.grace_days]


def csv_bytes(rows: Iterable[Sequence[Cell]], locale: Lang = "en") -> bytes:
    """A CSV in the locale's separators. Excel needs its BOM to read UTF-8, and Moodle and Canvas accept one."""
    separator = ";" if locale == "fr" else ","
    lines = (separator.join(_cell(cell, locale) for cell in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig", "replace")


def _cell(cell: Cell, locale: Lang) -> str:
    if cell is None or cell == "":
        return ""
    if not isinstance(cell, str):
        return words.number(cell, locale)
    cell = _CONTROL.sub(lambda found: visible(found[0]), cell)
    # Moodle writes a lone `-` for a date that is not set, and wants it back.
    if _FORMULA.match(cell) and cell != "-" and number(cell.removeprefix("-")) is None:
        cell = "'" + cell
    return '"' + cell.replace('"', '""') + '"'
