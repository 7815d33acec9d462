"""Temporary folders: made, measured and emptied, whatever a program did to them."""

import os
import re
import stat
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path, PurePath

from graders.model.errors import GraderFault
from graders.model.text import Text

PREFIX = "console-graders-"
ENTRY_BYTES = 4096  # the least that a file or folder counts for, so that empty ones are limited too
UNUSABLE = Text(
    "The temporary folder {path} cannot be used: {cause}. Free some space, or set TMPDIR to another folder.",
    "Le dossier temporaire {path} est inutilisable : {cause}. Libérez de la place, ou changez TMPDIR.",
)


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
        _empty(folder)
        for name, data in files.items():
            if PurePath(name).anchor or ".." in PurePath(name).parts:
                raise OSError(0, f"{name!r} leads outside it")
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except OSError as error:
        raise GraderFault(UNUSABLE.format(path=folder, cause=error.strerror)) from error


def sizes(folder: Path) -> Iterator[int]:
    """The bytes of each thing below a folder. Lazy, so that the caller can stop at its limit."""
    pending = [str(folder)]
    while pending:
        current = pending.pop()
        try:
            _unlock(current)
            with os.scandir(current) as entries:
                for entry in entries:
                    with suppress(FileNotFoundError):
                        yield max(entry.stat(follow_symlinks=False).st_size, ENTRY_BYTES)
                    if _is_folder(entry):
                        pending.append(entry.path)
        except (FileNotFoundError, NotADirectoryError):  # the program is still at work
            continue
        except OSError:  # nested past the longest path: what cannot be measured is too much
            yield sys.maxsize


def _is_folder(entry: os.DirEntry[str]) -> bool:
    if sys.platform == "win32" and entry.stat(follow_symlinks=False).st_reparse_tag:  # a junction is a link
        return False
    return entry.is_dir(follow_symlinks=False)


def _unlock(folder: str | Path) -> None:
    """Undo a chmod that shuts the grader out. A running program may swap the folder for a link: never follow one."""
    if sys.platform == "win32" or os.access(folder, os.R_OK | os.W_OK | os.X_OK):
        return
    with suppress(NotImplementedError, ValueError):  # how Linux refuses to change a link
        Path(folder).chmod(stat.S_IRWXU, follow_symlinks=False)


def _empty(folder: Path) -> None:
    """Inner folders are moved to the top before they are entered, so no depth is too great for a path or the stack."""
    pending = [folder]
    while pending:
        current = pending.pop()
        _unlock(current)
        with os.scandir(current) as listing:
            entries = list(listing)
        for entry in entries:
            path = Path(entry.path)
            if _is_folder(entry):
                _unlock(path)
                pending.append(path.rename(folder / os.urandom(12).hex()))
            else:
                if sys.platform == "win32" and entry.is_file(follow_symlinks=False):
                    path.chmod(stat.S_IWRITE)  # a read-only file cannot be deleted there
                path.unlink()
        if current is not folder:
            current.rmdir()


def _remove(folder: Path) -> None:
    with suppress(OSError):  # the next run tries again
        _empty(folder)
        folder.rmdir()


def _sweep(parent: Path) -> None:
    """The id in a name covers the moment before its folder is locked; the lock covers ids of other containers."""
    with suppress(PermissionError), os.scandir(parent) as entries:
        for entry in entries:
            if entry.name.startswith(PREFIX) and (match := re.fullmatch(rf"{PREFIX}(\d{{1,9}})-\w{{8}}", entry.name)):
                with suppress(OSError):
                    if _is_folder(entry) and _abandoned(entry, int(match[1])):
                        with _locked(Path(entry.path)):
                            _remove(Path(entry.path))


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
