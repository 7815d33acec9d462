"""What the machine does to a run is never held against the program."""

import os
import resource
import shutil
import signal
import time
from contextlib import contextmanager, suppress

import pytest
from runtime_support import call, needs_gcc, opened

from graders.driver import process
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Ending, Session
from graders.sandbox import Confined

SLOW = (
    "import select\nselect.select([], [], [], 0.2)\nprint(input())\ndef f(): select.select([], [], [], 0.2); return 7"
)


def interfere(monkeypatch, act):
    """Does something to the program's processes, once, while the driver is watching them."""
    pending, exceeded = [act], Confined.exceeded

    def watching(confined):
        if pending:
            pending.pop()(confined.pids())
        return exceeded(confined)

    monkeypatch.setattr(Confined, "exceeded", watching)


def send(number):
    def to_all(pids):
        for pid in pids:
            with suppress(ProcessLookupError):  # a session's process may go with its host
                os.kill(pid, number)

    return to_all


def test_a_pause_of_the_grader_is_not_the_programs_time(monkeypatch):
    with opened("import os\nprint(os.read(0, 9))\n" + SLOW, limits=Limits(wall_seconds=1)) as program:
        interfere(monkeypatch, lambda _: time.sleep(1.5))
        assert program.play(Session(("a", "b"))).ending is Ending.EXITED


def test_a_program_that_is_kept_from_running_is_not_graded(monkeypatch):
    monkeypatch.setattr(process, "HELD_SECONDS", 0)
    with opened(SLOW, limits=Limits(wall_seconds=0.6)) as program:
        interfere(monkeypatch, send(signal.SIGSTOP))
        with pytest.raises(GraderFault, match="kept the program from running"):
            program.play(Session(("a",)))
        assert program.play(Session(("a",))).ending is Ending.EXITED


def test_a_program_that_is_killed_from_outside_is_run_again(monkeypatch):
    with opened(SLOW) as program:
        interfere(monkeypatch, send(signal.SIGKILL))
        assert program.play(Session(("a",))).turns == ("", "a\n")
        interfere(monkeypatch, send(signal.SIGKILL))
        assert program.call([call("f")])[0].value == 7


def test_a_program_that_is_killed_for_lack_of_memory_is_not_graded(monkeypatch):
    monkeypatch.setattr("graders.driver.program.memory_kills", iter(range(9)).__next__)
    with opened("import os\nos.kill(os.getpid(), 9)") as program, pytest.raises(GraderFault, match="out of memory"):
        program.play(Session())


@contextmanager
def no_room():
    """The grader's own writes fail past 32 KiB, as under a quota."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (32 << 10, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


def test_a_program_that_may_write_is_not_graded_on_a_full_disk():
    with opened("open('log', 'w').close()\nprint(1)") as program:
        with pytest.raises(GraderFault, match="too little room"), no_room():
            program.play(Session())
        assert program.play(Session()).turns == ("1\n",)


@pytest.fixture
def one_mib_free(monkeypatch):
    usage = shutil.disk_usage(".")._replace(free=1 << 20)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)


def test_a_crash_on_a_nearly_full_disk_counts_only_for_a_program_that_cannot_write(one_mib_free):
    with opened("print(1 / int(input()))") as program:
        assert program.play(Session(("0",))).ending is Ending.CRASHED
    with opened("open('log', 'w').write(str(1 / int(input())))") as program:
        assert program.play(Session(("1",))).ending is Ending.EXITED
        with pytest.raises(GraderFault, match="too little room"):
            program.play(Session(("0",)))


@needs_gcc
def test_a_build_that_fails_on_a_nearly_full_disk_is_not_graded(one_mib_free):
    with pytest.raises(GraderFault, match="too little room"), opened({"a.c": "int main("}):
        pass
