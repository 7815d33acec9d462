"""What Linux shows of a program's threads: whether one is waiting for its input."""

import os
import re
import stat
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path

PROC = Path("/proc")
_WAITS = {
    "x86_64": {
        **{0: "read", 19: "read", 7: "poll", 271: "poll", 23: "select", 270: "select"},
        **{232: "epoll", 281: "epoll", 441: "epoll"},
    },
    "aarch64": {63: "read", 65: "read", 73: "poll", 72: "select", 22: "epoll", 441: "epoll"},
}
WAITS = _WAITS.get(os.uname().machine) if sys.platform == "linux" else None
DEV_TTY = 5 << 8
MOST_DESCRIPTORS = 1024


class Activity(Enum):
    READING = auto()
    RUNNING = auto()  # or ready to, on a busy machine
    ASLEEP = auto()
    UNKNOWN = auto()  # the system does not say


def activity(pids: Iterable[int], wanted: os.stat_result) -> Activity:
    """READING when a thread is blocked on the file that `wanted` describes."""
    if WAITS is None or not (PROC / "self/syscall").exists():
        return Activity.UNKNOWN
    found = Activity.ASLEEP
    for task in _tasks(pids):
        try:
            call = (task / "syscall").read_text().split()
            if call[0] == "running":
                found = Activity.RUNNING
            elif kind := WAITS.get(int(call[0])):
                awaited = _awaited(task, kind, int(call[1], 16), int(call[2], 16))
                if any(_is_same((task / f"fd/{descriptor}").stat(), wanted) for descriptor in awaited):
                    return Activity.READING
        except PermissionError:
            found = Activity.UNKNOWN
        except (OSError, struct.error):  # it has moved on
            found = Activity.RUNNING
    return found


def is_held(pids: Iterable[int]) -> bool:
    """Whether a thread is stopped by a signal, frozen, or waiting for a disk."""
    for task in _tasks(pids):
        with suppress(OSError):
            if (task / "stat").read_bytes().rpartition(b") ")[2][:1] in (b"T", b"t", b"D"):
                return True
    return False


def _tasks(pids: Iterable[int]) -> Iterator[Path]:
    for pid in pids:
        try:
            yield from (PROC / f"{pid}/task").iterdir()
        except OSError:
            continue


def _awaited(task: Path, kind: str, first: int, second: int) -> list[int]:
    """The descriptors that a blocked call wants to read, from its first two arguments."""
    if kind == "read":
        return [first]
    if kind == "epoll":
        watched = re.findall(r"tfd:\s*(\d+) events:\s*(\w+)", (task / f"fdinfo/{first}").read_text())
        return [int(descriptor) for descriptor, events in watched if int(events, 16) & 1]
    if kind == "poll":
        entries = _memory(task, first, 8 * min(second, MOST_DESCRIPTORS))
        return [descriptor for descriptor, events, _ in struct.iter_unpack("ihh", entries) if events & 1]
    count = min(first, MOST_DESCRIPTORS)
    bits = int.from_bytes(_memory(task, second, (count + 7) // 8), "little")
    return [descriptor for descriptor in range(count) if bits >> descriptor & 1]


def _memory(task: Path, address: int, size: int) -> bytes:
    if not address or not size:
        return b""
    with (task / "mem").open("rb", buffering=0) as memory:
        memory.seek(address)
        return memory.read(size)


def _is_same(found: os.stat_result, wanted: os.stat_result) -> bool:
    if stat.S_ISCHR(found.st_mode) and stat.S_ISCHR(wanted.st_mode):
        return found.st_rdev in (wanted.st_rdev, DEV_TTY)
    return os.path.samestat(found, wanted)
