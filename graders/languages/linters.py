"""Runs a linter on a program's sources, confined, and reads its findings."""

import os
import re
import shutil
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath

from graders.languages.java.jars import checkstyle_jars
from graders.languages.java.jdk import find_jdk
from graders.languages.language import BuildContext, Toolchain
from graders.languages.tools import find_tool, run_tool
from graders.model.errors import BuildFailed, GraderFault
from graders.model.limits import Limits
from graders.model.linting import KNOWN_LINTERS, LintCheck, LintFinding, LintRun
from graders.model.submission import Files
from graders.model.text import tr
from graders.readers.encoding import decode_file
from graders.readers.terminal import plain
from graders.sandbox import python_runtime, refill

KEPT_BYTES = 4 << 20
LONGEST = 160  # characters of a message, or of a line of source
# A student's own settings and `noqa` comments do not count. Checkstyle heeds such comments only if its settings say so.
_RUFF = ("check", "--no-cache", "--no-fix", "--ignore-noqa", "--output-format=concise")
_JVM = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx512m", "-Duser.language=en")
_CHECKSTYLE = ("-Dfile.encoding=UTF-8", "com.puppycrawl.tools.checkstyle.Main")
_NO_RUFF = tr("ruff was not found. Install it beside the grader: `pip install ruff`.")
_NO_TOOL = tr(
    "The exercise checks style with `{tool}`, which was not found. Install it, and see that it is on the PATH."
)


def lint(sources: Files, check: LintCheck, limits: Limits, folder: Path, context: BuildContext) -> LintRun:
    """`folder` is empty. Only the sources are put there, so nothing else that was handed in can steer the linter."""
    texts = {name: decode_file(data) for name, data in sources.items()}
    command, reads = _start(check.lint[0], context.course)
    config = folder / "config" / check.config.name if check.config else None
    if config and check.config:
        config.parent.mkdir()
        config.write_bytes(check.config.data)
    names = [f"./{name}" for name in sorted(texts)]  # so that none is taken for an option
    words = [word.replace("{config}", str(config)) for word in _options(check)]
    command += [part for word in words for part in (names if word == "{sources}" else [word])]
    (work := folder / "work").mkdir()
    refill(work, {name: text.encode("utf-8", "replace") for name, text in texts.items()})
    try:
        code, said = run_tool(command, work, context.sandbox, limits, [*reads, folder / "config"], KEPT_BYTES)
    except BuildFailed as limit:
        return LintRun(trouble=limit.text.en)
    findings = tuple(sorted(set(_findings(plain(said), texts))))
    crashed = check.lint[0] == "checkstyle" and "Audit done." not in said
    if crashed or (code and not findings):
        told = [line for line in said.replace(f"{folder}{os.sep}", "").split("\n") if not line.startswith("\t")]
        return LintRun(trouble="\n".join(told)[:600] or f"exit code {code}")
    return LintRun(findings)


def linter_toolchains(course: Path | None) -> Iterator[Toolchain]:
    for tool in KNOWN_LINTERS:
        try:
            yield Toolchain(tool, True, str(_start(tool, course)[1][0]))
        except GraderFault as fault:
            yield Toolchain(tool, False, remedy=fault.text)


def package_of(tool: str) -> metadata.Distribution | None:
    """The Python package beside the grader that gives this command."""
    entries = metadata.entry_points(group="console_scripts", name=tool)
    return next((entry.dist for entry in entries), None) or next(iter(metadata.distributions(name=tool)), None)


def _options(check: LintCheck) -> list[str]:
    tool, *words = check.lint
    if tool == "ruff":
        settings = ["--config", "{config}"] if check.config else ["--isolated"]
        words = [*_RUFF, *settings, *(words[1:] if words[:1] == ["check"] else words)]
    elif tool == "checkstyle" and "-c" not in words:
        words = ["-c", "{config}" if check.config else "/google_checks.xml", *words]
    return words if "{sources}" in words else [*words, "{sources}"]


def _start(tool: str, course: Path | None) -> tuple[list[str], list[Path]]:
    """The start of its command, and what it must read, itself first."""
    if tool == "checkstyle":
        jars, jdk = checkstyle_jars(course), find_jdk()
        path = os.pathsep.join(map(str, jars))
        return [str(jdk.tool("java")), *_JVM, "-cp", path, *_CHECKSTYLE], [*jars, *jdk.reads()]
    for entry in metadata.entry_points(group="console_scripts", name=tool):
        # Its script would start the grader's environment, most of which is out of a sandbox's sight.
        runtime = python_runtime((entry.dist.name,) if entry.dist else ())
        start = (
            f"import pkgutil, sys; sys.path[:0] = {list(map(str, runtime.import_paths))}; sys.argv[0] = {tool!r}; "
            f"sys.exit(pkgutil.resolve_name('{entry.module}:{entry.attr}')())"
        )
        return [str(runtime.executable), "-S", "-B", "-P", "-X", "utf8", "-c", start], list(runtime.reads)
    beside = shutil.which(tool, path=sysconfig.get_path("scripts"))
    if (found := Path(beside) if beside else find_tool(tool)) is None:
        raise GraderFault(_NO_RUFF if tool == "ruff" else _NO_TOOL.format(tool=tool))
    return [str(found)], [found, found.resolve()]


def _findings(said: str, texts: dict[str, str]) -> Iterator[LintFinding]:
    files = {**{PurePosixPath(name).name: name for name in texts}, **{name: name for name in texts}}
    names = "|".join(re.escape(name).replace("/", r"[/\\]") for name in files)
    pattern = re.compile(rf"(?:^|[\s/\\])({names}):(\d+)(?::\d+)?:?\s*(.*)")
    lines = {name: text.split("\n") for name, text in texts.items()}
    for line in said.split("\n"):
        if found := pattern.search(line):
            file, number = files[found[1].replace("\\", "/")], int(found[2])
            source = "".join(lines[file][number - 1 : number]).strip()
            yield LintFinding(file, number, found[3].replace(" [*]", "").strip()[:LONGEST], source[:LONGEST])
