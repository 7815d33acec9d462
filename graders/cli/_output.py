"""Printing that survives any encoding and a reader that has gone, in the user's language."""

import codecs
import errno
import io
import locale
import os
import shutil
import sys
import unicodedata
from typing import TYPE_CHECKING, TextIO

from graders.model.text import Lang, Text, tr
from graders.readers.terminal import plain
from graders.reports.safe import one_line
from graders.reports.wrapping import wrap

if TYPE_CHECKING:
    from rich.console import RenderableType

    from graders.model.result import SubmissionResult

_LOOKALIKES = dict(zip("«»“”’‹›–—─│┃✓✗◐○·→", '""""\'<>---||+x~o.>', strict=True)) | {"œ": "oe"}
_NOT_RENDERED = tr(
    "The feedback for {student} shows only the marks: grade itself failed to show the rest ({why}). "
    "Set GRADE_DEBUG=1 to see where."
)
_chosen: Lang | None = None


def choose_language(*wishes: Lang | None) -> Lang:
    """The first wish that is set, else the locale's language. Errors are told in it from now on."""
    global _chosen
    _chosen = next(filter(None, wishes), None)
    return language()


def fall_back_on(lang: Lang | None) -> None:
    """Prefer this to the locale's language, unless one has been chosen."""
    choose_language(_chosen, lang)


def language() -> Lang:
    if _chosen:
        return _chosen
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    # Windows sets none of these, and calls its locale French_France.
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "fr" if name.lower().startswith("fr") else "en"


def prepare_streams() -> None:
    # A standard stream that is closed would be handed to the next file opened.
    while (spare := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(spare, True)
    os.close(spare)
    codecs.register_error("lookalike", _lookalike)
    sys.stdin = sys.stdin or io.StringIO()
    sys.stdout, sys.stderr = (stream or io.TextIOWrapper(io.BytesIO()) for stream in (sys.stdout, sys.stderr))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="lookalike")
    if isinstance(sys.stdin, io.TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = unicodedata.normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return _LOOKALIKES.get(letter) or bare or "?", error.start + 1


def colour() -> bool:
    return takes_codes() and not os.environ.get("NO_COLOR")


def has_terminal() -> bool:
    """Whether someone is there to answer a question."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def takes_codes() -> bool:
    if os.environ.get("TERM") == "dumb":
        return False
    # The older Windows console would print the codes as they are.
    return sys.stdout.isatty() and (os.name != "nt" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ)


def width(stream: TextIO | None = None) -> int | None:
    """Where to wrap prose: nowhere in a file or a pipe, and never at the far edge of a wide window."""
    return min(shutil.get_terminal_size().columns - 1, 110) if (stream or sys.stdout).isatty() else None


def write(data: str | bytes, stream: TextIO | None = None) -> None:
    """Write as is. Once the reader has gone, the command carries on in silence and keeps its exit code."""
    stream = stream or sys.stdout
    try:
        if isinstance(data, bytes):
            stream.buffer.write(data)
        else:
            stream.write(data)
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if error.errno == errno.ENOSPC:
            raise


def say(words: Text | str = "", stream: TextIO | None = None, hang: int | None = None) -> None:
    """Print a line. It may quote a student, so control sequences are left out.

    On a terminal, prose wraps between words. In a plain string, a line with two spaces in a row is code or a table's
    row, and wraps only when `hang` says how far to indent the rest.
    """
    lines = plain(words.pick(language()) if isinstance(words, Text) else words).split("\n")
    prose, room = isinstance(words, Text) or hang is not None, width(stream)
    parts = (part for line in lines for part in wrap(line, room if prose or "  " not in line else None, hang))
    write("".join(f"{part}\n" for part in parts), stream)


def complain(words: Text | str) -> None:
    say(words, sys.stderr)


class RenderFailures:
    """Given to a report as its `on_failure`. It names each trouble once, and is true after any."""

    def __init__(self) -> None:
        self._told: set[tuple[str, str]] = set()

    def __call__(self, result: "SubmissionResult", error: Exception) -> None:
        if os.environ.get("GRADE_DEBUG"):
            raise error
        # The error's own text could quote a hidden session, and a CI log is read by students.
        if (trouble := (result.student, type(error).__name__)) not in self._told:
            self._told.add(trouble)
            complain(_NOT_RENDERED.format(student=one_line(result.student), why=type(error).__name__))

    def __bool__(self) -> bool:
        return bool(self._told)


def read_line() -> str:
    """The answer to a prompt; empty at the end of input."""
    line = sys.stdin.readline()
    if not (line and sys.stdin.isatty()):
        say()  # nothing has echoed the end of the line
    return line


def draw(renderable: "RenderableType") -> None:
    from rich.console import Console

    # A log or a pipe has no width to fit.
    console = Console(width=None if sys.stdout.isatty() or "COLUMNS" in os.environ else 160)
    with console.capture() as drawn:
        console.print(renderable)
    write(drawn.get())
