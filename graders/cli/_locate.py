"""Working out the exercise from what was typed, and from where the user stands."""

import glob
import os
from contextlib import suppress
from pathlib import Path

from graders.cli._output import fall_back_on
from graders.cli._work import (
    CLASSES,
    WHOLE_CLASS,
    bare,
    is_kit,
    is_worked_on,
    last_saved,
    named_like,
    own_names,
    sources_in,
    work_in_kit,
    work_near,
)
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import Text, tr
from graders.spec import find_course, find_exercise, list_exercises, load, load_rules

KIT_ZIP = "-kit.zip"

_WHICH_EXERCISE = tr("Which exercise is this? Name it, as in `grade {command} {example}`. The exercises are: {names}.")
_NO_EXERCISES = tr("There is no exercise here. Go to the course's folder, or name it with --course.")
_NO_KIT = tr(
    "There is no kit here. Go to the folder of your exercise's kit, and run `grade {command}` there. "
    "For an exercise that `grade list` shows, run `grade {command} EXERCISE {file}`."
)
_FILE = tr("FILE")
_NO_SUCH_KIT = tr("There is no kit for {name!r} here. The kits are for: {names}.")
_PACKED = tr("{name} is a kit that is still packed. Unpack it, go into its folder, and write your program there.")
_SEVERAL_KITS = tr("You have worked in several kits. Go into the one that you mean, and run `grade {command}` there:")
_ENTER = tr("Go into the kit's folder, write your program in its starter file, and run `grade {command}` there:")
_OR_NAME_IT = tr("If your program is outside the kit, name it, as in `grade {command} {example}`.")
_NO_PATH = tr("{path}: there is no such file or folder.")


def locate(command: str, name: str | None, path: Path | None, course: Path | None) -> tuple[Exercise, Path]:
    """Either argument may be missing, and a lone one may be a path."""
    here = Path.cwd()
    found = find_course(course, here)
    if found is None and name is not None and path is not None:
        found = find_course(None, path)
    kits = [] if course else _kits_near(here, found)
    folder = None
    if name is not None:
        try:
            folder = _find_named(name, found, kits)
        except BadInput:
            if path is not None or not (os.path.exists(name) or Path(name).suffix):  # noqa: PTH110 (never raises)
                raise
            path = Path(name)
    if path is not None and not os.path.exists(path):  # noqa: PTH110
        with suppress(BadInput):
            fall_back_on(load(folder or _exercise_of(command, here, found, None, kits)).spec.lang)
        raise BadInput(_NO_PATH.format(path=path))
    start = (path or here).resolve()
    own = find_course(course, start)
    if not _has_exercises(own) and (is_kit(found) or not _has_exercises(found)):
        below = _kits_in(start if start.is_dir() else start.parent)
        meant = [kit for kit in below if start.is_dir() and (folder is None or kit.name == folder.name)]
        if meant and (work := _work_from_above(command, start, meant, named=folder is not None)):
            return work
        kits = below or kits
    if folder is None:
        folder = _exercise_of(command, start, own or found, path, kits)
    if folder in kits and folder.parent.parent not in (found, own) and (folder / "rules.py").exists():
        folder = _without_the_kit(command, folder)
    exercise = load_to_grade(folder)
    fall_back_on(exercise.spec.lang)
    if path is None:
        return exercise, work_near(command, here, exercise, found)
    if start in (exercise.course / CLASSES, exercise.course / CLASSES / exercise.id):
        raise BadInput(WHOLE_CLASS)
    if path.name.endswith(KIT_ZIP) and not is_worked_on(path, exercise):
        raise BadInput(_PACKED.format(name=path))
    if exercise.recordings and start == exercise.course:
        return exercise, work_near(command, start, exercise, own)
    return exercise, path


def load_to_grade(folder: Path) -> Exercise:
    exercise = load(folder)
    load_rules(exercise)  # one that fails on import is a bad spec, to be refused before anyone is graded
    return exercise


def exercise_folders(course: Path | None) -> list[Path]:
    if folders := list_exercises(course):
        return folders
    raise BadInput(_NO_EXERCISES)


def _has_exercises(course: Path | None) -> bool:
    """A student's own folder may be called exercises/ too."""
    return course is not None and bool(list_exercises(course))


def _kits_in(place: Path, depths: tuple[str, ...] = ("*", "*/*")) -> list[Path]:
    """The exercises of the kits that were unpacked here. Windows unpacks a zip one folder deeper."""
    found = (glob.glob(f"{depth}/exercises/*/recordings.json", root_dir=place) for depth in depths)  # noqa: PTH207
    return sorted((place / file).parent.resolve() for files in found for file in files)


