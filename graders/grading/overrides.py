"""Marks that the instructor sets by hand, in overrides.csv."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from graders.grading import names
from graders.grading.folder import ResultsFolder
from graders.grading.marks import marked, tidy
from graders.grading.reviews import decided
from graders.grading.sheet import Entry, Sheet
from graders.model.errors import BadInput
from graders.model.result import ClassResult, Column, CriterionResult, Standing, SubmissionResult
from graders.model.text import Lang, Text
from graders.model.verdict import Status
from graders.readers.table import number

_BAD_POINTS = Text(
    "the points must be a number from 0 to {most:g}, not '{written}'.",
    "les points doivent être un nombre de 0 à {most:g}, et non « {written} ».",
)
_UNCHECKED = Text(
    "Not checked. These points are its share of a score that was set by hand.",
    "Non vérifié. Ces points sont sa part d'une note fixée à la main.",
)
_NOBODY = Text("the student is missing.", "il manque le nom de l'étudiant.")
_TWICE = Text("line {line} already overrides this mark.", "la ligne {line} modifie déjà cette note.")


@dataclass(frozen=True)
class Override:
    student: str
    criterion: str | None  # None for the whole score
    points: float
    comment: str
    entry: Entry

    @property
    def key(self) -> str:
        """Stays the same until the row is edited."""
        facts = (self.student, self.criterion, float(self.points), self.comment)
        return hashlib.sha256(ascii(facts).encode()).hexdigest()[:32]


def sheet(folder: ResultsFolder) -> Sheet:
    return Sheet(folder.overrides, ("student", "criterion", "points"), ("comment",))


def read_overrides(folder: ResultsFolder, columns: Sequence[Column], students: Collection[str]) -> list[Override]:
    """BadInput lists every bad row. A row whose student is unknown is no error, since people leave a class."""
    found: dict[tuple[str, str | None], Override] = {}
    problems = []
    for entry in sheet(folder).read():
        try:
            override = parse(entry, columns, students)
        except BadInput as error:
            problems.append((entry, error.text))
            continue
        first = found.setdefault((override.student, override.criterion), override)
        if first.key != override.key:
            problems.append((entry, _TWICE.format(line=first.entry.line)))
    sheet(folder).refuse(problems)
    return list(found.values())


def parse(entry: Entry, columns: Sequence[Column], students: Collection[str]) -> Override:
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
    student = names.match(entry["student"], students) or entry["student"]
    return Override(student, criterion, tidy(points), entry["comment"], entry)


def overridden(result: SubmissionResult, overrides: Sequence[Override], graded: ClassResult) -> SubmissionResult:
    """The result under its student's overrides. That of the whole score has the last word."""
    by_criterion = {override.criterion: override for override in overrides}

    def criterion(old: CriterionResult) -> CriterionResult:
        if (override := by_criterion.get(old.id)) is None:
            return old
        return decided(old, _status(override.points, old.max_points), override.points, override.comment, graded.lang)

    if result.status is Standing.GRADED:
        result = marked(result, map(criterion, result.criteria))
    if whole := by_criterion.get(None):
        criteria = result.criteria or tuple(
            _share(column, whole, result.max_score, graded.lang) for column in graded.columns
        )
        result = replace(
            result, status=Standing.GRADED, score=whole.points, withheld=0, criteria=criteria, override=whole.comment
        )
    return result


def _share(column: Column, whole: Override, max_score: float, lang: Lang) -> CriterionResult:
    """A graded submission lists every criterion, even if only its instructor has marked it."""
    points = 0 if column.extra or not max_score else tidy(whole.points * column.max_points / max_score)
    status, message = _status(points, column.max_points), _UNCHECKED.pick(lang)
    return CriterionResult(**vars(column), status=status, points=points, message=message, override=whole.comment)


def _status(points: float, most: float) -> Status:
    return Status.PASSED if points >= most else Status.PARTIAL if points else Status.FAILED
