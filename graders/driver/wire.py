"""The two ways to reach a program's standard streams."""

import os
import queue
import sys
import threading
from contextlib import suppress
from typing import NamedTuple, Protocol

CHUNK = 1 << 16


class Heard(NamedTuple):
    output: bytes = b""
    errors: bytes = b""
    hung_up: bool = False  # standard error has just closed, which most often means that the program has ended


class Wire(Protocol):
    ends: tuple[int, int, int]  # the program's standard input, output and error
    terminal: int | None
    input_identity: os.stat_result

    def started(self) -> None:
        """Let go of what only the program needs."""

    def reset(self) -> None:
        """Undo what a program did to the terminal's modes."""

    def is_unread(self) -> bool:
        """True if something that was typed is known not to have been read."""

    def send(self, data: bytes) -> None:
        """Type a short piece, which the program can read at once."""

    def end_input(self) -> None: ...

    def hear(self, seconds: float) -> Heard | None:
        """What comes first, or None after this long."""

    def drain(self) -> Heard:
        """All that has been written so far, by a program that is blocked or gone."""

    def close(self) -> None: ...


class Pipes:
    """Needs nothing that Windows lacks: since pipes cannot be polled there, a thread reads each."""

    terminal: int | None = None

    def __init__(self) -> None:
        stdin, self._typing = os.pipe()
        output, stdout = os.pipe()
        errors, stderr = os.pipe()
        self.ends = stdin, stdout, stderr
        self.input_identity = os.fstat(stdin)
        self._held = [stdin, stdout, stderr, self._typing]
        self._heard: queue.Queue[Heard] = queue.Queue(maxsize=16)
        self._closed = False
        self._flag = os.urandom(16)
        for source in (output, errors):
            threading.Thread(target=self._read, args=(source, source == errors), daemon=True).start()

    def started(self) -> None:
        self._release(self.ends[0])

    def reset(self) -> None:
        """Pipes have no modes."""

    def is_unread(self) -> bool:
        if sys.platform != "linux" or self._typing not in self._held:
            return False
        import fcntl
        import termios

        return any(fcntl.ioctl(self._typing, termios.FIONREAD, bytes(4)))

    def send(self, data: bytes) -> None:
        with suppress(OSError):  # the program has gone, which the caller is about to see
            if self._typing in self._held:
                os.write(self._typing, data)

    def end_input(self) -> None:
        self._release(self._typing)

    def hear(self, seconds: float) -> Heard | None:
        try:
            return self._heard.get(timeout=seconds)
        except queue.Empty:
            return None

    def drain(self) -> Heard:
        """A thread may be holding what it has just read, so send a flag down each pipe and wait for both."""
        flagging = threading.Thread(target=lambda: [os.write(end, self._flag) for end in self.ends[1:]], daemon=True)
        flagging.start()
        output, errors = bytearray(), bytearray()
        while self._flag not in output or self._flag not in errors:
            heard = self._heard.get()
            output += heard.output
            errors += heard.errors
        flagging.join()
        return Heard(bytes(output).replace(self._flag, b""), bytes(errors).replace(self._flag, b""))

    def close(self) -> None:
        self._closed = True
        for descriptor in list(self._held):
            self._release(descriptor)
        while self.hear(0):  # frees a thread that is waiting for room
            pass

    def _release(self, descriptor: int) -> None:
        if descriptor in self._held:
            self._held.remove(descriptor)
            os.close(descriptor)

    def _read(self, source: int, is_errors: bool) -> None:
        with suppress(OSError):
            while not self._closed and (data := os.read(source, CHUNK)):
                self._heard.put(Heard(errors=data) if is_errors else Heard(data))
        os.close(source)