def _kits_near(here: Path, course: Path | None) -> list[Path]:
    if course and _has_exercises(course):
        return _kits_in(course.parent, ("*",)) if is_kit(course) else []
    return _kits_in(here) or _kits_in(here.parent, ("*",))


def _find_named(name: str, course: Path | None, kits: list[Path]) -> Path:
    """A student's kit comes before the bundled exercise of the same id, which the instructor may have changed."""
    own = list_exercises(course) if course else []
    if folder := next((one for one in (*own, *kits) if one.name == name), None):
        return folder
    try:
        return find_exercise(name, course)
    except BadInput:
        if kits:
            raise BadInput(_NO_SUCH_KIT.format(name=name, names=_ids(kits))) from None
        raise


def _work_from_above(command: str, here: Path, kits: list[Path], named: bool) -> tuple[Exercise, Path] | None:
    """The one program that was worked on, in a kit or beside it. None if a bundled exercise is meant."""
    others = [folder for folder in list_exercises(None) if folder.name not in {kit.name for kit in kits}]
    if not named and named_like(here, others):
        return None
    exercises, work = [load(kit) for kit in kits], []
    for exercise in exercises:
        beside = [file for file in sources_in(here, exercise) if bare(file.stem) in own_names(exercise.folder)]
        places = (work_in_kit(exercise.course, exercise), *beside)
        if worked_on := [place for place in places if place and is_worked_on(place, exercise)]:
            work.append((exercise, max(worked_on, key=last_saved)))
    if len(langs := {exercise.spec.lang for exercise in [one for one, _ in work] or exercises}) == 1:
        fall_back_on(langs.pop())
    if len(work) == 1:
        load_rules(work[0][0])
        return work[0]
    ways_in = _ways_into([one.course for one in [one for one, _ in work] or exercises])
    told = Text.lines((_SEVERAL_KITS if work else _ENTER).format(command=command), ways_in)
    if not work and (loose := sources_in(here, exercises[0])):
        example = f"{exercises[0].id} {os.path.relpath(max(loose, key=last_saved))}"
        told = Text.lines(told, _OR_NAME_IT.format(command=command, example=example))
    raise BadInput(told)


def _exercise_of(command: str, start: Path, course: Path | None, typed: Path | None, kits: list[Path]) -> Path:
    if _has_exercises(course):
        kits = []
    elif kits:
        course = None
    folders = {folder.name: folder for folder in (*exercise_folders(course), *kits)}
    if course and len(folders) == 1:
        return next(iter(folders.values()))
    for place in (start, *start.parents):
        if place.parent.name in (CLASSES, "exercises", "reference") and place.name in folders:
            return folders[place.name]
    # The surest sign first: a file named like a starter, then a folder named like the exercise.
    for fitting in (
        named_like(start, kits),
        named_like(start, list(folders.values())),
        [folder for folder in folders.values() if bare(folder.name) in map(bare, start.parts[-2:])],
        kits if typed else [],
    ):
        if len(fitting) == 1:
            return fitting[0]
    if not (course or kits) and (packed := [p for p in (start, *start.glob("*.zip")) if p.name.endswith(KIT_ZIP)]):
        raise BadInput(_PACKED.format(name=os.path.relpath(max(packed, key=last_saved))))
    choices = kits or list(folders.values())
    example = f"{choices[0].name} {typed or ''}".strip()
    if not (course or kits):
        raise BadInput(_NO_KIT.format(command=command, file=typed or _FILE))
    raise BadInput(_WHICH_EXERCISE.format(command=command, example=example, names=_ids(choices)))


def _without_the_kit(command: str, folder: Path) -> Path:
    """A kit's Python runs unconfined, and one that only lies nearby may be somebody else's."""
    if bundled := next((one for one in list_exercises(None) if one.name == folder.name), None):
        return bundled
    raise BadInput(Text.lines(_ENTER.format(command=command), _ways_into([folder.parent.parent])))


def _ways_into(folders: list[Path]) -> Text:
    paths = [os.path.relpath(folder) for folder in folders]
    return Text.same("\n".join(f'    cd "{path}"' if " " in path else f"    cd {path}" for path in paths))


def _ids(folders: list[Path]) -> str:
    return ", ".join(dict.fromkeys(folder.name for folder in folders))
