"""A pseudo-terminal, driven by pexpect. POSIX only."""

import os
import select
import termios
from contextlib import suppress
from typing import Any

from pexpect import EOF
from pexpect.fdpexpect import fdspawn

from graders.driver.wire import CHUNK, Heard

END_OF_INPUT = b"\x04"
SIZE = (24, 80)
DRAIN_READS = 256  # more than a terminal can hold; bounds the wait when another thread goes on printing


class Terminal:
    """Standard input and output are the terminal. Standard error is a pipe, which keeps it apart.

    macOS revokes a terminal when its session's leader exits, though we hold it open. Any use of it may then fail.
    """

    def __init__(self) -> None:
        self._master, self._slave = os.openpty()
        self._errors, stderr = os.pipe()
        self.ends = self._slave, self._slave, stderr
        self.terminal: int | None = self._slave
        self.input_identity = os.fstat(self._slave)
        self._held = [self._slave, self._errors, stderr]
        self._listening = [self._master, self._errors]
        self._child: fdspawn[bytes] = fdspawn(self._master, use_poll=True)
        self._child.delayafterread = None
        self._modes = _literal_modes(self._slave)
        self.reset()
        termios.tcsetwinsize(self._slave, SIZE)

    def started(self) -> None:
        os.close(self._held.pop())

    def reset(self) -> None:
        with suppress(termios.error):
            termios.tcsetattr(self._slave, termios.TCSANOW, self._modes)

    def is_unread(self) -> bool:
        with suppress(OSError):
            return bool(_readable([self._slave], 0))
        return False

    def send(self, data: bytes) -> None:
        # A terminal holds back an unfinished line until it is pushed.
        with suppress(OSError):
            self._child.send(data if data.endswith(b"\n") else data + END_OF_INPUT)
        # Linux delivers typing a moment later, unless asked; until then a reader would still look blocked.
        self.is_unread()

    def end_input(self) -> None:
        self.send(b"")

    def hear(self, seconds: float) -> Heard | None:
        ready = _readable(self._listening, seconds)
        if self._master in ready:
            try:
                return Heard(self._child.read_nonblocking(CHUNK, timeout=0))
            except EOF:
                self._listening.remove(self._master)
                return Heard(hung_up=True)
        if not ready:
            return None
        if errors := os.read(self._errors, CHUNK):
            return Heard(errors=errors)
        self._listening.remove(self._errors)
        return Heard(hung_up=True)

    def drain(self) -> Heard:
        parts: list[Heard] = []
        while len(parts) < DRAIN_READS and (heard := self.hear(0)):
            parts.append(heard)
        return Heard(b"".join(part.output for part in parts), b"".join(part.errors for part in parts))

    def close(self) -> None:
        self._child.close()
        while self._held:
            os.close(self._held.pop())


def _literal_modes(terminal: int) -> list[Any]:
    """Whole lines in, bytes out as written: no echo, and no key that edits, signals or stops the flow."""
    modes = termios.tcgetattr(terminal)
    modes[0], modes[1], modes[3] = 0, 0, termios.ICANON
    for key in (termios.VERASE, termios.VKILL):
        modes[6][key] = bytes([os.fpathconf(terminal, "PC_VDISABLE")])
    return modes


def _readable(descriptors: list[int], seconds: float) -> list[int]:
    """select is finer than a millisecond and works on a macOS terminal, but only for the first descriptors."""
    if max(descriptors, default=0) < 1024:
        return select.select(descriptors, [], [], seconds)[0]
    poller = select.poll()
    for descriptor in descriptors:
        poller.register(descriptor, select.POLLIN)
    return [descriptor for descriptor, _ in poller.poll(seconds * 1000)]
