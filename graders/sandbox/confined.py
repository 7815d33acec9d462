"""A started program with all its descendants, and the limits that are checked from outside."""

import math
import subprocess
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import ExitStack
from functools import cache
from pathlib import Path
from typing import Self

from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Ending
from graders.model.text import tr
from graders.sandbox import folders
from graders.sandbox.tree import Member, Tree

POLL_SECONDS = 0.02  # a good pause between two calls of `exceeded`
MIB = 1 << 20
KILL_SECONDS = 2  # for strays to die, before the host goes with them
CANNOT_START = tr("A program could not be started: {cause}")
SETUP_FAILED = tr("bubblewrap failed to set it up.")


def most_processes(limits: Limits) -> int:
    """So far past the limit that they are taken for a fork bomb, and killed with the host as soon as they are seen."""
    return 2 * limits.processes + 64


class Confined:
    """Made by Sandbox.start. Closing it, or leaving its `with`, kills and reaps every process."""

    def __init__(
        self,
        process: "subprocess.Popen[bytes]",
        tree: Tree,
        cleanup: ExitStack,
        *,
        scratch: Path,
        given_bytes: int,
        limits: Limits,
        overhead_mib: int,
        wrappers: int,
        exit_code: Callable[[int], int | None],
    ) -> None:
        self.process = process  # for the pipes that were asked for with subprocess.PIPE
        self.scratch, self.limits = scratch, limits
        self._tree, self._cleanup = tree, cleanup
        self._memory_bytes = (limits.memory_mib + overhead_mib) * MIB
        self._wrappers, self._exit_code = wrappers, cache(exit_code)
        self._overrun = False
        self._lineage = [process.pid]  # the sandbox's own processes, each the parent of the next, then the program
        self._given_bytes = given_bytes
        self._cpu_before = 0.0
        self._counted = -math.inf  # when that was read
        self._began = time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._cleanup:
            self.kill()
            self._exit_code(self.process.returncode)  # kept for `poll`, while bubblewrap's report can still be read

    def kill(self) -> None:
        """Kill and reap every process, but leave the pipes open to be read."""
        self._tree.kill_all()

    def poll(self) -> int | None:
        """The program's exit code, minus the signal's number if one killed it, or None while it runs."""
        return self.wait(0)

    def wait(self, seconds: float) -> int | None:
        """As `poll`, after waiting at most this long for the program to end. GraderFault if it never started."""
        if (code := self._tree.wait(seconds)) is None:
            return None
        if (code := self._exit_code(code)) is None:
            raise GraderFault(CANNOT_START.format(cause=SETUP_FAILED))
        return code

    def begin_session(self, files: Mapping[str, bytes] | None) -> None:
        """Leave only `files` in the scratch folder (None: leave it be), and count CPU time and bytes from now."""
        if files is not None:
            folders.refill(self.scratch, files)
            self._given_bytes = sum(folders.sizes(self.scratch)) if files else 0
        self._began = time.monotonic()
        if self._began - self._counted > POLL_SECONDS:  # counting costs as much as a quick session does
            self._cpu_before, self._counted = self._tree.cpu_seconds(self._members()), self._began

    def cpu_seconds(self) -> float:
        """What all the processes have used since the session began, or since the start. Good to about 20 ms."""
        return max(0.0, self._tree.cpu_seconds(self._members()) - self._cpu_before)

    def exceeded(self) -> Ending | None:
        """The limit that is passed, if any: PROCESSES, MEMORY, FILES or COMPUTING. Only a fork bomb is killed."""
        members = self._members()
        living = self._living(members)
        if self._overrun or len(living) > self.limits.processes:
            return Ending.PROCESSES
        resident = sum(member.resident_bytes for member in living)
        if resident > self._memory_bytes and sum(map(self._tree.own_bytes, living)) > self._memory_bytes:
            return Ending.MEMORY
        if self._wrote_too_much(living):
            return Ending.FILES
        if self._tree.cpu_seconds(members) - self._cpu_before > self.limits.cpu_seconds:
            return Ending.COMPUTING
        return None

    def pids(self) -> list[int]:
        """The program and its living descendants, oldest first. Empty for a moment while bubblewrap sets up."""
        return [member.pid for member in self._living(self._members())]

    def strays(self, keep: Collection[int] = ()) -> list[int]:
        """The living processes other than the program that was started and those in `keep`."""
        return [pid for pid in self.pids() if pid not in self._lineage and pid not in keep]

    def kill_strays(self, keep: Collection[int] = ()) -> int:
        """Kill the strays and say how many there were. If they breed faster than they die, the program goes too."""
        killed: set[int] = set()
        deadline = time.monotonic() + KILL_SECONDS
        while strays := self.strays(keep):
            if time.monotonic() > deadline or len(killed) > most_processes(self.limits):
                self.kill()
                break
            if killed.issuperset(strays):
                time.sleep(0.0005)
            for pid in strays:
                self._tree.kill(pid)
            killed.update(strays)
        return len(killed)

    def _members(self) -> list[Member]:
        members = self._tree.members()
        if len(members) >= most_processes(self.limits):
            self._overrun = True
            self.kill()
        return members

    def _living(self, members: list[Member]) -> list[Member]:
        for member in members:
            if len(self._lineage) <= self._wrappers and member.parent == self._lineage[-1]:
                self._lineage.append(member.pid)
        return [member for member in members if member.alive and member.pid not in self._lineage[: self._wrappers]]

    def _wrote_too_much(self, living: list[Member]) -> bool:
        allowed = self.limits.files_mib * MIB
        total = -self._given_bytes
        if time.monotonic() - self._began > POLL_SECONDS:  # a quick session is spared the cost of looking
            total += self._tree.nameless_bytes(living)
        for size in folders.sizes(self.scratch):
            total += size
            if max(size, total) > allowed:
                return True
        return total > allowed
