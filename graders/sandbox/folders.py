"""Temporary folders: made, measured, refilled, and swept up after a killed run."""

import errno
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath

from graders.model.errors import GraderFault
from graders.model.text import tr
from graders.sandbox import wipe

PREFIX = "console-graders-"
ENTRY_BYTES = 4096  # the least that a file or folder counts for, so that empty ones are limited too
UNUSABLE = tr("The temporary folder {path} cannot be used: {cause}. Free some space, or set TMPDIR to another folder.")


@contextmanager
def run_folder() -> Iterator[Path]:
    """A private temporary folder, removed on the way out. Those that killed runs left are removed on the way in."""
    with ExitStack() as stack:
        try:
            parent = Path(tempfile.gettempdir()).resolve()
            _sweep(parent)
            folder = Path(tempfile.mkdtemp(prefix=f"{PREFIX}{os.getpid()}-", dir=parent))
            stack.enter_context(_locked(folder))
        except OSError as error:
            raise GraderFault(UNUSABLE.format(path=tempfile.tempdir or "", cause=error.strerror)) from error
        stack.callback(_remove, folder)
        yield folder


def refill(folder: Path, files: Mapping[str, bytes]) -> None:
    """Leave `files` in the folder and nothing else. The folder itself stays, since a host stands in it."""
    try:
        if outside := [name for name in files if PurePath(name).anchor or ".." in PurePath(name).parts]:
            raise OSError(errno.EINVAL, f"{outside[0]!r} leads outside it")
        wipe.refill(folder, files)
    except OSError as error:
        raise GraderFault(UNUSABLE.format(path=folder, cause=error.strerror)) from error


def sizes(folder: Path) -> Iterator[int]:
    """The bytes of each thing below a folder. Lazy, so that the caller can stop at its limit."""
    pending = [str(folder)]
    while pending:
        current = pending.pop()
        try:
            if not os.access(current, os.R_OK | os.X_OK):
                wipe.unlock(current)
            with os.scandir(current) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        yield max(entry.stat(follow_symlinks=False).st_size, ENTRY_BYTES)
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):  # the program is still at work
            continue
        except OSError:  # nested past the longest path: what cannot be measured is too much
            yield sys.maxsize


def _remove(folder: Path) -> None:
    with suppress(OSError):  # the next run tries again
        wipe.refill(folder, {})
        folder.rmdir()


def _sweep(parent: Path) -> None:
    """The id in a name covers the moment before its folder is locked; the lock covers ids of other containers."""
    with suppress(PermissionError), os.scandir(parent) as entries:
        for entry in entries:
            if entry.name.startswith(PREFIX) and (match := re.fullmatch(rf"{PREFIX}(\d{{1,9}})-\w{{8}}", entry.name)):
                with suppress(OSError):
                    if entry.is_dir(follow_symlinks=False) and _abandoned(entry, int(match[1])):
                        _remove_unless_held(Path(entry.path))


def _remove_unless_held(folder: Path) -> None:
    with _locked(folder):
        _remove(folder)


def _abandoned(entry: os.DirEntry[str], maker: int) -> bool:
    if sys.platform == "win32":
        import psutil

        return not psutil.pid_exists(maker)
    try:
        os.kill(maker, 0)
    except ProcessLookupError:
        return entry.stat(follow_symlinks=False).st_uid == os.geteuid()
    return False


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Raises BlockingIOError when a live run holds the folder."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
            stack.callback(os.close, descriptor)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise
            except OSError:  # some network file systems have no locks
                pass
        yield
