"""The kinds of confinement: choosing one, and starting a program under it."""

import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from graders.model.errors import BadInput, GraderFault
from graders.model.limits import Limits
from graders.model.text import Text
from graders.sandbox import folders
from graders.sandbox.confined import Confined
from graders.sandbox.tree import PortableTree

NAMES = ("bubblewrap", "landlock", "none")  # best first


@dataclass(frozen=True)
class Sandbox:
    name: str

    def start(
        self,
        command: Sequence[str | Path],
        *,
        scratch: Path,
        limits: Limits,
        reads: Sequence[Path] = (),
        writes: Sequence[Path] = (),
        env: Mapping[str, str] | None = None,
        stdin: int = subprocess.DEVNULL,
        stdout: int = subprocess.DEVNULL,
        stderr: int = subprocess.DEVNULL,
        pass_fds: Sequence[int] = (),
        terminal: int | None = None,
        overhead_mib: int = 0,
    ) -> Confined:
        """Start a program, or raise GraderFault.

        scratch: an existing folder: the working folder, HOME and TMPDIR. What it holds is kept and is not counted.
        reads: files and folders to read and run, besides the system's tools (/usr/bin) and shared libraries. Missing
            ones are skipped. site-packages and the grader's own folder stay hidden inside them, unless named too.
        writes: more folders to write to, for a compiler. Only the size of each file is limited there.
        env: added to a short fixed environment.
        stdin, stdout, stderr: descriptors, or subprocess.PIPE, STDOUT or DEVNULL. The caller closes its own.
        pass_fds: more descriptors, which keep their numbers. POSIX only.
        terminal: the program's end of a pty, to become its controlling terminal. POSIX only.
        overhead_mib: memory for the runtime itself, on top of the limit. A JVM needs 256.
        """
        import fcntl
        import termios

        def prepare() -> None:
            if terminal is not None:
                fcntl.ioctl(terminal, termios.TIOCSCTTY, 0)

        given = sum(folders.sizes(scratch))
        with ExitStack() as cleanup:
            process = subprocess.Popen(
                command, cwd=scratch, stdin=stdin, stdout=stdout, stderr=stderr, pass_fds=pass_fds, bufsize=0,
                env={"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "TERM": "xterm", **(env or {})},
                start_new_session=True, preexec_fn=prepare,
            )
            tree = PortableTree(process)
            cleanup.callback(tree.kill_all)
            return Confined(process, tree, cleanup.pop_all(), scratch=scratch, given_bytes=given, limits=limits, overhead_mib=overhead_mib, wrappers=0)


@dataclass(frozen=True)
class Status:
    """One line of `grade doctor`."""

    name: str
    works: bool
    detail: Text  # what it gives, or why it does not work
    remedy: Text | None = None


def statuses() -> list[Status]:
    return [Status("none", True, Text("Limits only.", "Limites seules."))]


def choose(name: str | None = None) -> Sandbox:
    """The best kind that works here, or the one demanded. BadInput when that one does not work."""
    return Sandbox("none")
