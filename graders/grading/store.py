"""Versioned JSON files, and writing a file so that a reader sees the old one or the new one, never half."""

import contextlib
import errno
import json
import os
import re
import threading
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

from graders.grading.codec import decode, encode
from graders.model.errors import BadInput, Explained, GraderFault, cause
from graders.model.result import RESULTS_FORMAT, ClassResult, SubmissionResult
from graders.model.text import Text, tr

T = TypeVar("T")
Keep = Callable[[SubmissionResult], SubmissionResult]

RESULTS = "results.json"
UNFINISHED = ".grade-unfinished"  # how the name of a file ends while it is being written

_UNREADABLE = tr("{path} cannot be read: {why}.")
_UNWRITABLE = tr("{path} cannot be written: {why}.")
ELSEWHERE = tr("Choose another place with {option}.")
_DAMAGED = tr("{path} is damaged, or was not written by grade: {why}.")
_OTHER_FORMAT = tr(
    "{path} is in format {found}, and this version of grade reads format {known}. Use the version that wrote it."
)


def write_atomically(path: Path, data: str | bytes | Iterable[bytes], durable: bool = False) -> None:
    """`durable` waits until the disk has it, for what could not be made again after a power cut."""
    if isinstance(data, str):
        data = data.encode("utf-8", "replace")
    chunks = [data] if isinstance(data, bytes) else data
    if path.exists() and not path.is_file():  # a device or a pipe must be written to, not replaced
        path.write_bytes(b"".join(chunks))
        return
    if path.is_symlink():
        path = path.resolve()
    if not path.parent.exists():  # a file in its place is better told as "Not a directory", below
        path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{threading.get_native_id()}{UNFINISHED}")
    try:
        with draft.open("wb") as file:
            file.writelines(chunks)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
        if durable:
            _flush_folder(path.parent)
    except BaseException as error:
        with contextlib.suppress(OSError):
            draft.unlink()
        if isinstance(error, OSError):
            raise OSError(error.errno, error.strerror, str(path)) from error
        raise


def _flush_folder(folder: Path) -> None:
    with contextlib.suppress(OSError):  # Windows and some shared drives cannot
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def write_chosen(path: Path, data: bytes, option: str) -> None:
    """Write to the place that the user can choose with this option."""
    try:
        write_atomically(path, data)
    except OSError as error:
        raise unwritable(path, error, ELSEWHERE.format(option=option)) from error


def unwritable(path: Path, error: OSError, advice: Text) -> Explained:
    """A place that the user chose cannot be written to. A full disk is the machine's fault, not the call's."""
    text = _UNWRITABLE.format(path=path, why=cause(error))
    return GraderFault(text) if error.errno in (errno.ENOSPC, errno.EDQUOT) else BadInput(text + advice)


def file_version(path: Path) -> object:
    """A value that changes when the file does."""
    with contextlib.suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return None


def json_bytes(value: Any) -> bytes:
    # A file name can hold a lone surrogate, which this writes as its JSON escape.
    return json.dumps(value, ensure_ascii=False).encode("utf-8", "backslashreplace")


def require_format(path: Path, found: object, known: int) -> None:
    if found != known:
        raise BadInput(_OTHER_FORMAT.format(path=path, found=f"{found!r:.20}", known=known))


def read_versioned(path: Path, kind: type[T], known: int) -> T:
    """The dataclass stored in a JSON file whose `format` is `known`; else BadInput."""
    try:
        data = json.loads(path.read_bytes())
        if not isinstance(data, dict) or "format" not in data:
            raise ValueError('no "format"')
        require_format(path, data["format"], known)
        return decode(kind, data)
    except OSError as error:
        raise BadInput(_UNREADABLE.format(path=path, why=cause(error))) from error
    except (ValueError, RecursionError) as error:
        raise BadInput(_DAMAGED.format(path=path, why=error)) from error


def results_text(results: ClassResult) -> Iterator[bytes]:
    """results.json, one submission a line, so that a large class is never in memory twice."""
    yield json_bytes(encode(replace(results, submissions=()))).removesuffix(b"]}")
    for number, submission in enumerate(results.submissions):
        yield (b",\n" if number else b"\n") + json_bytes(encode(submission))
    yield b"\n]}\n"


def load_results(path: Path, keep: Keep = lambda result: result) -> ClassResult:
    """Read results.json, given the file or its folder. `keep` can drop what the caller has no use for."""
    path = path / RESULTS if path.is_dir() else path
    if path.is_file():  # a pipe can be read only once
        with contextlib.suppress(OSError, ValueError, RecursionError):
            return _by_line(path, keep)
    results = read_versioned(path, ClassResult, RESULTS_FORMAT)
    return replace(results, submissions=tuple(map(keep, results.submissions)))


def exercise_in(path: Path) -> str | None:
    """Whose results a file holds, going by its start alone. None when it is missing or damaged there."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        if found := re.search(rb'"exercise":\s*("(?:[^"\\]|\\.)*")', file.read(4096)):
            with contextlib.suppress(ValueError):
                return str(json.loads(found[1]))
    return None


def _by_line(path: Path, keep: Keep) -> ClassResult:
    """ValueError unless the file is laid out as results_text does it. Parsing it whole takes five times its size."""
    with path.open("rb") as file:
        head = json.loads(file.readline() + b"]}")
        if not isinstance(head, dict) or head.get("format") != RESULTS_FORMAT or head.get("submissions") != []:
            raise ValueError("another layout")
        lines = iter(file.readline, b"]}\n")  # a file cut short ends in an empty line, which is not JSON
        submissions = tuple(keep(decode(SubmissionResult, json.loads(line.rstrip(b",\n")))) for line in lines)
        if file.read(1):
            raise ValueError("another layout")
    return replace(decode(ClassResult, head), submissions=submissions)
