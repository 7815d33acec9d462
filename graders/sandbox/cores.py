"""How many programs can really run at once, and where."""

import math
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_given_up: set[int] = set()  # by keep_to_core


def available_cores(cgroups: Path = Path("/sys/fs/cgroup"), membership: Path = Path("/proc/self/cgroup")) -> int:
    """The cores that this process may use, or fewer under a container's CPU quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min([cores, *(math.ceil(quota) for quota in _quotas(cgroups, membership))])


def cores_for(workers: int) -> list[int]:
    """A core for each worker, when there is exactly one each. Otherwise none: the system shares them out better."""
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    return cores if len(cores) == workers else []


def keep_to_core(core: int) -> None:
    """This thread and all it starts. A grader and its program take turns, and waking another core is the slow part."""
    with suppress(OSError):
        _given_up.update(os.sched_getaffinity(0) - {core})
        os.sched_setaffinity(0, [core])


@contextmanager
def on_all_cores() -> Iterator[None]:
    """Undo keep_to_core for the length of a job that the other workers wait for."""
    if not _given_up:
        yield
        return
    kept = os.sched_getaffinity(0)
    os.sched_setaffinity(0, kept | _given_up)
    try:
        yield
    finally:
        os.sched_setaffinity(0, kept)


def _quotas(cgroups: Path, membership: Path) -> Iterator[float]:
    for line in _text(membership).splitlines():
        _, controllers, name = line.split(":", 2)
        if controllers and "cpu" not in controllers.split(","):
            continue
        group = Path(name.lstrip("/"))
        for level in (group, *group.parents):
            files = ("cpu.cfs_quota_us", "cpu.cfs_period_us") if controllers else ("cpu.max",)
            words = " ".join(_text(cgroups / controllers / level / file) for file in files).split()
            if len(words) == 2 and words[0].isdigit():  # no quota is -1 in version 1 and "max" in version 2
                yield int(words[0]) / int(words[1])


def _text(path: Path) -> str:
    try:
        return path.read_text("utf-8", "replace")
    except OSError:
        return ""
