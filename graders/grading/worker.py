"""What runs in a worker process: one warm Grader, which tidies up however the run ends."""

import _thread
import contextlib
import hashlib
import multiprocessing
import signal
import sys
import tempfile
import threading
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from graders.grading.grader import Grader, Options, reason_for
from graders.grading.marks import unread
from graders.intake import Handin
from graders.model.exercise import Exercise
from graders.model.result import SubmissionResult
from graders.model.submission import digest
from graders.model.text import Text


@dataclass(frozen=True)
class Task:
    handin: Handin
    setting: str  # stands for the exercise, the options and the grader's own code
    saved: str | None  # the stamp of the result that is already saved


@dataclass(frozen=True)
class Outcome:
    stamp: str  # changes with anything that could change the result
    result: SubmissionResult | None  # None when the saved one still holds


@dataclass(frozen=True)
class Notice:
    """Sent ahead of an answer, for the person who waits."""

    text: Text


_DYING_SECONDS = 0.01  # the pipes of a killed process close one after another

_line: Connection
_grader: Grader | None = None
_stopped = False


def serve(line: Connection, lifeline: Connection) -> None:
    """Make each call that comes down the line and send back its result, until either of the two closes."""
    global _line, _stopped
    _line = line
    with contextlib.suppress(EOFError, OSError, SystemExit):
        try:
            _listen(lifeline)
            while True:
                line.send(line.recv()())
        finally:
            _stopped = True  # no signal may cut the tidying short
    _tidy_up()


def start(exercise: Exercise, options: Options, scratch: Path) -> None:
    global _grader
    tempfile.tempdir = str(scratch)  # so that the main process can sweep up after a dead worker
    _grader = Grader(exercise, options, tell=lambda text: _line.send(Notice(text)))


def grade(task: Task) -> Outcome:
    assert _grader is not None
    try:
        submission = task.handin.read()
        facts = (task.setting, digest(submission.files), submission.origin, submission.unusable, submission.notes)
        stamp = hashlib.sha256(ascii(facts).encode()).hexdigest()
        return Outcome(stamp, None if stamp == task.saved else _grader.grade(submission))
    except Exception as error:
        return Outcome("", unread(_grader.exercise, task.handin, _grader.options.lang, reason_for(error)))


def _listen(lifeline: Connection) -> None:
    # Ctrl-C is the main process's business. A handler, unlike SIG_IGN, is not passed on to students' programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, _stop)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, _stop)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def _watch(lifeline: Connection) -> None:
    """Nothing is ever sent: the line closes when the main process gives up or dies."""
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv_bytes()
    if sys.platform == "win32":
        _thread.interrupt_main(signal.SIGTERM)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _stop(*_: object) -> None:
    """Unwind the work in hand, once."""
    global _stopped
    first, _stopped = not _stopped, True
    if first:
        sys.exit()


def _tidy_up() -> None:
    parent = multiprocessing.parent_process()
    if _grader is None or parent is None:
        return
    with contextlib.suppress(Exception):
        _grader.close()
    # After a kill of the main process, the last worker out removes the run's folder.
    parent.join(_DYING_SECONDS)
    if not parent.is_alive():
        with contextlib.suppress(OSError):
            Path(tempfile.gettempdir()).rmdir()
