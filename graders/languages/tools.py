"""Running a compiler, confined."""

import os
import shutil
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graders.model.errors import BuildFailed
from graders.model.limits import Limits
from graders.model.session import Ending
from graders.model.text import Text
from graders.readers.encoding import decode_output
from graders.sandbox import POLL_SECONDS, Sandbox

KEPT_BYTES = 8000
COMPILER_MIB = 1024
WALL_FACTOR = 3  # the limit counts CPU time; the clock is a backstop
TOO_SLOW = Text(
    "The program was still compiling after the limit of {seconds:g} s.",
    "Le programme compilait encore après la limite de {seconds:g} s.",
)
TOO_LARGE = Text(
    "Compiling the program needs more memory, files or processes than the limits allow.",
    "La compilation du programme demande plus de mémoire, de fichiers ou de processus que les limites n'en accordent.",
)


def find_tool(name: str) -> Path | None:
    """Its folder is resolved but not its name, by which some tools choose what to be."""
    found = shutil.which(name)
    return Path(found).parent.resolve() / Path(found).name if found else None


def run_tool(
    command: Sequence[str], folder: Path, sandbox: Sandbox, limits: Limits, reads: Sequence[Path] = ()
) -> tuple[int, str]:
    """The exit code and the start of what it said. It can write in `folder` alone. BuildFailed past a limit."""
    limits = replace(
        limits,
        cpu_seconds=limits.compile_seconds,
        memory_mib=max(limits.memory_mib, COMPILER_MIB),
        files_mib=max(limits.files_mib, COMPILER_MIB),
        processes=max(limits.processes, Limits.processes),
    )
    deadline = time.monotonic() + WALL_FACTOR * limits.compile_seconds
    with folder.with_name(f"{folder.name}.log").open("w+b") as log:
        out = log.fileno()
        with sandbox.start(command, scratch=folder, limits=limits, reads=reads, stdout=out, stderr=out) as tool:
            while (code := tool.wait(POLL_SECONDS)) is None:
                passed = tool.exceeded()
                if passed is Ending.COMPUTING or time.monotonic() > deadline:
                    raise BuildFailed(TOO_SLOW.format(seconds=limits.compile_seconds))
                if passed:
                    raise BuildFailed(TOO_LARGE)
        log.seek(0)
        return code, decode_output(log.read(KEPT_BYTES)).replace(f"{folder}{os.sep}", "").strip()
