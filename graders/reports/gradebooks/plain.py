"""grades.csv: a row a student, a column a criterion."""

from graders.model.result import ClassResult, Standing, SubmissionResult
from graders.model.text import Lang
from graders.model.verdict import Status
from graders.reports.feedback import checked
from graders.reports.gradebooks.cells import Cell, csv_bytes

_BEFORE = ("student", "status", "score", "max_score", "extra")
_AFTER = ("to_review", "lms_id", "email", "handed_in", "late", "comment")


def grades_csv(result: ClassResult, locale: Lang | None = None) -> bytes:
    """In a French locale, Excel wants semicolons and decimal commas. By default the locale is the run's language."""
    criteria = [f"{column.id} (criterion)" if column.id in _BEFORE + _AFTER else column.id for column in result.columns]
    rows: list[list[Cell]] = [[*_BEFORE, *criteria, *_AFTER]]
    rows += [_row(result, submission) for submission in result.submissions]
    return csv_bytes(rows, ";", ",") if (locale or result.lang) == "fr" else csv_bytes(rows)


def _row(result: ClassResult, submission: SubmissionResult) -> list[Cell]:
    origin = submission.origin
    points = {criterion.id: criterion.points for criterion in checked(submission)}
    graded = submission.status is Standing.GRADED
    return [
        submission.student,
        submission.status.value,
        submission.score,
        submission.max_score,
        submission.extra if graded else None,
        *(points.get(column.id) for column in result.columns),
        sum(criterion.status is Status.REVIEW for criterion in checked(submission)) if graded else None,
        origin.lms_id,
        origin.email,
        origin.handed_in and origin.handed_in.replace("T", " "),
        None if origin.late is None else "yes" if origin.late else "no",
        submission.override or submission.reason,
    ]
