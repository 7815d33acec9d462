"""The keyboard and the screen, as the program sees them."""

import _sitebuiltins
import builtins
import io
import os
import sys

from .link import Link

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

CLEAR = "\x1b[H\x1b[2J"
HARMLESS_COMMANDS = ("", "pause", "color", "title", "chcp", "mode", "sleep", "timeout")
_system = os.system


class Stop(BaseException):
    """Unwinds a program that reads when there is no line. `except` and `finally` are compiled to let it by."""

    raised = False


class _Keyboard(io.RawIOBase):
    name = "<stdin>"

    def __init__(self, next_line: "Callable[[], bytes]") -> None:
        self._next_line = next_line
        self._rest = b""

    def readinto(self, buffer: "Any") -> int:
        data = self._rest or self._next_line()
        size = min(len(data), len(buffer))
        buffer[:size], self._rest = data[:size], data[size:]
        return size

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0


class _Errors(io.RawIOBase):
    name = "<stderr>"

    def __init__(self, link: Link) -> None:
        self._link = link

    def write(self, data: "Any") -> int:
        self._link.signal("err", bytes(data).decode("utf-8", "replace"))
        return len(data)

    def writable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return 2


class Console:
    """The standard streams of one request. `starve` is called on a read with no line left, and does not return."""

    typed: "Callable[[], None]"  # told of each line

    def __init__(self, link: Link, lines: "list[str]", end_input: bool, starve: "Callable[[], NoReturn]") -> None:
        self._link, self._lines, self._end_input, self._starve = link, lines[::-1], end_input, starve
        self._muted = False
        self.last_ending = b"\n"
        self._read = link.message("read")
        self._sinks = link.stdout(), _Errors(link)
        self._outputs = [_text(sink) for sink in self._sinks]  # kept, since dropping one would close its sink
        keyboard = io.TextIOWrapper(io.BufferedReader(_Keyboard(self._next_line)), "utf-8", newline="\n")
        for name, stream in zip(("stdin", "stdout", "stderr"), (keyboard, *self._outputs), strict=True):
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
            vars(stream)["mode"] = "r" if stream is keyboard else "w"
        vars(os)["system"] = self._system
        self.mute(False)

    def mute(self, muted: bool) -> None:
        """While muted, output is dropped and a read raises Stop."""
        flush()
        self._muted = muted
        for sink in self._sinks:  # in place, since the program may have kept a reference to a stream
            if muted:
                vars(sink)["write"] = len
            else:
                vars(sink).pop("write", None)
        Stop.raised = False

    def _next_line(self) -> bytes:
        if self._muted:
            stop()
        flush()
        if skips := self._link.skips():
            del self._lines[-skips:]
            if _is_typed_ahead():
                return os.read(0, 4096)
        if self._lines:
            Console.typed()
            self._link.send(self._read)
            return self._lines.pop().encode() + (b"\n" if self._lines else self.last_ending)
        if not self._end_input:
            self._starve()
        return b""

    def _system(self, command: str) -> int:
        name = "".join(str(command).lower().replace(";", " ").replace("|", " ").split()[:1])
        if name in ("clear", "cls"):
            sys.stdout.write(CLEAR)
        elif name not in HARMLESS_COMMANDS and not self._muted:
            flush()
            self._link.flush()
            return _system(command)
        return 0


def install(has_terminal: bool, typed: "Callable[[], None]") -> None:
    """Call it once the program's imports are loaded."""
    Console.typed = typed
    vars(builtins).update(
        {name: _sitebuiltins.Quitter(name, "Ctrl-D (i.e. EOF)") for name in ("exit", "quit")},
        **{name: _sitebuiltins._Printer(name, sys.copyright) for name in ("copyright", "credits", "license")},
        help=_sitebuiltins._Helper(),
        input=staticmethod(_input),  # as with a built-in, a class that keeps it gets no method
        __Stop__=Stop,
    )
    if getpass := sys.modules.get("getpass"):
        vars(getpass)["getpass"] = _getpass if sys.version_info >= (3, 14) else _older_getpass
    if not has_terminal:
        vars(os)["get_terminal_size"] = lambda fd=1: os.terminal_size((80, 24))


def stop() -> "NoReturn":
    Stop.raised = True
    raise Stop


def flush() -> None:
    """The program may have put buffered streams in place of ours, or closed them."""
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    except (OSError, ValueError, AttributeError):
        return


def _text(stream: "Any") -> io.TextIOWrapper:
    return io.TextIOWrapper(stream, "utf-8", "replace", newline="\n", line_buffering=True, write_through=True)


def _input(prompt: object = "", /) -> str:
    sys.stdout.write(str(prompt))
    line: str = sys.stdin.readline()
    if not line:
        raise EOFError("EOF when reading a line")
    return line.removesuffix("\n")


_input.__name__ = _input.__qualname__ = "input"  # as a TypeError names it


def _getpass(prompt: str = "Password: ", stream: object = None, *, echo_char: "str | None" = None) -> str:
    line = _input(prompt)
    sys.stdout.write((echo_char or "") * len(line) + "\n")
    return line


def _older_getpass(prompt: str = "Password: ", stream: object = None) -> str:
    return _getpass(prompt)


def _is_typed_ahead() -> bool:
    """A program that waited with select has had its line typed on the terminal, and has yet to read it."""
    select = sys.modules.get("select")
    return bool(select and os.name == "posix" and select.select([0], [], [], 0)[0])
