"""Running a compiler, confined."""

import os
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from graders.model.errors import BuildFailed, GraderFault
from graders.model.limits import Limits
from graders.model.session import Ending
from graders.model.text import tr
from graders.readers.encoding import decode_output
from graders.sandbox import POLL_SECONDS, Sandbox, Stopwatch, require_room

KEPT_BYTES = 8000
COMPILER_MIB = 1024
WALL_FACTOR, LEAST_WALL = 3, 60  # the limit counts CPU time; the clock is a backstop, and blames no program
BUILD_BYTES = 8 << 20  # a compiler that fails may have wanted this much room, and has removed what it wrote
HELD_UP = tr("The compiler was kept waiting for {seconds:g} s. Run the command again when the machine is less busy.")
KILLED = tr("The compiler was killed, perhaps for lack of memory. Run the command again.")
KILL_SIGNALS = (9, 15)
TOO_SLOW = tr("The program was still compiling after the limit of {seconds:g} s.")
TOO_LARGE = tr("Compiling the program needs more memory, files or processes than the limits allow.")


def find_tool(name: str) -> Path | None:
    """Its folder is resolved but not its name, by which some tools choose what to be."""
    found = shutil.which(name)
    return Path(found).parent.resolve() / Path(found).name if found else None


def run_tool(
    command: Sequence[str],
    folder: Path,
    sandbox: Sandbox,
    limits: Limits,
    reads: Sequence[Path] = (),
    kept: int = KEPT_BYTES,
    env: Mapping[str, str] | None = None,
) -> tuple[int, str]:
    """The exit code and the start of what it said. It can write in `folder` alone. BuildFailed past a limit."""
    limits = replace(
        limits,
        cpu_seconds=limits.compile_seconds,
        memory_mib=max(limits.memory_mib, COMPILER_MIB),
        files_mib=max(limits.files_mib, COMPILER_MIB),
        processes=max(limits.processes, Limits.processes),
    )
    clock = Stopwatch()
    with folder.with_name(f"{folder.name}.log").open("w+b") as log:
        out = log.fileno()
        with sandbox.start(
            command, scratch=folder, limits=limits, reads=reads, env=env, stdout=out, stderr=out
        ) as tool:
            while (code := tool.wait(POLL_SECONDS)) is None:
                passed = tool.exceeded()
                if passed is Ending.COMPUTING:
                    raise BuildFailed(TOO_SLOW.format(seconds=limits.compile_seconds))
                if passed:
                    raise BuildFailed(TOO_LARGE)
                check_wait(clock, limits.compile_seconds)
            if -code in KILL_SIGNALS:
                raise BuildFailed(TOO_LARGE) if tool.exceeded() else GraderFault(KILLED)
        if code:
            require_room(folder, BUILD_BYTES)
        log.seek(0)
        return code, decode_output(log.read(kept)).replace(f"{folder}{os.sep}", "").strip()


def check_wait(clock: Stopwatch, compile_seconds: float) -> None:
    """Raises GraderFault once a compiler that is within its limit has taken far too long on the clock."""
    clock.lap()
    if clock.seconds > (most := max(LEAST_WALL, WALL_FACTOR * compile_seconds)):
        raise GraderFault(HELD_UP.format(seconds=most))
