"""One row a student over all the exercises of a term."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from graders.grading.deadlines import by_due_date, folder_of
from graders.grading.folder import ResultsFolder
from graders.grading.people import find_people
from graders.intake.matching import Person
from graders.model.course import Assignment, Course, Weighting
from graders.model.errors import BadInput
from graders.model.result import ClassResult, Standing, SubmissionResult
from graders.model.text import Text, tr
from graders.model.verdict import Status
from graders.spec.term import load_course, weightings

_NO_RESULTS = tr("Left out, since they have no results yet: {names}.")
_NOT_LISTED = tr("Left out, since course.yaml does not list them: {names}.")
_NOTHING = tr("No exercise with a weight above 0 has results, so there is no gradebook to make.")
_STRANGERS = tr("Not on the roster: {names}.")


@dataclass(frozen=True)
class TermExercise:
    id: str
    title: str
    max_score: float
    weight: float
    group: str | None


@dataclass(frozen=True)
class Cell:
    # Missing work counts as 0. Pending work has no score yet, so the student has no total.
    state: Literal["scored", "missing", "pending"]
    points: float = 0
    dropped: bool = False
    provisional: bool = False
    penalty: float = 0  # for lateness, already taken off


@dataclass(frozen=True)
class Line:
    person: Person
    cells: tuple[Cell, ...]
    groups: Mapping[str, float | None]  # out of 100
    total: float | None  # out of 100


@dataclass(frozen=True)
class Term:
    exercises: tuple[TermExercise, ...]
    groups: Mapping[str | None, Weighting]  # those that have results
    lines: tuple[Line, ...]
    notes: tuple[Text, ...]


def term_of(
    folders: Sequence[ResultsFolder],
    home: Path | None,
    results_of: Callable[[ResultsFolder], ClassResult],
    roster: Sequence[Person] = (),
    extra: bool = True,
) -> Term:
    """The term's gradebook. Unless course.yaml lists exercises, all that have results weigh the same."""
    course = (home and load_course(home)) or Course()
    present = dict.fromkeys(filter(None, (folder.exercise() for folder in folders)))
    listed = course.exercises or dict.fromkeys(present, Assignment())
    places = {name: folder_of(name, course, home or Path(), folders) for name in listed}
    # In the order in which grace days are spent.
    settled = {
        name: results_of(place) for name in dict.fromkeys([*by_due_date(course), *listed]) if (place := places[name])
    }
    classes = {name: settled[name] for name in listed if name in settled}
    exercises = tuple(
        TermExercise(name, results.title, _maximum(results), listed[name].weight, listed[name].group)
        for name, results in classes.items()
    )
    groups = {
        name: group
        for name, group in weightings(course).items()
        if any(exercise.group == name and _counts(exercise) for exercise in exercises)
    }
    if not any(group.weight for group in groups.values()):
        raise BadInput(_NOTHING)

    people, handed_in = _gather(list(classes.values()), roster)
    lines = tuple(
        _line(person, [_cell(own.get(index), extra) for own in handed_in], exercises, groups)
        for index, person in enumerate(people)
    )
    left_out = {
        _NO_RESULTS: [name for name in listed if name not in classes],
        _NOT_LISTED: [name for name in present if name not in listed],
        _STRANGERS: [person.name for person in people[len(roster) :]] if roster else [],
    }
    notes = tuple(text.format(names=", ".join(names)) for text, names in left_out.items() if names)
    return Term(exercises, groups, lines, notes)


def _maximum(results: ClassResult) -> float:
    return sum(column.max_points for column in results.columns if not column.extra)


def _counts(exercise: TermExercise) -> bool:
    return bool(exercise.weight and exercise.max_score)


def _gather(
    classes: Sequence[ClassResult], roster: Sequence[Person]
) -> tuple[list[Person], list[dict[int, SubmissionResult]]]:
    """Everyone, and for each exercise their results by their place among everyone."""
    people, handed_in = list(roster), []
    for results in classes:
        by_name = {result.student: result for result in results.submissions}
        pairs = find_people(people, {name: result.origin for name, result in by_name.items()})
        for index, name in pairs.items():
            known, origin = people[index].origin, by_name[name].origin
            known = origin if origin.layout == "canvas" and known.layout != "canvas" else known
            people[index] = replace(
                people[index], origin=replace(known, email=people[index].origin.email or origin.email)
            )
        placed = set(pairs.values())
        for name in (name for name in by_name if name not in placed):
            pairs[len(people)] = name
            people.append(Person(name, by_name[name].origin))
        handed_in.append({index: by_name[name] for index, name in pairs.items()})
    return people, handed_in


def _cell(result: SubmissionResult | None, extra: bool) -> Cell:
    if result is None:
        return Cell("missing")
    if result.score is None:
        absent = result.status is Standing.UNUSABLE and not result.origin.entry
        return Cell("missing" if absent or result.left_unscored else "pending")
    if result.unmarked:
        return Cell("pending")
    late = result.lateness
    doubts = any(criterion.status is Status.REVIEW and not criterion.extra for criterion in result.criteria)
    provisional = (doubts and result.override is None) or result.disputed or bool(late and late.unknown)
    return Cell(
        "scored", result.score + result.extra * extra, provisional=provisional, penalty=late.penalty if late else 0
    )


def _line(
    person: Person, cells: list[Cell], exercises: Sequence[TermExercise], groups: Mapping[str | None, Weighting]
) -> Line:
    def share(index: int) -> float:
        return cells[index].points / exercises[index].max_score

    means: dict[str | None, float | None] = {}
    for name, group in groups.items():
        own = [index for index, exercise in enumerate(exercises) if exercise.group == name and _counts(exercise)]
        if any(cells[index].state == "pending" for index in own):
            means[name] = None
            continue
        own.sort(key=lambda index: (share(index), -exercises[index].weight))
        dropped = min(group.drop_lowest, len(own) - 1)
        for index in own[:dropped]:
            cells[index] = replace(cells[index], dropped=True)
        weights = {index: exercises[index].weight for index in own[dropped:]}
        means[name] = 100 * sum(share(index) * weight for index, weight in weights.items()) / sum(weights.values())

    counted = {name: group.weight for name, group in groups.items() if group.weight}
    total = None
    if all(means[name] is not None for name in counted):
        total = round(sum((means[name] or 0) * weight for name, weight in counted.items()) / sum(counted.values()), 2)
    return Line(person, tuple(cells), {name: mean for name, mean in means.items() if name is not None}, total)
