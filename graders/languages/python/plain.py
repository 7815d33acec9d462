"""A Python program as `python main.py` runs it. See driver.plain."""

import os
import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path, PurePosixPath
from typing import Any

from graders.driver.launch import Crash, Launch
from graders.driver.plain import DRAWS_VARIABLE, SEED_VARIABLE
from graders.languages.python.layout import Layout
from graders.languages.python.pace import has_timed_waits

_TIMELY = ("random", "secrets", "uuid", "os", "time", "datetime", "numpy")
_REPORT = re.compile(r"^(?:  \+ Exception Group )?Traceback \(most recent call last\):$", re.MULTILINE)
_FRAME = re.compile(r'^[ |]+File "(.+)", line (\d+)', re.MULTILINE)
_ERROR = re.compile(r"^(?:  \| )?(?:[\w<>]+\.)*(\w+)(?:$|: ((?s:.*)))", re.MULTILINE)


def plain_launch(
    hosted: Launch, layout: Layout, program: dict[str, Any], host: Path, folder: Path, pipes: bool, seeded: bool
) -> Launch:
    """`host` is the host's package, and `program` what was written for it."""
    imports = {name.partition(".")[0] for name in program["imports"]}
    settings = {
        **{key: program[key] for key in ("paths", "pace", "shadows")},
        "refused": [n for n in program["refused"] if any(any(Path(path).glob(f"{n}*")) for path in program["paths"])],
        "timely": [name for name in _TIMELY if name in imports],
        "sources": list(layout.sources),
    }
    (start := folder / "plain").mkdir(exist_ok=True)
    (start / "sitecustomize.py").write_text(f"from {host.name}.plain import start\nstart({settings!a})\n")
    env = {"PYTHONPATH": f"{start}{os.pathsep}{host.parent}", "PYTHONUNBUFFERED": "1" if pipes else ""}
    return replace(
        hosted,
        command=(hosted.command[0], "-s", "-B", *_main(layout)),
        reads=(*hosted.reads, start),
        env=env,
        hosted=False,
        waits=any(has_timed_waits(source.text) for source in layout.sources.values()),
        may_use_chance=not seeded,
        seed_variable=SEED_VARIABLE if seeded else None,
        draws_variable=DRAWS_VARIABLE if seeded else None,
        read_crash=partial(_read_crash, layout.sources),
    )


def _main(layout: Layout) -> tuple[str, ...]:
    """A file that imports from `.` can only be started as part of its package."""
    path = PurePosixPath(layout.main)
    if path.parent.name and re.search(r"(?m)^\s*from\s+\.", layout.sources[layout.main].text):
        return "-m", ".".join(path.with_suffix("").parts)
    return "--", layout.main


def _read_crash(sources: Collection[str], errors: str) -> Crash | None:
    """Of a chain of exceptions, the last is the one that was not caught."""
    reports = list(_REPORT.finditer(errors))
    if not reports or not (error := _ERROR.search(errors, reports[-1].end())):
        return None
    file, line = "", None
    for frame in _FRAME.finditer(errors, reports[-1].end(), error.start()):
        if named := [name for name in sources if frame[1].replace("\\", "/").endswith(f"/{name}")]:
            file, line = max(named, key=len), int(frame[2])
    first = len(reports) - 1
    while first and errors[: reports[first].start()].endswith(("exception occurred:\n\n", "following exception:\n\n")):
        first -= 1
    return Crash(reports[first].start(), error[1], error[2] or "", file, line)
