"""Marks that the instructor sets by hand, in overrides.csv."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from graders.grading import names
from graders.grading.folder import ResultsFolder
from graders.grading.journal import OVERRIDE, Change, Decision
from graders.grading.marks import marked, status_for, tidy
from graders.grading.mirror import Mirror, Row, filled
from graders.grading.reviews import decided
from graders.grading.sheet import SPLIT_NUMBER, Entry, Sheet
from graders.model.errors import BadInput
from graders.model.result import Column, CriterionResult, Standing, SubmissionResult
from graders.model.submission import Origin, stable_hash
from graders.model.text import Lang, Text, tr
from graders.readers.table import number

_BAD_POINTS = tr("the points must be a number from 0 to {most:g}, not '{written}'.")
_UNCHECKED = tr("Not checked. These points are its share of a score that was set by hand.")
_NOBODY = tr("the student is missing.")
_TWICE = tr("line {line} already overrides this mark.")

_NO_CRITERIA = tr("{student}'s submission was not marked, so only its whole score can be set: leave out --criterion.")


def sheet(folder: ResultsFolder) -> Sheet:
    return Sheet(folder.overrides, ("student", "criterion", "points"), ("comment",), ("to_student", "author"))


def mirror(
    folder: ResultsFolder, columns: Sequence[Column], students: Mapping[str, Origin], about: Callable[[Row], str]
) -> Mirror:
    def doubt(row: Row) -> Text | None:
        written = row.entry.split_number("points")
        return SPLIT_NUMBER.format(written=written) if written else None

    key = ("student", "criterion")
    return Mirror(sheet(folder), OVERRIDE, key, lambda entry: parse(entry, columns, students), _TWICE, doubt, about)


def parse(entry: Entry, columns: Sequence[Column], students: Mapping[str, Origin]) -> Row:
    """A student who is unknown is no error, since people leave a class."""
    if not entry["student"]:
        raise BadInput(_NOBODY)
    worth = {column.id: column.max_points for column in columns}
    criterion = names.match(entry["criterion"], worth)
    if entry["criterion"] and criterion is None:
        raise BadInput(names.no_criterion(entry["criterion"], worth))
    most = worth[criterion] if criterion else tidy(sum(column.max_points for column in columns if not column.extra))
    points = number(entry["points"])
    if points is None or points > most:
        raise BadInput(_BAD_POINTS.format(most=most, written=entry["points"]))
    student = names.student(entry["student"], students) or entry["student"]
    value = filled({"points": str(tidy(points)), "comment": entry["comment"], "to_student": entry["to_student"]})
    return Row((OVERRIDE, student, criterion or ""), value, entry)


def override(
    result: SubmissionResult, columns: Sequence[Column], criterion: str, points: str, comment: str, to_student: str = ""
) -> Change:
    """`result` is the grader's own, and `criterion` is empty for the whole score."""
    cells = {"student": result.student, "criterion": criterion, "points": points, "comment": comment}
    row = parse(Entry(0, cells | {"to_student": to_student}), columns, {result.student: result.origin})
    if criterion and result.status is not Standing.GRADED:
        raise BadInput(_NO_CRITERIA.format(student=result.student))
    return Change(row.subject, row.value, result.digest)


def pin_key(row: Row) -> str:
    """How version 0.1 named a row in pins.json."""
    facts = (row.subject[1], row.subject[2] or None, float(row.value["points"]), row.entry["comment"])
    return stable_hash(facts)[:32]


def overridden(
    result: SubmissionResult, overrides: Sequence[Decision], columns: Sequence[Column], lang: Lang
) -> SubmissionResult:
    """The result under its student's overrides. That of the whole score has the last word."""
    by_criterion = {decision.subject[2]: decision for decision in overrides}

    def criterion(old: CriterionResult) -> CriterionResult:
        if (decision := by_criterion.get(old.id)) is None:
            return old
        return decided(old, status_for(_points(decision), old.max_points), _points(decision), decision, lang)

    if result.status is Standing.GRADED and overrides:
        result = marked(result, map(criterion, result.criteria))
    if whole := by_criterion.get(""):
        criteria = result.criteria or tuple(_share(column, whole, result.max_score, lang) for column in columns)
        result = replace(result, status=Standing.GRADED, score=_points(whole), withheld=0, criteria=criteria)
        result = replace(result, override=whole["comment"], to_student=whole["to_student"], author=whole.author)
    return result


def _points(decision: Decision) -> float:
    return tidy(number(decision["points"]) or 0)


def _share(column: Column, whole: Decision, max_score: float, lang: Lang) -> CriterionResult:
    """A graded submission lists every criterion, even if only its instructor has marked it."""
    points = 0 if column.extra or not max_score else tidy(_points(whole) * column.max_points / max_score)
    criterion = column.criterion(status_for(points, column.max_points), points)
    return replace(criterion, message=_UNCHECKED.pick(lang), override=whole["comment"])
