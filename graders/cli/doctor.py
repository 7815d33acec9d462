"""`grade doctor`: what this machine can grade, and how safely."""

import platform
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from graders import __version__
from graders.cli import _options
from graders.cli._help import StudentCommand
from graders.cli._output import say
from graders.cli._status import OK, OUR_FAULT
from graders.driver.plain import Hosting
from graders.languages import Builder, Toolchain, toolchains
from graders.model.errors import Explained, GraderFault
from graders.model.exercise import Spec
from graders.model.session import Session, Transcript
from graders.model.text import Lang, Text, tr
from graders.sandbox import available_cores, choose, statuses
from graders.spec import find_course

_MACHINE = tr("grade {version} on {system}, cores: {cores}")
_TOOLCHAINS = tr("Toolchains")
_OPTIONAL = tr("Tests and style, for the exercises that ask")
_TURNS = tr("Turn detection")
_CONFINEMENT = tr("Confinement")
_NOT_FOUND = tr("Not found.")
_USUAL = tr("usual reads")
_OTHER = tr("other reads (C, getpass)")
_EXACT = tr("Exact.")
_GUESSED = tr("Guessed from pauses in the output.")
_USE_LINUX = tr("For exact turns, grade on Linux, with /proc mounted and kernel.yama.ptrace_scope at 0 or 1.")
_TRIAL_FAILED = tr("A trial program did not run.")
_TRY_ANOTHER = tr("Try another confinement with --sandbox, or try --pipes.")
_IN_USE = tr("In use.")


class Line(NamedTuple):
    good: bool
    name: Text
    detail: Text
    remedy: Text | None = None


@click.command("doctor", cls=StudentCommand)
@_options.course
@_options.lang
@_options.sandbox
@_options.pipes
def command(course: Path | None, lang: Lang | None, sandbox: str | None, pipes: bool) -> int:
    """Report on toolchains, turn detection and confinement, with the remedy for each.

    Exits 3 when a trial program cannot be run at all.
    """
    sandbox = choose(sandbox).name
    say(_MACHINE.format(version=__version__, system=platform.system(), cores=available_cores()))
    _section(_TOOLCHAINS, list(_toolchains(toolchains())))
    _section(_OPTIONAL, list(_toolchains(_for_some_exercises(find_course(course, Path.cwd())))))
    try:
        turns, code = list(_turns(sandbox, pipes)), OK
    except Explained as error:
        turns, code = [Line(False, _USUAL, _TRIAL_FAILED + error.text, _TRY_ANOTHER)], OUR_FAULT
    _section(_TURNS, turns)
    _section(_CONFINEMENT, list(_confinement(sandbox)))
    return code


def _section(title: Text, lines: list[Line]) -> None:
    say()
    say(title)
    for line in lines:
        shown = tr("  {sign} {name}: {detail}")
        say(shown.format(sign="✓" if line.good else "✗", name=line.name, detail=line.detail), hang=6)
        if line.remedy and not line.good:
            say(Text.same("      {remedy}").format(remedy=line.remedy))


def _for_some_exercises(course: Path | None) -> list[Toolchain]:
    from graders.languages.java.jars import junit_toolchains
    from graders.languages.linters import linter_toolchains

    return [*junit_toolchains(course), *linter_toolchains(course)]


def _toolchains(tools: list[Toolchain]) -> Iterator[Line]:
    for tool in tools:
        yield Line(tool.found, Text.same(tool.name), Text.same(tool.version) if tool.found else _NOT_FOUND, tool.remedy)


def _turns(sandbox: str, pipes: bool) -> Iterator[Line]:
    """Only a real run tells. The second program has no host, like a C program."""
    for name, hosting in ((_USUAL, Hosting.HOST), (_OTHER, Hosting.BARE)):
        with Builder(sandbox, pipes, hosting=hosting) as builder:
            exact = not _trial(builder, "print(int(input()) + 1)\n").guessed
            yield Line(exact, name, _EXACT if exact else _GUESSED, _USE_LINUX)


def _trial(builder: Builder, source: str) -> Transcript:
    with builder.open({"trial.py": source.encode()}, Spec(title=_TURNS, criteria={})) as program:
        transcript = program.play(Session(("41",), end_input=True))
    if "".join(transcript.turns) != "42\n":
        raise GraderFault(transcript.fault.text if transcript.fault else repr(transcript.turns))
    return transcript


def _confinement(used: str) -> Iterator[Line]:
    for status in statuses():
        unconfined = status.name == "none"
        if status.name == used or not unconfined:
            detail = _IN_USE + status.detail if status.name == used else status.detail
            yield Line(status.works and not unconfined, Text.same(status.name), detail, status.remedy)
