"""Gradescope's results.json, for one submission."""

from typing import Any, Literal

from graders.model.result import CriterionResult, Standing, SubmissionResult
from graders.model.text import Lang
from graders.reports import words
from graders.reports.feedback import feedback, lost_to_build, remarks
from graders.reports.safe import one_line, visible
from graders.reports.terminal import plain_feedback

Visibility = Literal["hidden", "after_due_date", "after_published", "visible"]


def gradescope_results(result: SubmissionResult, lang: Lang, hidden: Visibility = "after_published") -> dict[str, Any]:
    """`hidden` says when students see hidden criteria. Their sessions are included only if that is never."""
    # The default format of the top-level output is HTML.
    page: dict[str, Any] = {"output": _output(result, lang), "output_format": "text", "stdout_visibility": "hidden"}
    if result.status is Standing.NOT_GRADED:
        return page  # with neither score nor tests, Gradescope records a failed run, not a mark
    if result.score is None:
        return page | {"score": 0}  # or the student would be told of a failed run, not of what to hand in
    # Worth 0 of 0, a missed extra could only show as passed or as failed, so the output names it instead.
    tests = [_test(result, c, lang, hidden) for c in result.criteria if words.look(c) != words.MISSED]
    return page | {"score": result.score + result.extra, "tests": tests}


def _output(result: SubmissionResult, lang: Lang) -> str:
    told = feedback(result)
    parts = [*remarks(result, lang, instructor=False), result.reason]
    if result.status is Standing.NOT_GRADED:
        parts.append(words.NOT_YOUR_FAULT.pick(lang))
    if result.build_error:
        parts.append(result.build_error)
    elif told.failures:
        parts.append(f"{words.MEND_FIRST.pick(lang)} — {told.failures[0][0].title}")
    parts += result.advice
    parts += (f"{words.EXTRA.pick(lang)} — {c.title}" for (c,) in told.extras if words.look(c) == words.MISSED)
    return visible("\n\n".join(filter(None, parts)))


def _test(result: SubmissionResult, criterion: CriterionResult, lang: Lang, hidden: Visibility) -> dict[str, Any]:
    if lost_to_build(result, criterion):
        output = words.DOES_NOT_BUILD.pick(lang)
    else:
        output = plain_feedback(result, criterion, lang, instructor=criterion.hidden and hidden == "hidden")
    return {
        "name": one_line(criterion.title),
        "name_format": "text",
        "score": criterion.points,
        "max_score": 0 if criterion.extra else criterion.max_points,
        "status": "passed" if criterion.status.earned or criterion.extra else "failed",
        "output": output,
        "output_format": "text",
        "visibility": hidden if criterion.hidden else "visible",
    }
