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
    output = _output(result, lang, hidden)
    page: dict[str, Any] = {"output": output, "output_format": "text", "stdout_visibility": "hidden"}
    if result.status is Standing.NOT_GRADED:
        return page  # with neither score nor tests, Gradescope records a failed run, not a mark
    if result.score is None:
        return page | {"score": 0}  # or the student would be told of a failed run, not of what to hand in
    tests = [_test(result, c, lang, hidden) for c in result.criteria if not _is_unearned_extra(c)]
    return page | {"score": result.score + result.extra, "tests": tests}


def _is_unearned_extra(criterion: CriterionResult) -> bool:
    """Worth 0 of 0, it could only show as passed or as failed, so the output names it instead."""
    return criterion.extra and words.look(criterion) in (words.MISSED, words.UNTESTED)


def _output(result: SubmissionResult, lang: Lang, hidden: Visibility) -> str:
    told = feedback(result, lang)
    # Students read this at once, so it must not give away the verdict of a test that they cannot see yet.
    unseen = [c for c in told.criteria if c.hidden and c.untested and not c.extra and hidden != "visible"]
    withheld = max(round(result.withheld - sum(c.max_points for c in unseen), 2), 0)
    parts = [words.graded_files(result, lang), words.withheld(withheld, lang)]
    parts += [*remarks(result, lang, instructor=False), result.reason or ""]
    if result.status is Standing.NOT_GRADED:
        parts.append(words.NOT_YOUR_FAULT.pick(lang))
    if result.build_error:
        parts.append(result.build_error)
    elif told.failures:
        parts.append(f"{words.MEND_FIRST.pick(lang)} — {told.failures[0][0].title}")
    parts += result.advice
    parts += (f"{words.EXTRA.pick(lang)} — {c.title}" for c in told.criteria if _is_unearned_extra(c) and not c.hidden)
    return visible("\n\n".join(filter(None, parts)))


def _test(result: SubmissionResult, criterion: CriterionResult, lang: Lang, hidden: Visibility) -> dict[str, Any]:
    if lost_to_build(result, criterion):
        output = words.DOES_NOT_BUILD.pick(lang)
    else:
        output = plain_feedback(result, criterion, lang, instructor=criterion.hidden and hidden == "hidden")
    if criterion.untested and criterion.hidden and result.withheld:  # the top-level output keeps quiet about it
        output += "\n\n" + words.withheld(result.withheld, lang)
    return {
        "name": one_line(criterion.title) + f" ({words.LOOKS[words.UNTESTED].pick(lang)})" * criterion.untested,
        "name_format": "text",
        "score": criterion.points,
        "max_score": 0 if criterion.extra else criterion.max_points,
        "status": "passed" if criterion.earned or criterion.extra else "failed",
        "output": output,
        "output_format": "text",
        "visibility": hidden if criterion.hidden else "visible",
    }
