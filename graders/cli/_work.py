"""Which files are the work, once the exercise is known."""

import re
from pathlib import Path

from graders.intake import holds_work, is_starter, read_submission
from graders.languages import source_suffixes
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import tr

CLASSES = "student_submissions"
_UNPACKING_SECONDS = 30

_WHICH_FILES = tr("There is no program in {folder}. Go to its folder, or name it: `grade {command} {exercise} FILE`.")
WHOLE_CLASS = tr("This folder holds a whole class. Name one student's folder, or use `grade run`.")


def own_names(folder: Path) -> set[str]:
    starters = (file.stem for file in folder.glob("starter/*/**/*.*"))
    return {bare(folder.name), *map(bare, starters)} - {"main", "readme", ""}


def bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def work_near(command: str, here: Path, exercise: Exercise, course: Path | None) -> Path:
    """`course` is the one around `here`."""
    for place in (here, *here.parents):
        if place.parent.parent.name == CLASSES:
            return place
    if CLASSES in (here.name, here.parent.name):
        raise BadInput(WHOLE_CLASS)
    if exercise.recordings and here.is_relative_to(exercise.course):
        work = work_in_kit(here, exercise)
    else:
        # What another exercise's kit holds is not meant for this one, unless it has its name.
        foreign = course != exercise.course and is_kit(course) and not named_like(here, [exercise.folder])
        work = None if foreign else _files_in(here, exercise)
        if work is None and exercise.recordings:
            work = work_in_kit(exercise.course, exercise)
    if work is None:
        raise BadInput(_WHICH_FILES.format(folder=here, command=command, exercise=exercise.id))
    return work


def work_in_kit(here: Path, exercise: Exercise) -> Path | None:
    """The nearest program from here up to the kit's own folder, whose exercises/ and reference/ are not the work."""
    kit = exercise.course
    places = [place for place in (here, *here.parents) if place.is_relative_to(kit)]
    if any(here.is_relative_to(kit / part) for part in ("exercises", "reference")):
        places = [kit]
    work = next(filter(None, (_files_in(place, exercise) for place in places)), None)
    # The starter may have been edited where it stands.
    starters = (exercise.folder / "starter" / language for language in exercise.starters)
    starter = max(starters, key=last_saved, default=None)
    unpacked = last_saved(exercise.folder / "recordings.json") + _UNPACKING_SECONDS
    if work is None or (starter and last_saved(starter) > max(unpacked, last_saved(work))):
        return starter
    return work


def _files_in(here: Path, exercise: Exercise) -> Path | None:
    if here in (exercise.folder, exercise.folder / "starter"):
        return None
    # Among other programs, the one that is named like the exercise is meant. It brings along what it uses.
    sources, names = sources_in(here, exercise), own_names(exercise.folder)
    named = [file for file in sources if bare(file.stem) in names]
    worked_on = [file for file in named if not (file.is_file() and is_starter(file.read_bytes(), exercise.starters))]
    if named and not worked_on and is_worked_on(here, exercise):
        return here
    named = worked_on or named
    if len(named) == 1 and len(sources) > 1:
        return named[0]
    if named:
        return here if len({file.suffix for file in named}) == 1 else max(named, key=last_saved)
    if (here / exercise.id).is_dir() and here / exercise.id != exercise.folder:
        return here / exercise.id
    if not read_submission(here, source_suffixes(exercise.spec)).unusable or (sources and here != exercise.course):
        return here
    return None


def sources_in(folder: Path, exercise: Exercise) -> list[Path]:
    return [file for file in sorted(folder.iterdir()) if file.name.lower().endswith(source_suffixes(exercise.spec))]


def is_worked_on(path: Path, exercise: Exercise) -> bool:
    suffixes = source_suffixes(exercise.spec)
    return holds_work(read_submission(path, suffixes, exercise.starters), suffixes, exercise.starters)


def last_saved(path: Path) -> float:
    return max((file.stat().st_mtime for file in (path, *path.rglob("*")) if file.is_file()), default=0)


def named_like(start: Path, folders: list[Path]) -> list[Path]:
    files = [start] if start.is_file() else [*start.glob("*.*"), *start.glob("src/*.*")]
    names = {bare(file.stem) for file in files}
    return [folder for folder in folders if names & own_names(folder)]


def is_kit(course: Path | None) -> bool:
    return course is not None and any(course.glob("exercises/*/recordings.json"))
