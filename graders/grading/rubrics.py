"""Manual criteria: what the markers picked from each rubric, as points and words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from graders.grading.journal import DEDUCTION, RUBRIC, Change, Decision, Journal
from graders.grading.marks import marked, status_for, tidy
from graders.model.errors import BadInput
from graders.model.result import Column, CriterionResult, Item, LineComment, Standing, SubmissionResult
from graders.model.text import Lang, tr
from graders.model.verdict import Status
from graders.readers.table import number

_UNMARKED = tr("This is marked by hand, and has not been marked yet.")
_BAD_DEDUCTION = tr("A deduction must be a number from 0 to {most:g}, not '{written}'.")
_NO_ITEM = tr("The rubric of '{criterion}' has no item '{item}'.")


def with_deductions(column: Column, journal: Journal) -> Column:
    """The rubric as the markers changed it. A change lapses when the spec gives the item other points."""

    def item(old: Item) -> Item:
        changed = journal.standing((DEDUCTION, column.id, old.id))
        if changed is None or number(changed["was"]) != old.deduct:
            return old
        return replace(old, deduct=tidy(number(changed["deduct"]) or 0))

    return replace(column, rubric=tuple(map(item, column.rubric)))


def deduction(column: Column, item: str, written: str) -> Change:
    """`column` is as the spec has it."""
    points, [old] = number(written.strip().lstrip("-−")), _items(column, [item])
    if points is None or points > column.max_points:
        raise BadInput(_BAD_DEDUCTION.format(most=column.max_points, written=written))
    return Change((DEDUCTION, column.id, item), {"deduct": str(tidy(points)), "was": str(old.deduct)})


def marking(result: SubmissionResult, column: Column, items: Iterable[str], to_student: str = "") -> Change:
    picked = " ".join(sorted(item.id for item in _items(column, items)))
    value = {"marked": "yes", "items": picked, "to_student": to_student.strip()}
    return Change((RUBRIC, result.student, column.id), value, result.digest)


def _items(column: Column, ids: Iterable[str]) -> list[Item]:
    known = {item.id: item for item in column.rubric}
    try:
        return [known[id] for id in dict.fromkeys(ids)]
    except KeyError as error:
        raise BadInput(_NO_ITEM.format(criterion=column.id, item=error.args[0])) from None


def with_manual(result: SubmissionResult, columns: Sequence[Column], journal: Journal, lang: Lang) -> SubmissionResult:
    """The grader's result, with the manual criteria after its own."""
    if not (manual := [column for column in columns if column.manual]):
        return result
    result = replace(result, max_score=tidy(result.max_score + sum(c.max_points for c in manual if not c.extra)))
    if result.status is not Standing.GRADED:
        return result
    added = (_criterion(column, journal.standing((RUBRIC, result.student, column.id)), lang) for column in manual)
    return marked(result, (*result.criteria, *added))


def _criterion(column: Column, decision: Decision | None, lang: Lang) -> CriterionResult:
    blank = column.criterion(Status.REVIEW, 0)
    ids = decision["items"].split() if decision else []
    picked = tuple(item for item in column.rubric if item.id in ids)
    # With an item that has left the rubric, the marker's verdict is no longer known.
    if decision is None or len(picked) < len(ids):
        return replace(blank, untested=True, message=_UNMARKED.pick(lang))
    points = tidy(max(column.max_points - sum(item.deduct for item in picked), 0))
    status = status_for(points, column.max_points)
    return replace(
        blank, status=status, points=points, picked=picked, to_student=decision["to_student"], author=decision.author
    )


def line_comment(decision: Decision) -> LineComment:
    line = int(number(decision["line"]) or 1)
    return LineComment(decision.subject[2], decision["file"], line, decision["code"], decision["text"], decision.author)
