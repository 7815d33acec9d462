"""What runs in a worker process: one warm Grader, which tidies up however the run ends."""

import _thread
import atexit
import contextlib
import hashlib
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import NoReturn

from graders.grading.grader import Grader, Options, reason_for
from graders.grading.marks import unread
from graders.intake import Handin
from graders.model.exercise import Exercise
from graders.model.result import SubmissionResult
from graders.model.submission import digest


@dataclass(frozen=True)
class Task:
    handin: Handin
    setting: str  # stands for the exercise, the options and the grader's own code
    saved: str | None  # the stamp of the result that is already saved


@dataclass(frozen=True)
class Outcome:
    stamp: str  # changes with anything that could change the result
    result: SubmissionResult | None  # None when the saved one still holds


_grader: Grader
_busy = _stopped = False


def start(exercise: Exercise, options: Options, scratch: Path, lifeline: Connection) -> None:
    global _grader
    _grader = Grader(exercise, options)
    tempfile.tempdir = str(scratch)  # so that the main process can sweep up after a dead worker
    atexit.register(_tidy_up)
    # Ctrl-C is the main process's business. A handler, unlike SIG_IGN, is not passed on to students' programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, _stop)
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, _stop)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def grade(task: Task) -> Outcome:
    global _busy
    try:
        _busy = True
        outcome = None if _stopped else _outcome(task)
        _busy = False
    except SystemExit:  # the executor would report it and wait for more work
        outcome = None
    return outcome or _leave()


def _outcome(task: Task) -> Outcome:
    try:
        submission = task.handin.read()
        facts = (task.setting, digest(submission.files), submission.origin, submission.unusable, submission.notes)
        stamp = hashlib.sha256(ascii(facts).encode()).hexdigest()
        return Outcome(stamp, None if stamp == task.saved else _grader.grade(submission))
    except Exception as error:
        return Outcome("", unread(_grader.exercise, task.handin, _grader.options.lang, reason_for(error)))


def _watch(lifeline: Connection) -> None:
    """Nothing is ever sent: the line closes when the main process gives up or dies."""
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv_bytes()
    _interrupt()
    _parent().join()
    _interrupt()


def _interrupt() -> None:
    if sys.platform == "win32":
        _thread.interrupt_main(signal.SIGTERM)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _stop(*_: object) -> None:
    """Unwind the work in hand. An idle worker may be halfway through sending a result, so it waits to be dismissed."""
    global _stopped
    first, _stopped = not _stopped, True
    if _busy and first:
        sys.exit()
    if not _busy and not _parent().is_alive():
        _leave()


def _leave() -> NoReturn:
    _tidy_up()
    os._exit(1)


def _tidy_up() -> None:
    global _busy, _stopped
    _busy = _stopped = True  # no signal may cut this short
    with contextlib.suppress(Exception):
        _grader.close()
    # After a kill of the main process, the last worker out removes the run's folder.
    if not _parent().is_alive():
        with contextlib.suppress(OSError):
            Path(tempfile.gettempdir()).rmdir()


def _parent() -> BaseProcess:
    parent = multiprocessing.parent_process()
    assert parent is not None
    return parent
