"""Which classes `grade run` grades, and who is in them."""

from pathlib import Path

from graders.cli._locate import CLASSES, exercise_folders, load_to_grade
from graders.cli._output import complain
from graders.grading.folder import STATE
from graders.intake import Handin
from graders.intake.roster import read_roster, with_roster
from graders.intake.scanning import scan
from graders.languages import source_suffixes
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import Text
from graders.spec import find_course, find_exercise

_NO_CLASS = Text(
    "There is no {path}. Name the folder or the archive of submissions: `grade run {exercise} SOURCE`.",
    "{path} n'existe pas. Indiquez le dossier ou l'archive des rendus : `grade run {exercise} SOURCE`.",
)
_NO_CLASSES = Text(
    "No exercise has a folder in {path}. Name one and its submissions: `grade run EXERCISE SOURCE`.",
    "Aucun exercice n'a de dossier dans {path}. Nommez-en un et ses rendus : `grade run EXERCICE SOURCE`.",
)
_SKIPPED = Text("Skipped, with no submissions: {names}.", "Ignorés, faute de rendus : {names}.")
_EMPTY = Text("There is no submission in {path}.", "Il n'y a aucun rendu dans {path}.")
_AMONG = Text(
    "Results in {out} would be mixed with the submissions. Choose another folder with --out.",
    "Dans {out}, les résultats seraient mêlés aux rendus. Choisissez un autre dossier avec --out.",
)


def classes(name: str | None, source: Path | None, course: Path | None) -> list[tuple[Exercise, Path]]:
    """Each exercise to grade, and where its submissions are."""
    course = find_course(course, Path.cwd())
    home = (course or Path.cwd()) / CLASSES
    if name is not None:
        exercise = load_to_grade(find_exercise(name, course or (find_course(None, source) if source else None)))
        usual = (home / exercise.id, exercise.course / CLASSES / exercise.id)
        if source := source or next(filter(Path.exists, reversed(usual)), None):
            return [(exercise, source)]
        raise BadInput(_NO_CLASS.format(path=usual[0], exercise=name))

    folders = exercise_folders(course)
    skipped = [folder for folder in folders if not any((home / folder.name).glob("[!.]*"))]
    if skipped == folders:
        raise BadInput(_NO_CLASSES.format(path=home))
    if skipped:
        complain(_SKIPPED.format(names=", ".join(folder.name for folder in skipped)))
    return [(load_to_grade(folder), home / folder.name) for folder in folders if folder not in skipped]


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
