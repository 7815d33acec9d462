"""Reading the files that a spec names, and the folders of a course."""

import os
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from graders.model.course_files import CourseFile
from graders.model.errors import BadInput
from graders.spec.problems import Position, Problem, closest, quoted, shown

MAX_FOLDER_BYTES = 64 << 20

_LITTER = ("__pycache__", "Thumbs.db", "desktop.ini")


def read_course_file(written: str, position: Position) -> CourseFile:
    """Read a file or a folder that a spec names. It is looked for beside the spec, then in the course's folder."""
    path, home = PurePosixPath(written.strip().replace("\\", "/")), position.file.parent
    if path.is_absolute() or ".." in path.parts or not path.parts or ":" in path.parts[0]:
        advice = "write its path from the exercise's folder or from the course's, with no '..'"
        raise Problem(position, f"{quoted(written)} is not a path inside the course", advice)
    try:
        for found in (home / path, home.parent.parent / path):
            if found.is_dir() and (files := read_folder(found)):
                return CourseFile(str(path), True, files)
            if found.is_file():
                if found.stat().st_size > MAX_FOLDER_BYTES:
                    raise Problem(
                        position, f"{shown(found)} is over {MAX_FOLDER_BYTES >> 20} MiB", "name a smaller file"
                    )
                return CourseFile(str(path), False, {path.name: found.read_bytes()})
    except OSError as error:
        raise Problem(position, f"{quoted(written)} cannot be read: {error.strerror}", "check the path") from None
    near = closest(str(path), (file.relative_to(home).as_posix() for file in _files_in(home)))
    advice = f"did you mean {near!r}?" if near else f"put it in {shown(home)}, or in the course's folder"
    raise Problem(position, f"there is no file {quoted(written)}", advice)


def read_folder(folder: Path) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    room = MAX_FOLDER_BYTES
    for file in _files_in(folder):
        try:
            if not file.is_file():
                continue
            if (room := room - file.stat().st_size) < 0:
                raise BadInput(f"{shown(folder)} holds more than {MAX_FOLDER_BYTES >> 20} MiB: remove large files")
            files[file.relative_to(folder).as_posix()] = file.read_bytes()
        except OSError as error:
            raise BadInput(f"{shown(file)} cannot be read: {error.strerror}") from None
    return files


def _files_in(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(filter(_counts, folders))
        yield from (Path(parent, name) for name in sorted(filter(_counts, names)))


def _counts(name: str) -> bool:
    return not name.startswith(".") and name not in _LITTER
