"""The files that a session made, changed or removed in its working folder."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from graders.model.session import WrittenFile
from graders.model.submission import EMPTY_FOLDER, Files
from graders.readers.encoding import decode_output

MOST_FILES = 100
MOST_ENTRIES = 2000  # looked at, besides the files that were given
_READ = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))


def written_files(folder: Path, given: Files, room: int) -> tuple[WrittenFile, ...]:
    """By name. The smallest are read first, and what does not fit in `room` bytes is cut. Links are not followed."""
    given = {name: data for name, data in given.items() if not name.endswith(EMPTY_FOLDER)}
    sizes = dict(islice(_files(folder), MOST_ENTRIES + len(given)))
    found = [WrittenFile(name, None) for name in given if name not in sizes and not os.path.lexists(folder / name)]
    for name in sorted(sizes, key=lambda name: (sizes[name], name)):
        before = given.get(name)
        with suppress(OSError):
            if before is not None and len(before) == sizes[name] and _read(folder / name, len(before)) == before:
                continue
            data = _read(folder / name, min(room, sizes[name]))
            found.append(WrittenFile(name, decode_output(data), cut=sizes[name] > room))
            room -= len(data)
        if len(found) >= MOST_FILES:
            break
    return tuple(sorted(found, key=lambda file: file.name))


def _files(folder: Path) -> Iterator[tuple[str, int]]:
    pending = [""]
    for prefix in islice(pending, MOST_ENTRIES):  # which grows meanwhile
        with suppress(OSError), os.scandir(folder / prefix) as entries:
            for entry in entries:
                if entry.is_dir(follow_symlinks=False):
                    pending.append(f"{prefix}{entry.name}/")
                elif entry.is_file(follow_symlinks=False):
                    yield prefix + entry.name, entry.stat(follow_symlinks=False).st_size


def _read(path: Path, most: int) -> bytes:
    with os.fdopen(os.open(path, _READ), "rb") as file:
        return file.read(most)
