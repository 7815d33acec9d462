"""Emptying a folder, whatever a program did to it or is still doing."""

import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath

from graders.model.submission import EMPTY_FOLDER


def unlock(name: str | Path, within: int | None = None) -> None:
    """Undo a program's chmod of a folder."""
    with suppress(NotImplementedError, ValueError):  # how a refusal to follow a link is reported
        os.chmod(name, stat.S_IRWXU, dir_fd=within, follow_symlinks=False)


if sys.platform == "win32":

    def refill(folder: Path, files: Mapping[str, bytes]) -> None:
        for path in folder.iterdir():
            if path.is_dir() and not path.lstat().st_reparse_tag:
                shutil.rmtree(path, onerror=_force)
            else:
                _force(os.unlink, str(path))
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            if PurePath(name).name != EMPTY_FOLDER:
                (folder / name).write_bytes(data)

    def _force(remove: Callable[[str], object], path: str, _: object = None) -> None:
        """A read-only file cannot be deleted on Windows."""
        with suppress(OSError):
            Path(path).chmod(stat.S_IWRITE)
        remove(path)

else:

    def refill(folder: Path, files: Mapping[str, bytes]) -> None:
        """Works through descriptors, so that a link swapped in meanwhile cannot lead outside."""
        with _opened(folder) as top:
            pending = _flatten(top, top)
            while pending:
                with _opened(name := pending.pop(), top) as inner:
                    pending += _flatten(inner, top)
                os.rmdir(name, dir_fd=top)
            for name, data in files.items():
                _write(top, PurePath(name), data)

    @contextmanager
    def _opened(name: str | Path, within: int | None = None) -> Iterator[int]:
        if os.lstat(name, dir_fd=within).st_mode & stat.S_IRWXU != stat.S_IRWXU:
            unlock(name, within)
        descriptor = os.open(name, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW, dir_fd=within)
        try:
            yield descriptor
        finally:
            os.close(descriptor)

    def _flatten(folder: int, top: int) -> list[str]:
        """Delete the files, and move the folders to the top, so that no depth is too great. Returns their names."""
        moved = []
        with os.scandir(folder) as listing:
            entries = list(listing)
        for entry in entries:
            with suppress(FileNotFoundError):
                if entry.is_dir(follow_symlinks=False):
                    unlock(entry.name, folder)
                    os.rename(entry.name, name := os.urandom(12).hex(), src_dir_fd=folder, dst_dir_fd=top)
                    moved.append(name)
                else:
                    os.unlink(entry.name, dir_fd=folder)
        return moved

    def _write(folder: int, path: PurePath, data: bytes) -> None:
        with ExitStack() as stack:
            for part in path.parent.parts:
                with suppress(FileExistsError):
                    os.mkdir(part, dir_fd=folder)
                folder = stack.enter_context(_opened(part, folder))
            if path.name == EMPTY_FOLDER:
                return
            descriptor = os.open(path.name, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o644, dir_fd=folder)
            stack.enter_context(os.fdopen(descriptor, "wb")).write(data)
