"""A Java program as `java Main` runs it. See driver.plain."""

import os
import re
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from graders.driver.launch import Crash, Launch
from graders.driver.plain import DRAWS_VARIABLE, SEED_VARIABLE
from graders.languages.java.classfile import ClassFile
from graders.languages.java.program import main_class
from graders.languages.java.rewrite import rewrite
from graders.languages.java.runtime import Runtime

STREAMS = tuple(f"-D{name}.encoding=UTF-8" for name in ("stdin", "stdout", "stderr", "sun.stdout", "sun.stderr"))
_REPORT = re.compile(r'Exception in thread "main" (?:[\w$]+[.$])*(\w+)(?:: (.*))?$', re.MULTILINE)
_CAUSE = re.compile(r"^Caused by: (?:[\w$]+[.$])*(\w+)(?:: (.*))?$", re.MULTILINE)
_FRAME = re.compile(r"^\tat ([\w.$]+)\.[\w$<>]+\(.*:(\d+)\)$", re.MULTILINE)
_NO_MAIN = re.compile(r"^Error: (?:Main method|no non-private|'main' method|.*constructor)", re.MULTILINE)


def plain_launch(
    hosted: Launch, compiled: list[tuple[str, bytes]], runtime: Runtime, folder: Path, memory_mib: int, seeded: bool
) -> Launch:
    """`compiled` holds each class as javac made it, with its source."""
    classes = [(source, ClassFile(code)) for source, code in compiled]
    if seeded:
        rewrite((one for _, one in classes), runtime.stand_ins.of_chance())
    jar = folder / ("seeded.jar" if seeded else "bare.jar")
    with zipfile.ZipFile(jar, "w") as archive:
        for name, code in {one.name: bytes(one) for _, one in classes}.items():
            archive.writestr(f"{name}.class", code)
    # Resources are looked for on the class path, and the data files are in the working folder.
    path = os.pathsep.join(map(str, (jar, *[runtime.jar] * seeded, ".", "src")))
    main = main_class(classes, hosted.sources[0]) or ""
    return replace(
        hosted,
        command=runtime.plain(memory_mib, *STREAMS, "-XX:-PrintWarnings", "-cp", path, main),
        hosted=False,
        may_use_chance=not seeded,
        seed_variable=SEED_VARIABLE if seeded else None,
        draws_variable=DRAWS_VARIABLE if seeded else None,
        read_crash=partial(_read_crash, {one.name.replace("/", "."): source for source, one in classes}),
    )


def _read_crash(sources: Mapping[str, str], errors: str) -> Crash | None:
    if no_main := _NO_MAIN.search(errors):
        return Crash(no_main.start())
    if not (report := _REPORT.search(errors)):
        return None
    error = (report[1] == "ExceptionInInitializerError" and _CAUSE.search(errors, report.end())) or report
    own = next((frame for frame in _FRAME.finditer(errors, error.end()) if sources.get(frame[1])), None)
    return Crash(report.start(), error[1], error[2] or "", sources[own[1]] if own else "", int(own[2]) if own else None)
