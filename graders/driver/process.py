"""One started process, followed until its run ends."""

import os
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path

from graders.driver import faults
from graders.driver.blocked import Activity, activity, is_held
from graders.driver.launch import Launch
from graders.driver.record import Record
from graders.driver.wire import Heard, Pipes, Wire
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Ending, Fault
from graders.model.text import tr
from graders.sandbox import POLL_SECONDS, Confined, Sandbox, Stopwatch

FIRST_LOOK = 0.0002  # seconds of silence before looking for a read; doubled after each look
QUIET_SECONDS = 0.25  # of idleness that pass for a read, where the system does not show one
PATIENT_SECONDS = 6  # of idleness, for a hosted program that may wait for a set time
IDLE_CPU = 0.05  # a runtime's own threads tick even when the program is blocked
PIECE = 1000  # bytes typed at once: a terminal drops what a longer line has in excess
HELD_SECONDS = 60  # for which the machine may keep one run waiting, or twice the wall limit if that is more
HAS_TERMINALS = hasattr(os, "openpty")
HELD_UP = tr("The machine kept the program from running for {seconds:g} s. Run the command again when it is less busy.")


class Process:
    """A program with no host: every read is found by watching it. A host adds its signals to this."""

    def __init__(
        self,
        launch: Launch,
        arguments: Sequence[str],
        env: Mapping[str, str],
        *,
        sandbox: Sandbox,
        scratch: Path,
        limits: Limits,
        pipes: bool,
        reads: Sequence[Path] = (),
    ) -> None:
        self.limits = limits
        self.spent = False  # it can serve no other run
        self._reads_terminal = not launch.hosted
        self._untyped = b""
        patience = PATIENT_SECONDS if launch.hosted else limits.wall_seconds  # a host skips most sleeps
        self._stall_seconds = patience if launch.waits else faults.STALL_SECONDS
        with ExitStack() as cleanup:
            self.wire = _open_wire(pipes)
            cleanup.callback(self.wire.close)
            stdin, stdout, stderr = self.wire.ends
            started = sandbox.start(
                [*launch.command, *arguments],
                scratch=scratch,
                limits=limits,
                reads=[*launch.reads, *reads],
                env={**launch.env, **env},
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                terminal=self.wire.terminal,
                drain=self.wire.drain if self.wire.terminal is not None else lambda: None,
                overhead_mib=launch.overhead_mib,
                reserve_mib=launch.reserve_mib,
            )
            self.confined = cleanup.enter_context(started)
            self.wire.started()
            self._cleanup = cleanup.pop_all()

    def close(self) -> None:
        self._cleanup.close()

    def follow(self, record: Record, share: float, *, inspect: bool = True) -> None:
        """Fill in the record until it has an ending.

        `share` is how much of the limits on time this run gets. `inspect` checks the limits once more at the end.
        """
        record.share = share
        watch = _Watch(self.confined, share, self._stall_seconds)
        pause = self._first_pause()
        self.take(Heard(), record)
        while not record.ending:
            heard = self.wire.hear(pause)
            if heard and heard.hung_up:
                self.confined.wait(POLL_SECONDS)
            elif heard:
                self.take(heard, record)
                watch.note_progress(record)
                pause = self._first_pause()
                if record.ending or not watch.is_due():
                    continue
            pause = self._first_pause() if self._look(record, watch) else min(2 * pause, POLL_SECONDS)
        if inspect and not record.ending.is_limit and (passed := self.confined.exceeded()):
            record.end(passed)
        watch.note_progress(record)
        if record.ending.is_limit:
            record.fault = record.fault or faults.limit(record.ending, self.limits)
            if record.read_closed_input:  # it caught the failure, and asked again for ever
                record.fault = faults.after_closing(record.fault)
            self.spent = True

    def take(self, heard: Heard, record: Record) -> None:
        record.stdout(heard.output)
        record.stderr(heard.errors, in_order=False)

    def before_typing(self) -> None:
        """A line is about to go to the terminal."""

    def _first_pause(self) -> float:
        return FIRST_LOOK if self._reads_terminal else POLL_SECONDS / 2

    def _look(self, record: Record, watch: "_Watch") -> bool:
        """See what a silent program is doing, and act on it. False when it is merely at work."""
        code = self.confined.poll()
        unread = self.wire.is_unread()
        doing = activity(self.confined.pids(), self.wire.input_identity) if code is None else Activity.ASLEEP
        if doing is Activity.READING and unread:
            doing = Activity.RUNNING  # it has its line, and looks blocked only until a processor takes it up
        if doing is Activity.UNKNOWN and not self._may_be_reading():
            doing = Activity.ASLEEP
        passed = watch.check(doing) if watch.is_due() and code is None else None
        guessed = doing is Activity.UNKNOWN and watch.has_idled(self._quiet_seconds(record))
        if code is None and not passed and not guessed and doing is not Activity.READING:
            return False
        self.take(self.wire.drain(), record)
        if record.ending:  # a host was only waiting for its next request
            return False
        if code is not None:
            self._died(record, code)
        elif passed:
            record.end(*passed)
        else:
            record.guessed |= guessed
            self._answer(record)
            watch.stir()
            watch.note_progress(record)
        return True

    def _quiet_seconds(self, record: Record) -> float:
        """How much idleness passes for a read."""
        return QUIET_SECONDS if self._reads_terminal else self._stall_seconds

    def _may_be_reading(self) -> bool:
        """Over pipes, a hosted program has no terminal to go round its host to."""
        return (self._reads_terminal or self.wire.terminal is not None) and not self.wire.is_unread()

    def _died(self, record: Record, code: int) -> None:
        self.spent = True
        if code < 0:
            record.end(Ending.CRASHED, faults.killed(-code))
        else:
            record.end(Ending.EXITED, exit_code=code)

    def _answer(self, record: Record) -> None:
        # What the program leaves unread would reach the next session, so a host is not used again.
        self._reads_terminal = self.spent = True
        if not self._untyped and record.next_line is not None:
            self._untyped = record.next_line.encode("utf-8", "replace") + b"\n"
            self.before_typing()
            record.read()
            if record.next_line is None and record.session.end_input and not record.session.final_newline:
                self._untyped = self._untyped[:-1]
        if self._untyped:
            self.wire.send(self._untyped[:PIECE])
            self._untyped = self._untyped[PIECE:]
        elif record.session.end_input:
            self.wire.end_input()
        else:
            record.end(Ending.WAITING)


