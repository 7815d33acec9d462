"""Working out the exercise and the files from what was typed, and from where the user stands."""

import os
import re
from contextlib import suppress
from pathlib import Path

from graders.cli._output import fall_back_on
from graders.intake import holds_work, is_starter, read_submission
from graders.languages import source_suffixes
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import tr
from graders.spec import find_course, find_exercise, list_exercises, load, load_rules

CLASSES = "student_submissions"

_WHICH_EXERCISE = tr("Which exercise is this? Name it, as in `grade {command} {example}`. The exercises are: {names}.")
_NO_EXERCISES = tr("There is no exercise here. Go to the course's folder, or name it with --course.")
_WHOLE_CLASS = tr("This folder holds a whole class. Name one student's folder, or use `grade run`.")
_WHICH_FILES = tr("There is no program in {folder}. Go to its folder, or name it: `grade {command} {exercise} FILE`.")
_NO_PATH = tr("{path}: there is no such file or folder.")


def locate(command: str, name: str | None, path: Path | None, course: Path | None) -> tuple[Exercise, Path]:
    """Either argument may be missing, and a lone one may be a path."""
    here = Path.cwd()
    found = find_course(course, here)
    folder = None
    if name is not None:
        if found is None and path is not None:
            found = find_course(None, path)
        try:
            folder = find_exercise(name, found)
        except BadInput:
            if path is not None or not (os.path.exists(name) or Path(name).suffix):  # noqa: PTH110 (never raises)
                raise
            path = Path(name)
    if path is not None and not os.path.exists(path):  # noqa: PTH110
        with suppress(BadInput):
            fall_back_on(load(folder or _exercise_of(command, here, found, None)).spec.lang)
        raise BadInput(_NO_PATH.format(path=path))
    if folder is None:
        start = (path or here).resolve()
        folder = _exercise_of(command, start, find_course(course, start) or found, path)
    exercise = load_to_grade(folder)
    fall_back_on(exercise.spec.lang)
    if path is not None and path.resolve() in (exercise.course / CLASSES, exercise.course / CLASSES / exercise.id):
        raise BadInput(_WHOLE_CLASS)
    return exercise, path or _files_near(command, here, exercise)


def load_to_grade(folder: Path) -> Exercise:
    exercise = load(folder)
    load_rules(exercise)  # one that fails on import is a bad spec, to be refused before anyone is graded
    return exercise


def exercise_folders(course: Path | None) -> list[Path]:
    if folders := list_exercises(course):
        return folders
    raise BadInput(_NO_EXERCISES)


def _exercise_of(command: str, start: Path, course: Path | None, typed: Path | None) -> Path:
    folders = {folder.name: folder for folder in exercise_folders(course)}
    if course and len(folders) == 1:
        return next(iter(folders.values()))
    for place in (start, *start.parents):
        if place.parent.name in (CLASSES, "exercises", "reference") and place.name in folders:
            return folders[place.name]
    # The surest sign first: a file named like a starter, then a folder named like the exercise.
    files = [start] if start.is_file() else [*start.glob("*.*"), *start.glob("src/*.*")]
    names = {_bare(file.stem) for file in files}
    for fitting in (
        [folder for folder in folders.values() if names & _own_names(folder)],
        [folder for folder in folders.values() if _bare(folder.name) in map(_bare, start.parts[-2:])],
    ):
        if len(fitting) == 1:
            return fitting[0]
    example = f"{next(iter(folders))} {typed or ''}".strip()
    raise BadInput(_WHICH_EXERCISE.format(command=command, example=example, names=", ".join(folders)))


def _own_names(folder: Path) -> set[str]:
    starters = (file.stem for file in folder.glob("starter/*/**/*.*"))
    return {_bare(folder.name), *map(_bare, starters)} - {"main", "readme", ""}


def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _files_near(command: str, here: Path, exercise: Exercise) -> Path:
    for place in (here, *here.parents):
        if place.parent.parent.name == CLASSES:
            return place
    if CLASSES in (here.name, here.parent.name):
        raise BadInput(_WHOLE_CLASS)
    suffixes = source_suffixes(exercise.spec)
    if here not in (exercise.folder, exercise.folder / "starter"):
        # Among other programs, the one that is named like the exercise is meant. It brings along what it uses.
        names = _own_names(exercise.folder)
        sources = [file for file in sorted(here.iterdir()) if file.name.lower().endswith(suffixes)]
        named = [file for file in sources if _bare(file.stem) in names]
        worked_on = [
            file for file in named if not (file.is_file() and is_starter(file.read_bytes(), exercise.starters))
        ]
        if (
            named
            and not worked_on
            and holds_work(read_submission(here, suffixes, exercise.starters), suffixes, exercise.starters)
        ):
            return here
        named = worked_on or named
        if len(named) == 1 and len(sources) > 1:
            return named[0]
        if named:
            return here if len({file.suffix for file in named}) == 1 else max(named, key=_last_saved)
        if (here / exercise.id).is_dir() and here / exercise.id != exercise.folder:
            return here / exercise.id
        if not read_submission(here, suffixes).unusable or (sources and here != exercise.course):
            return here
    # In a kit, the starter may have been edited where it stands.
    if exercise.recordings and exercise.starters and here.is_relative_to(exercise.course):
        return max((exercise.folder / "starter" / language for language in exercise.starters), key=_last_saved)
    raise BadInput(_WHICH_FILES.format(folder=here, command=command, exercise=exercise.id))


def _last_saved(path: Path) -> float:
    return max(file.stat().st_mtime for file in (path, *path.rglob("*")) if file.is_file())
