"""A fault of ours in showing one submission must not cost the others their reports."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from graders.model.result import SubmissionResult
from graders.model.text import Lang, tr
from graders.reports.feedback import marks_only

T = TypeVar("T")
# Told of each submission that could not be shown in full. A report that is given none lets the error through.
OnFailure = Callable[[SubmissionResult, Exception], object] | None

_MARKS_ONLY = tr("The details could not be shown, through a fault of the grader. The marks are not affected.")


def render_or_marks(
    render: Callable[[SubmissionResult], T], result: SubmissionResult, lang: Lang, on_failure: OnFailure
) -> T:
    """The submission rendered; failing that, its marks rendered with none of its output or source."""
    try:
        return render(result)
    except Exception as error:
        if on_failure is None:
            raise
        on_failure(result, error)
    # The error is left out, since it might quote a hidden session.
    criteria = tuple(map(marks_only, result.criteria))
    return render(replace(result, criteria=criteria, sources=(), notes=(), advice=(_MARKS_ONLY.pick(lang),)))
