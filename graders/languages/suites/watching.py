"""Follows a test runner, and starts it again after a test that had to be stopped.

A runner reads its request from standard input: a token, the one test to run or an empty line, then the tests to leave
out. It reports on standard output, which it takes away from the tests. A line is the token, an event and its fields,
each URL-encoded, with spaces between:

    ready                                 the framework is loaded, and nothing of the program has run
    list NAME...                          the tests that it found
    start NAME
    at FRAME...                           where it is, a few times a second; a frame is file:line, outermost first
    failed NAME ERROR MESSAGE FRAME...    once or more for a test; with no name, for the file or a shared fixture
    skipped NAME
    end NAME
    done
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from pathlib import Path
from urllib.parse import quote_plus, unquote_plus

from graders.driver import faults
from graders.languages.suites.failures import Raised, Sources
from graders.model.errors import GraderFault
from graders.model.frozen import frozen
from graders.model.limits import Limits
from graders.model.session import Ending
from graders.model.submission import Files
from graders.model.suites import Failure, SuiteRun, Tested
from graders.model.text import Text, tr
from graders.sandbox import POLL_SECONDS, Confined, Sandbox, Stopwatch, refill, require_room

MOST_STOPS = 12  # of one file's run; a stall counts as several, as it costs far more time
STALL_STOPS = 4
START_SECONDS = 120
# After these the process is unfit for the next test: a thread may still be spinning, or the heap be full.
_SPOILING = ("Timeout", "TimedOut", "MemoryError", "timed out")

_NO_START = tr("The test runner did not start: {said}")
_HELD_UP = tr("The tests were kept waiting, or killed, by the machine. Run the command again when it is less busy.")
_ENDED = tr("The program was ended in the middle of the test (exit code {code}). Code that is tested must not exit.")


@frozen(kw_only=True)
class Runner:
    command: Sequence[str]
    files: Files  # its working folder
    reads: Sequence[Path]
    sources: Sources
    env: Mapping[str, str] = field(default_factory=dict)
    overhead_mib: int = 0
    overhead_seconds: float = 0  # CPU time that the framework may take out of a test's


def watch(runner: Runner, alone: str | None, folder: Path, sandbox: Sandbox, limits: Limits) -> SuiteRun:
    report, stops = _Report(runner.sources), 0
    (scratch := folder / "work").mkdir()
    while not report.over and stops < MOST_STOPS:
        refill(scratch, runner.files)
        token = report.begin()
        request = [token, alone or "", *report.tests]
        (folder / "request").write_text("".join(f"{quote_plus(line)}\n" for line in request), "ascii")
        with (
            (folder / "request").open("rb") as given,
            (folder / "events").open("wb") as events,
            (folder / "errors").open("wb") as errors,
            sandbox.start(
                runner.command,
                scratch=scratch,
                limits=replace(limits, cpu_seconds=float("inf")),  # counted below, for each test
                reads=runner.reads,
                env=runner.env,
                stdin=given.fileno(),
                stdout=events.fileno(),
                stderr=errors.fileno(),
                overhead_mib=runner.overhead_mib,
            ) as process,
        ):
            stopped = _follow(process, folder / "events", report, limits, runner.overhead_seconds)
        if stopped or any(test.failure for test in report.tests.values()):
            require_room(scratch)
        if not report.ready:
            said = (folder / "errors").read_text("utf-8", "replace").strip()[-600:]
            raise GraderFault(_NO_START.format(said=said or (stopped[0] if stopped else "")))
        if stopped:
            report.stop(*stopped)
        stops += STALL_STOPS if stopped and stopped[1] == Ending.STALLED else 1
    return report.result()


def _follow(process: Confined, file: Path, report: "_Report", limits: Limits, spare: float) -> tuple[Text, str] | None:
    """Why the runner ended too soon, if it did: in words, and in short."""
    clock, began, step, rest = Stopwatch(), 0.0, report.steps, b""
    with file.open("rb") as events:
        while True:
            code = process.wait(POLL_SECONDS)
            *lines, rest = (rest + events.read()).split(b"\n")
            for line in lines:
                if not report.take(line):
                    return None
            if code is None and report.steps != step:
                clock, began, step = Stopwatch(), process.cpu_seconds(), report.steps
            ending, used = process.exceeded(), process.cpu_seconds() - began
            clock.lap()
            if not ending and report.ready and used > limits.cpu_seconds + spare:
                ending = Ending.COMPUTING
            if ending:
                return faults.limit(ending, limits).text, ending
            if code is not None:
                if code in (-9, -15) and not report.current:
                    raise GraderFault(_HELD_UP)
                return faults.killed(-code).text if code < 0 else _ENDED.format(code=code), "exit"
            if clock.seconds > (limits.wall_seconds if report.ready else START_SECONDS):
                if used > (limits.cpu_seconds + spare) / 2:  # it was computing, and had too little of the processor
                    raise GraderFault(_HELD_UP)
                return faults.out_of_time(limits).text, Ending.STALLED


class _Report:
    """What the runner has said, over all its starts."""

    def __init__(self, sources: Sources) -> None:
        self._sources = sources
        self.tests: dict[str, Tested] = {}
        self._listed: list[str] = []
        self._outside: Failure | None = None  # a failure that belongs to no one test
        self.over = False
        self.steps = 0
        self.begin()

    def begin(self) -> str:
        self._token = secrets.token_hex(16)
        self.ready = False
        self.current = ""
        self._frames: list[str] = []
        self._spoilt = False
        return self._token

    def take(self, line: bytes) -> bool:
        """Whether the runner should go on."""
        _, found, said = line.decode("ascii", "replace").partition(f"{self._token} ")
        event, *fields = map(unquote_plus, said.rstrip("\r").split(" "))
        if found and event != "at":
            self.steps += 1
        match event, fields:
            case "ready", _:
                self.ready = True
            case "list", names:
                self._listed = self._listed or names
            case "start", [name]:
                self.current, self._frames = name, []
            case "at", frames:
                self._frames = frames
            case "failed", [name, error, message, *frames]:
                self._spoilt |= bool(name) and any(sign in error or sign in message for sign in _SPOILING)
                self._fail(name, self._sources.failure(Raised(error, message, frames)))
            case "skipped", [name] if name:
                self.tests.setdefault(name, Tested(name, "skipped"))
            case "end", [name]:
                if name:
                    self.tests.setdefault(name, Tested(name, "passed"))
                self.current = ""
                return not self._spoilt
            case "done", _:
                self.over = True
        return not self.over

    def stop(self, why: Text, short: str) -> None:
        self._fail(self.current, self._sources.stopped(why, str(short), self._frames, costly=short != "exit"))
        self.over = not self.current

    def _fail(self, name: str, failure: Failure) -> None:
        if not name:
            self._outside = self._outside or failure
            return
        if first := self.tests[name].failure if name in self.tests else None:
            failure = replace(first, marks=(*first.marks, *failure.marks)[:100])
        self.tests[name] = Tested(name, "failed", failure)

    def result(self) -> SuiteRun:
        if self._outside and all(test.state == "skipped" for test in self.tests.values()):
            return SuiteRun(failure=self._outside)
        seen = {name.partition("[")[0] for name in self.tests} | self.tests.keys()
        left = [name for name in self._listed if name not in seen]
        if not self.over:
            rest = [Tested(name, "not-run") for name in left]
        else:
            rest = [Tested(name, "failed" if self._outside else "skipped", self._outside) for name in left]
        return SuiteRun((*self.tests.values(), *rest))
