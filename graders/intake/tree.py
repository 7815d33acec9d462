"""One view of folders and archives. Nodes are picklable, and nothing is read until it is asked for."""

import os
import re
import stat
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from graders.intake import limits
from graders.intake.limits import Refused
from graders.model.errors import cause
from graders.model.text import Text
from graders.readers.encoding import decode_output


@dataclass(frozen=True)
class File:
    name: str
    size: int
    read: Callable[[], bytes]  # at most `size` bytes, or Refused
    path: Path | None = None  # when it is on the disk


@dataclass(frozen=True)
class Folder:
    name: str
    children: Callable[[], list["Node"]]  # or Refused


@dataclass(frozen=True)
class Link:
    name: str
    target: str  # relative to the link's folder; never followed on the disk


@dataclass(frozen=True)
class Flaw:
    """Stands where something cannot be taken, so that only the student who owns that place is refused."""

    name: str
    reason: Text


Node = File | Folder | Link | Flaw


def holding(name: str, children: list[Node]) -> Folder:
    return Folder(name, partial(list, children))


def peek(node: Node) -> list[Node]:
    """What a folder holds. One that cannot be read shows nothing here, and is refused when it is collected."""
    try:
        return node.children() if isinstance(node, Folder) else []
    except Refused:
        return []


def printable(name: str) -> str:
    """A name that can be stored and shown, whatever bytes it was saved with."""
    if name.isascii() and name.isprintable():
        return name
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", "_", decode_output(name.encode("utf-8", "surrogateescape")))


def on_disk(path: Path) -> Node:
    name = printable(path.name)
    try:
        status = path.lstat()
        if stat.S_ISLNK(status.st_mode):
            target = path.readlink()
            relative = Path(os.path.relpath(target, path.parent)) if target.is_absolute() else target
            return Link(name, printable(relative.as_posix()))
    except OSError as error:
        return Flaw(name, unreadable(path, error))
    if stat.S_ISDIR(status.st_mode):
        return Folder(name, partial(_list, path))
    if stat.S_ISREG(status.st_mode):
        return File(name, status.st_size, partial(_read, path, status.st_size), path)
    return Flaw(name, limits.NOT_A_FILE.format(name=name))


def unreadable(path: Path, error: OSError) -> Text:
    return limits.UNREADABLE.format(name=printable(path.name), cause=cause(error))


def _list(path: Path) -> list[Node]:
    try:
        return [on_disk(child) for child in sorted(path.iterdir(), key=lambda child: child.name)]
    except OSError as error:
        raise Refused(unreadable(path, error)) from error


def _read(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(size)
    except OSError as error:
        raise Refused(unreadable(path, error)) from error
