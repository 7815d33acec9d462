"""Which classes `grade run` grades, and who is in them."""

from pathlib import Path
from typing import NamedTuple

from graders.cli._locate import exercise_folders, load_to_grade
from graders.cli._output import complain
from graders.cli._work import CLASSES
from graders.grading.deadlines import by_due_date
from graders.grading.folder import STATE
from graders.intake import Handin
from graders.intake.roster import read_roster, with_roster
from graders.intake.scanning import scan
from graders.languages import source_suffixes
from graders.model.course import Course
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import tr
from graders.spec import find_course, find_exercise, list_exercises
from graders.spec.course import is_bundled
from graders.spec.term import load_course

_NO_CLASS = tr("There is no {path}. Name the folder or the archive of submissions: `grade run {exercise} SOURCE`.")
_NO_CLASSES = tr("No exercise has a folder in {path}. Name one and its submissions: `grade run EXERCISE SOURCE`.")
_SKIPPED = tr("Skipped, with no submissions: {names}.")
_NO_SUCH_EXERCISE = tr("Skipped in {path}, since no exercise has that name: {names}.")
_EMPTY = tr("There is no submission in {path}.")
_AMONG = tr("Results in {out} would be mixed with the submissions. Choose another folder with --out.")


class Classes(NamedTuple):
    ready: list[tuple[Exercise, Path]]  # each exercise to grade, and where its submissions are
    refused: list[str]  # exercises that have submissions and a bad spec, whose problems have been told


def classes(name: str | None, source: Path | None, course: Path | None) -> Classes:
    course = find_course(course, Path.cwd())
    home = (course or Path.cwd()) / CLASSES
    if name is None:
        return _every_class(course, home)
    exercise = load_to_grade(find_exercise(name, course or (find_course(None, source) if source else None)))
    users, beside = home / exercise.id, exercise.course / CLASSES / exercise.id
    # Beside an exercise that comes with the grader there are only example students.
    usual = (users, beside) if is_bundled(exercise.folder) else (beside, users)
    if source := source or next(filter(Path.exists, usual), None):
        return Classes([(exercise, source)], [])
    raise BadInput(_NO_CLASS.format(path=users, exercise=name))


def _every_class(course: Path | None, home: Path) -> Classes:
    own = {folder.name: folder for folder in list_exercises(course)}
    known = {folder.name: folder for folder in list_exercises(None)} | own
    handed_in = sorted(folder.name for folder in home.glob("[!.]*") if folder.is_dir() and any(folder.glob("[!.]*")))
    if unknown := [name for name in handed_in if name not in known]:
        complain(_NO_SUCH_EXERCISE.format(path=home, names=", ".join(unknown)))
    if unknown == handed_in:
        exercise_folders(course)  # a course with no exercise at all has an error of its own
        raise BadInput(_NO_CLASSES.format(path=home))
    if skipped := [name for name in own if name not in handed_in]:
        complain(_SKIPPED.format(names=", ".join(skipped)))
    found = Classes([], [])
    for name in filter(known.__contains__, handed_in):
        try:
            found.ready.append((load_to_grade(known[name]), home / name))
        except BadInput as error:
            complain(error.text)
            found.refused.append(name)
    # Grace days are spent in the order of the due dates.
    order = by_due_date(load_course(home.parent) or Course())
    found.ready.sort(key=lambda pair: order.index(pair[0].id) if pair[0].id in order else len(order))
    return found


def home_of(exercise: Exercise, course: Path | None) -> Path:
    """Where course.yaml is or would be. An exercise that comes with the grader takes the user's."""
    return (find_course(course, Path.cwd()) or Path.cwd()) if is_bundled(exercise.folder) else exercise.course


def handins_of(exercise: Exercise, source: Path, out: Path, roster: Path | None) -> list[Handin]:
    ours = _results_inside(source.resolve(), out)
    handins = [h for h in scan(source, source_suffixes(exercise.spec)) if not ours or h.origin.entry != ours]
    if roster:
        handins = with_roster(handins, read_roster(roster))
    if not handins:
        complain(_EMPTY.format(path=source))
    return handins


def _results_inside(source: Path, out: Path) -> str | None:
    """The name of the folder in the source that holds results, and so is no student's. It may hold nothing else."""
    if not out.resolve().is_relative_to(source):
        return None
    parts = out.resolve().relative_to(source).parts
    if not parts or not _only_results(source / parts[0]):
        raise BadInput(_AMONG.format(out=out))
    return parts[0]


def _only_results(folder: Path) -> bool:
    if not folder.exists() or (folder / STATE).is_dir():
        return True
    return folder.is_dir() and all(map(_only_results, folder.glob("[!.]*")))
