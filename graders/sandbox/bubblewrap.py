"""Confinement by bubblewrap: namespaces in which nothing but the view exists."""

import os
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path

from graders.sandbox import kernel, seccomp
from graders.sandbox.view import View

WRAPPERS = 2  # bubblewrap outside the namespaces, and its init inside
# Death by signal n is reported as exit code 128 + n. These are ILL to KILL, SEGV, PIPE to TERM, XCPU and XFSZ.
FATAL_SIGNALS = (4, 5, 6, 7, 8, 9, 11, 13, 14, 15, 24, 25)


class Wrapper:
    """One use of bubblewrap: the words to put before a command, and the descriptors that they name."""

    def __init__(self, tool: str, view: View, writes: Sequence[Path], passing: ExitStack, lasting: ExitStack) -> None:
        rules, rules_in = os.pipe()
        passing.callback(os.close, rules)
        os.write(rules_in, seccomp.assemble(seccomp.CONFINED))
        os.close(rules_in)
        self._status, status_in = os.pipe2(os.O_NONBLOCK | os.O_CLOEXEC)
        lasting.callback(os.close, self._status)
        passing.callback(os.close, status_in)
        self.descriptors = (rules, status_in)
        # No --new-session, which would lose the terminal; the filter closes TIOCSTI instead.
        self.words = [
            *(tool, "--unshare-all", "--cap-drop", "ALL", "--seccomp", str(rules), "--json-status-fd", str(status_in)),
            *("--proc", "/proc", "--dev", "/dev", *_mounts(view, writes)),
            *(word for path in (*view.hidden, "/proc", "/dev", "/") for word in ("--remount-ro", str(path))),
            *("--chdir", str(writes[0]), "--"),
        ]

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


def enter() -> None:
    """What the child does before it becomes bubblewrap."""
    if os.geteuid() == 0:
        with suppress(OSError):  # root in a container that gives it no mounts
            kernel.protect_devices()
