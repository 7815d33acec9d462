"""The processes that one start led to."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    import psutil


class Member(NamedTuple):
    pid: int
    parent: int
    alive: bool  # a zombie is not, but its CPU time still counts
    cpu_seconds: float
    resident_bytes: int


class Tree(Protocol):
    def members(self) -> list[Member]:
        """Oldest first."""

    def cpu_seconds(self, members: list[Member]) -> float:
        """All the time used so far, by these members and by those that have gone."""

    def own_bytes(self, member: Member) -> int:
        """Its memory, without counting twice what forks share. Slow."""

    def nameless_bytes(self, members: list[Member]) -> int:
        """The size of the files that are deleted but still open."""

    def wait(self, seconds: float) -> int | None:
        """The exit code of the first process, or None if it still runs after this long."""

    def kill(self, pid: int) -> None: ...

    def kill_all(self) -> None:
        """Kill every member, and wait until they have gone."""


class PortableTree:
    """Follows parents and the process group through psutil. A child that detaches between two looks is missed."""

    def __init__(self, process: "subprocess.Popen[bytes]", drain: Callable[[], object] = lambda: None) -> None:
        """`drain` reads what the program has printed: macOS holds a dying session leader until that is done."""
        import psutil

        self._process, self._drain = process, drain
        self._known: dict[int, psutil.Process] = {}
        self._cpu: dict[psutil.Process, float] = {}
        with suppress(psutil.Error):
            self._known[process.pid] = psutil.Process(process.pid)

    def members(self) -> list[Member]:
        import psutil

        self._known = {pid: known for pid, known in self._known.items() if known.is_running()}
        self._discover()
        members = []
        for pid, known in self._known.items():
            with suppress(psutil.Error), known.oneshot():
                self._cpu[known] = sum(known.cpu_times()[:2])
                alive = known.status() != psutil.STATUS_ZOMBIE
                members.append(Member(pid, known.ppid(), alive, self._cpu[known], known.memory_info().rss))
        return members

    def _discover(self) -> None:
        import psutil

        for known in [known for known in self._known.values() if not self._has_known_parent(known)]:
            with suppress(psutil.Error):
                self._known |= {child.pid: child for child in known.children(recursive=True)}
        if sys.platform != "win32":
            for pid in set(psutil.pids()) - self._known.keys():
                with suppress(OSError, psutil.Error):
                    if pid and os.getsid(pid) == self._process.pid:
                        self._known[pid] = psutil.Process(pid)

    def _has_known_parent(self, known: "psutil.Process") -> bool:
        import psutil

        with suppress(psutil.Error):
            return known.ppid() in self._known
        return False

    def cpu_seconds(self, members: list[Member]) -> float:
        return sum(self._cpu.values())

    def own_bytes(self, member: Member) -> int:
        import psutil

        with suppress(psutil.Error, KeyError):
            return int(self._known[member.pid].memory_full_info().uss)
        return member.resident_bytes

    def nameless_bytes(self, members: list[Member]) -> int:
        return 0

    def wait(self, seconds: float) -> int | None:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(seconds)
        return self._process.returncode

    def kill(self, pid: int) -> None:
        import psutil

        with suppress(psutil.Error, KeyError):
            self._known[pid].kill()

    def kill_all(self) -> None:
        living = [member.pid for member in self.members() if member.alive]
        if living and sys.platform != "win32":
            with suppress(OSError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for _ in range(100):
            for pid in living:
                self.kill(pid)
            self._drain()
            if not (living := [member.pid for member in self.members() if member.alive]):
                break
        self._process.kill()
        while self.wait(0.01) is None:
            self._drain()
