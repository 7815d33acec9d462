"""The tree of processes on Linux, where a filter keeps them all in one group. Reads /proc, a few files at a time."""

import os
import select
import signal
import stat
import subprocess
import time
from collections.abc import Iterable
from contextlib import suppress

from graders.sandbox.tree import Member

TICKS, PAGE_BYTES = os.sysconf("SC_CLK_TCK"), os.sysconf("SC_PAGE_SIZE")
MOST_IDS = 1 << 22
# Trying each new id is cheaper than listing /proc, up to this many. A listing now and then makes up for any missed.
MOST_NEW_IDS, LISTING_SECONDS = 300, 0.25
# Fields of /proc/PID/stat, counted from the one after the name.
STATE, PARENT, GROUP, TIMES, THREADS, RESIDENT, EXIT_SIGNAL = 0, 1, 2, slice(11, 15), 17, 21, 35


class GroupTree:
    def __init__(self, process: "subprocess.Popen[bytes]", most: int) -> None:
        """No more than `most` members are read, so that a fork bomb cannot outrun the count."""
        self._process, self._leader, self._most = process, process.pid, most
        self._known = {process.pid: None}
        self._tried = self._newest = process.pid
        self._listed = time.monotonic()
        self._reaped_seconds = 0.0
        self._killed = False

    def members(self) -> list[Member]:
        if self._killed:
            return []
        for pid in self._new_ids():
            try:
                if os.getpgid(pid) == self._leader:
                    self._known[pid] = None
            except OSError:
                continue
        # A child reaped after its parent was read has its time counted nowhere, so read again when one has gone.
        for _ in range(3):
            members, steady = self._read_known()
            if steady:
                break
        return members

    def _new_ids(self) -> Iterable[int]:
        """Each id is tried twice, since it is given out just before its process can be seen."""
        newest = int(_read("/proc/loadavg").rpartition(b" ")[2] or 0)
        first, self._tried, self._newest = self._tried, self._newest, newest
        if 0 < first <= newest <= first + MOST_NEW_IDS and time.monotonic() - self._listed < LISTING_SECONDS:
            return range(first + 1, newest + 1)
        self._listed = time.monotonic()
        listed = (int(name) for name in os.listdir("/proc") if name.isdigit())  # noqa: PTH208
        return sorted(listed, key=lambda pid: (pid - self._leader) % MOST_IDS)

    def _read_known(self) -> tuple[list[Member], bool]:
        members: list[Member] = []
        steady = True
        for pid in list(self._known):
            fields = _read(f"/proc/{pid}/stat").rpartition(b")")[2].split(None, EXIT_SIGNAL + 1)
            if not fields or fields[STATE] == b"X" or int(fields[GROUP]) != self._leader:
                steady = False
            elif fields[EXIT_SIGNAL] != b"-1":  # which marks a thread
                alive = fields[STATE] != b"Z" or int(fields[THREADS]) > 1
                if alive or not self._reap(pid, int(fields[PARENT])):
                    seconds = sum(map(int, fields[TIMES])) / TICKS
                    members.append(Member(pid, int(fields[PARENT]), alive, seconds, int(fields[RESIDENT]) * PAGE_BYTES))
                    if len(members) >= self._most:
                        return members, True
                    continue
            del self._known[pid]
        return members, steady

    def _reap(self, pid: int, parent: int) -> bool:
        """Orphans come to the grader. The leader is left until the end, so that its id is given to no other group."""
        if pid == self._leader or parent != os.getpid():
            return False
        with suppress(ChildProcessError):
            usage = os.wait4(pid, os.WNOHANG)[2]
            self._reaped_seconds += usage.ru_utime + usage.ru_stime
        return True

    def cpu_seconds(self, members: list[Member]) -> float:
        return self._reaped_seconds + sum(member.cpu_seconds for member in members)

    def own_bytes(self, member: Member) -> int:
        words = _read(f"/proc/{member.pid}/smaps_rollup").split()
        return int(words[words.index(b"Pss:") + 1]) << 10 if b"Pss:" in words else member.resident_bytes

    def nameless_bytes(self, members: list[Member]) -> int:
        files = {}
        for member in members:
            with suppress(OSError), os.scandir(f"/proc/{member.pid}/fd") as descriptors:
                for descriptor in descriptors:
                    with suppress(OSError):
                        status = descriptor.stat()
                        if stat.S_ISREG(status.st_mode) and not status.st_nlink:
                            files[status.st_dev, status.st_ino] = status.st_size
        return sum(files.values())

    def wait(self, seconds: float) -> int | None:
        deadline = time.monotonic() + seconds
        while self._process.returncode is None:
            if ended := os.waitid(os.P_PID, self._leader, os.WEXITED | os.WNOHANG | os.WNOWAIT):
                return ended.si_status if ended.si_code == os.CLD_EXITED else -ended.si_status
            if (left := deadline - time.monotonic()) <= 0:
                break
            self._await_leader(left)
        return self._process.returncode

    def _await_leader(self, seconds: float) -> None:
        try:
            descriptor = os.pidfd_open(self._leader)
        except (OSError, AttributeError):  # before Linux 5.3, or a Python built for one
            time.sleep(0.001)
            return
        try:
            poller = select.poll()
            poller.register(descriptor, select.POLLIN)
            poller.poll(seconds * 1000)
        finally:
            os.close(descriptor)

    def kill(self, pid: int) -> None:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)

    def kill_all(self) -> None:
        if self._killed:
            return
        with suppress(ProcessLookupError):
            os.killpg(self._leader, signal.SIGKILL)
        self._process.wait()
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-self._leader, 0)
        self._killed = True


def _read(path: str) -> bytes:
    """Empty when the process has gone."""
    try:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            return os.read(descriptor, 4096)
        finally:
            os.close(descriptor)
    except OSError:
        return b""
