"""Confinement by bubblewrap: namespaces in which nothing but the view exists."""

import os
import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TypeVar

from graders.sandbox import kernel, seccomp
from graders.sandbox.view import View

WRAPPERS = 2  # bubblewrap outside the namespaces, and its init inside
# Death by signal n is reported as exit code 128 + n. These are ILL to KILL, SEGV, PIPE to TERM, XCPU and XFSZ.
FATAL_SIGNALS = (4, 5, 6, 7, 8, 9, 11, 13, 14, 15, 24, 25)
# Waits for a line, which comes ahead of the filter's rules. A session's leader takes the first terminal that it opens.
_GATE = 'read go <"/proc/self/fd/$0" && true <>"$1" && shift && exec "$@"'

T = TypeVar("T")


class Wrapper:
    """One use of bubblewrap: the words to put before a command, and the descriptors that they name.

    The process waits for `release`, so that it can be given its limits from outside. Doing that between fork and exec
    would take a whole copy of the grader's process, which costs more than all the rest of a start.
    """

    def __init__(
        self, view: View, writes: Sequence[Path], terminal: int | None, passing: ExitStack, lasting: ExitStack
    ) -> None:
        rules, self._rules_in = os.pipe()
        passing.callback(os.close, rules)
        passing.callback(os.close, self._rules_in)
        self._status, status_in = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        lasting.callback(os.close, self._status)
        passing.callback(os.close, status_in)
        self.descriptors = (rules, status_in)
        # No --new-session, which would lose the terminal; the filter closes TIOCSTI instead.
        self.words = [
            *("/bin/sh", "-c", _GATE, str(rules), os.devnull if terminal is None else os.ttyname(terminal)),
            *(shutil.which("bwrap") or "bwrap", "--unshare-all", "--cap-drop", "ALL", "--seccomp", str(rules)),
            *("--json-status-fd", str(status_in), "--unsetenv", "SHLVL", "--unsetenv", "_"),  # the shell's own
            *("--proc", "/proc", "--dev", "/dev", *_mounts(view, writes)),
            *(word for path in (*view.hidden, "/proc", "/dev", "/") for word in ("--remount-ro", str(path))),
            *("--chdir", str(writes[0]), "--"),
        ]

    def release(self) -> None:
        os.write(self._rules_in, b"\n" + seccomp.assemble(seccomp.CONFINED))

    def exit_code(self, code: int) -> int | None:
        """The program's own, from bubblewrap's. None when the program was never started. Ask once."""
        if code == 1 and b"exit-code" not in os.read(self._status, 4096):
            return None
        return 128 - code if code - 128 in FATAL_SIGNALS else code


def _mounts(view: View, writes: Sequence[Path]) -> list[str]:
    """Outer paths first, so that inner ones are mounted over them."""
    mounts = {path: ["--ro-bind", str(path), str(path)] for path in view.reads}
    for path in view.hidden:
        mounts[path] = ["--tmpfs", str(path)] if path.is_dir() else ["--ro-bind", "/dev/null", str(path)]
    mounts |= {link: ["--symlink", target, str(link)] for link, target in view.links}
    mounts = {path: words for path, words in mounts.items() if not _is_provided(str(path))}
    mounts |= {path: ["--bind", str(path), str(path)] for path in writes}
    return [word for path in sorted(mounts, key=str) for word in mounts[path]]


def _is_provided(path: str) -> bool:
    """The namespaces have their own /proc and /dev."""
    return f"{path}/".startswith(("/proc/", "/dev/")) and not path.startswith("/dev/shm/")


def with_devices_protected(start: Callable[[], T]) -> T:
    """For root, that takes a thread of its own, whose mounts the new process inherits."""
    if os.geteuid() != 0:
        return start()
    outcome: list[T | Exception] = []

    def protected() -> None:
        with suppress(OSError):  # root in a container that gives it no mounts
            kernel.protect_devices()
        try:
            outcome.append(start())
        except Exception as error:
            outcome.append(error)

    thread = threading.Thread(target=protected)
    try:
        thread.start()
    finally:
        if thread.ident:  # even when interrupted, as the caller is about to close the descriptors that it passes
            thread.join()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]
