"""What runs in a worker process: tasks on something kept warm, which is tidied up however the run ends."""

import _thread
import contextlib
import gc
import multiprocessing
import os
import signal
import sys
import tempfile
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Protocol, TypeVar

from graders.model.frozen import frozen
from graders.model.text import Text
from graders.sandbox import keep_to_core

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


class Warm(Protocol):
    """What a worker keeps from one task to the next."""

    def close(self) -> None: ...


@frozen
class Notice:
    """Sent ahead of an answer, for the person who waits."""

    text: Text


_ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000  # at the usual 700, a tenth of the time goes on walking kept runs
_DYING_SECONDS = 0.01  # the pipes of a killed process close one after another

_line: Connection
_warm: Warm | None = None
_stopped = False  # the work in hand is being unwound
_tidying = False
_pid = os.getpid()  # a worker is spawned, so it imports this afresh


def serve(line: Connection, lifeline: Connection) -> None:
    """Make each call that comes down the line and send back its result, until either of the two closes."""
    global _line, _tidying
    _line = line
    with contextlib.suppress(EOFError, OSError, SystemExit):
        try:
            _listen(lifeline)
            while True:
                line.send(line.recv()())
        finally:
            _tidying = True  # no signal may cut the tidying short
    _tidy_up()


def start(warm_up: Callable[..., Warm], scratch: Path, core: int | None) -> None:
    global _warm
    if core is not None:
        keep_to_core(core)
    tempfile.tempdir = str(scratch)  # so that the main process can sweep up after a dead worker
    gc.freeze()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    _warm = warm_up(tell=lambda text: _line.send(Notice(text)))


def do(work: Callable[[Any, Task], Outcome], task: Task) -> Outcome:
    return work(_warm, task)


def _listen(lifeline: Connection) -> None:
    # Ctrl-C is the main process's business. A handler, unlike SIG_IGN, is not passed on to students' programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, _stop)
    sys.unraisablehook = _stop_again
    if sys.platform != "win32":
        signal.signal(signal.SIGHUP, _stop)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
    threading.Thread(target=_watch, args=(lifeline,), daemon=True).start()


def _watch(lifeline: Connection) -> None:
    """Nothing is ever sent: the line closes when the main process gives up or dies."""
    with contextlib.suppress(EOFError, OSError):
        lifeline.recv_bytes()
    _signal_the_main_thread()


def _signal_the_main_thread() -> None:
    if sys.platform == "win32":
        _thread.interrupt_main(signal.SIGTERM)
    else:
        signal.pthread_kill(threading.main_thread().ident or 0, signal.SIGTERM)


def _stop(number: int, _frame: object) -> None:
    """Unwind the work in hand, once."""
    global _stopped
    if os.getpid() != _pid:  # a child between fork and exec has nothing to unwind, and would print a traceback
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
    first, _stopped = not _stopped, True
    if first and not _tidying:
        sys.exit()


def _stop_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python prints and drops an exception from a finaliser or a fork hook, where the signal may happen to land."""
    if not isinstance(lost.exc_value, SystemExit):
        sys.__unraisablehook__(lost)
        return

    def again() -> None:
        global _stopped
        _stopped = False
        _signal_the_main_thread()

    threading.Timer(_DYING_SECONDS, again).start()


def _tidy_up() -> None:
    parent = multiprocessing.parent_process()
    if _warm is None or parent is None:
        return
    with contextlib.suppress(Exception):
        _warm.close()
    # After a kill of the main process, the last worker out removes the run's folder.
    parent.join(_DYING_SECONDS)
    if not parent.is_alive():
        with contextlib.suppress(OSError):
            Path(tempfile.gettempdir()).rmdir()
