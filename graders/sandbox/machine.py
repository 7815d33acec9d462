"""Signs that the machine, and not a program, is at fault: a pause, a full disk, a lack of memory."""

import os
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

from graders.model.errors import GraderFault
from graders.model.text import tr

LONGEST_LAP = 0.08  # seconds; whoever keeps a stopwatch looks at it several times as often
PROBE_BYTES = 64 << 10
NO_ROOM = tr(
    "The disk that holds temporary files has too little room to run the program. "
    "Free some space, or set TMPDIR to another folder, and run the command again."
)


class Stopwatch:
    """Leaves out the time during which the grader was suspended, or had no processor."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self.looked = time.monotonic()

    def lap(self) -> float:
        """The time since the last lap, which is added to `seconds`."""
        now = time.monotonic()
        lap, self.looked = min(now - self.looked, LONGEST_LAP), now
        self.seconds += lap
        return lap


def require_room(scratch: Path, free_bytes: int = 0) -> None:
    """Raises GraderFault if the folder's disk is full, or has less than this much free.

    A trial file is written beside the folder, since free space shows neither a quota nor a lack of inodes.
    """
    probe = scratch.with_name(f"{scratch.name}.probe")
    try:
        probe.write_bytes(os.urandom(PROBE_BYTES))  # zeros would take no room on a disk that compresses
    except OSError as error:
        raise GraderFault(NO_ROOM) from error
    finally:
        with suppress(OSError):
            probe.unlink()
    if free_bytes and shutil.disk_usage(scratch).free < free_bytes:
        raise GraderFault(NO_ROOM)


def memory_kills() -> int:
    """How many processes Linux has killed for lack of memory since it started; 0 on other systems."""
    with suppress(OSError):
        if found := re.search(r"^oom_kill (\d+)", Path("/proc/vmstat").read_text("ascii"), re.MULTILINE):
            return int(found[1])
    return 0
