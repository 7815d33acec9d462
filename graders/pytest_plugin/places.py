"""Which paths are a course's and which are its students'. It imports nothing of the grader."""

import os
import re
from pathlib import Path

CLASSES = "student_submissions"
SPEC_FILE = "exercise.yaml"


def path_of(argument: str, here: Path) -> Path:
    return Path(os.path.normpath(here / argument.partition("::")[0]))


def course_around(path: Path) -> Path | None:
    """The course whose submissions hold this path. The outermost counts, since a student can hand in a course."""
    for spelling in (path, Path(os.path.realpath(path))):
        for depth, part in enumerate(spelling.parts):
            if part.lower() == CLASSES and specs_of(course := Path(*spelling.parts[:depth])):
                return course
    return None


def is_material(path: Path) -> bool:
    """A starter, or a file or folder that an exercise names. Its tests can run only beside a program, confined."""
    for home in path.parents:
        spec = home.parent.parent / "exercises" / home.name / SPEC_FILE
        if home.parent.name in ("exercises", "reference") and path != spec and spec.is_file():
            named = re.findall(r"[\w.-]+", spec.read_text("utf-8", "replace").replace("\0", ""))
            return path.name == "starter" or path.name in named
    return False


def specs_of(course: Path) -> list[Path]:
    return sorted(course.glob(f"exercises/[!.]*/{SPEC_FILE}"))


def class_of(spec: Path) -> Path | None:
    """The folder of submissions, if this file is the spec of an exercise that has one."""
    if spec.name != SPEC_FILE or spec.parent.parent.name != "exercises":
        return None
    folder = spec.parents[2] / CLASSES / spec.parent.name
    return folder if folder.is_dir() else None


def is_to_verify(spec: Path) -> bool:
    """Whether this is a spec of a course with no submissions. A student's kit has no reference to verify."""
    if spec.name != SPEC_FILE or spec.parent.parent.name != "exercises" or spec.with_name("recordings.json").exists():
        return False
    classes = filter(None, map(class_of, specs_of(spec.parents[2])))
    return not any(any(folder.glob("[!.]*")) for folder in classes)
