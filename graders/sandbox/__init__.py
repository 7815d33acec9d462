"""The one place that starts a process.

    with run_folder() as folder, choose(None).start(command, scratch=folder, reads=[...], limits=limits) as host:
        for session in sessions:
            host.begin_session(files)    # a fresh scratch folder, and the CPU count back at zero
            ...                          # play; while nothing happens, poll host.exceeded() every POLL_SECONDS
            limit = host.exceeded()      # once more at the end
            host.kill_strays()           # what the session left running; the host stays

`Sandbox.start` documents what a program is given, and `Confined` what can be asked of it. Paths are the same inside and
outside. Process ids are those seen from outside. The wall clock and the output are the caller's to limit.

On Linux `setsid` and `setpgid` succeed and do nothing, so that nothing can leave the group that is killed at the end.
A host therefore leaves the killing of a session to `kill_strays`.
"""

from graders.sandbox.choice import NAMES, Status, choose, statuses
from graders.sandbox.confined import POLL_SECONDS, Confined
from graders.sandbox.cores import available_cores, cores_for, keep_to_core, on_all_cores
from graders.sandbox.folders import refill, run_folder
from graders.sandbox.launch import Sandbox
from graders.sandbox.machine import Stopwatch, memory_kills, require_room
from graders.sandbox.python import PythonRuntime, python_runtime

__all__ = [
    "NAMES",
    "POLL_SECONDS",
    "Confined",
    "PythonRuntime",
    "Sandbox",
    "Status",
    "Stopwatch",
    "available_cores",
    "choose",
    "cores_for",
    "keep_to_core",
    "memory_kills",
    "on_all_cores",
    "python_runtime",
    "refill",
    "require_room",
    "run_folder",
    "statuses",
]
