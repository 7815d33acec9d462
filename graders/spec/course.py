"""Finding a course and its exercises."""

from collections.abc import Collection
from pathlib import Path

from graders.model.errors import BadInput
from graders.model.text import Text, tr
from graders.spec.problems import closest

SPEC_FILE = "exercise.yaml"

_NO_COURSE = tr("{folder} is not a course: it has no exercises/ folder.")
_NO_EXERCISE = tr("There is no exercise named {name!r}.")
_NO_SPEC = tr("The folder {name} has no exercise.yaml.")
_MEANT = tr("Did you mean {name!r}?")
_KNOWN = tr("The exercises are: {names}.")


def find_course(course: Path | None, start: Path) -> Path | None:
    """The course that was named, else the nearest folder from `start` upwards that has exercises/."""
    if course is not None:
        if not (course / "exercises").is_dir():
            raise BadInput(_NO_COURSE.format(folder=course))
        return course.resolve()
    start = start.resolve()
    return next((folder for folder in (start, *start.parents) if (folder / "exercises").is_dir()), None)


def list_exercises(course: Path | None) -> list[Path]:
    """The course's exercises; with no course, those that the package carries."""
    specs = (course or _carried()).glob(f"exercises/*/{SPEC_FILE}")
    return sorted(spec.parent for spec in specs if not spec.parent.name.startswith("."))


def is_bundled(folder: Path) -> bool:
    """Whether this exercise comes with the grader."""
    return folder in list_exercises(None)


def find_exercise(name: str, course: Path | None) -> Path:
    """The folder of an id in the course, of a path, or of an id that the package carries, in that order."""
    own = {folder.name: folder for folder in list_exercises(course)} if course else {}
    if name in own:
        return own[name]
    path = Path(name).parent if Path(name).name == SPEC_FILE else Path(name)
    try:
        is_folder = path.is_dir()
        if (path / SPEC_FILE).is_file():
            return path.resolve()
    except OSError:  # too long for a path, or out of reach
        is_folder = False
    known = own | {folder.name: folder for folder in list_exercises(None) if folder.name not in own}
    if name in known:
        return known[name]
    raise BadInput((_NO_SPEC if is_folder else _NO_EXERCISE).format(name=name) + suggest_exercise(path.name, known))


def suggest_exercise(typed: str, known: Collection[str]) -> Text:
    """Name the exercise that was probably meant, or else all of them."""
    if near := closest(typed, known):
        return _MEANT.format(name=near)
    return _KNOWN.format(names=", ".join(known)) if known else Text.same("")


def _carried() -> Path:
    package = Path(__file__).resolve().parent.parent
    return package / "carried" if (package / "carried").is_dir() else package.parent