class _Watch:
    """The limits on one run. Time counts only while the program could run and the grader was there to serve it."""

    def __init__(self, confined: Confined, share: float, stall_seconds: float) -> None:
        self._confined, self._share, self._stall = confined, share, stall_seconds
        self._clock = Stopwatch()
        self._idle = self._cpu_when_idle = self._cpu = self._wall = 0.0
        self._used = 0.0  # the most that it has had of any limit on time, as a share
        self._turns = 1

    def is_due(self) -> bool:
        return time.monotonic() - self._clock.looked >= POLL_SECONDS

    def stir(self) -> None:
        self._idle, self._cpu_when_idle = 0.0, self._cpu

    def has_idled(self, seconds: float) -> bool:
        return self._idle >= seconds

    def note_progress(self, record: Record) -> None:
        """Time that led to a read, or to the program's own end, was put to use."""
        if len(record.turns) > self._turns or (record.ending and not record.ending.is_limit):
            self._turns, record.pace = len(record.turns), self._used

    def check(self, doing: Activity) -> tuple[Ending, Fault | None] | None:
        """The limit that is passed. Raises GraderFault if the machine does not let the program run."""
        if doing is Activity.ASLEEP and is_held(self._confined.pids()):
            doing = Activity.RUNNING
        self._count(doing)
        limits = self._confined.limits
        if passed := self._confined.exceeded():
            return passed, None
        if self._cpu > limits.cpu_seconds * self._share:
            return Ending.COMPUTING, None
        if doing is Activity.ASLEEP and self._idle > self._stall * self._share:
            return Ending.STALLED, faults.limit(Ending.STALLED, limits, self._stall)
        if self._wall > limits.wall_seconds * self._share:
            return Ending.COMPUTING if self._cpu > self._wall / 2 else Ending.STALLED, faults.out_of_time(limits)
        if self._clock.seconds - self._wall > (most := max(HELD_SECONDS, 2 * limits.wall_seconds)):
            raise GraderFault(HELD_UP.format(seconds=most))
        return None

    def _count(self, doing: Activity) -> None:
        lap, before, limits = self._clock.lap(), self._cpu, self._confined.limits
        self._cpu = self._confined.cpu_seconds()
        self._wall += min(lap, max(0, self._cpu - before)) if doing is Activity.RUNNING else lap
        if self._cpu - self._cpu_when_idle > (0 if doing is Activity.UNKNOWN else IDLE_CPU):
            self.stir()
        elif doing in (Activity.ASLEEP, Activity.UNKNOWN):
            self._idle += lap
        shares = self._cpu / limits.cpu_seconds, self._idle / self._stall, self._wall / limits.wall_seconds
        self._used = max(self._used, *shares)


def _open_wire(pipes: bool) -> Wire:
    if pipes or not HAS_TERMINALS:
        return Pipes()
    from graders.driver.terminal import Terminal

    return Terminal()
