"""An executor of one process that shares nothing with it but pipes, so that a kill leaves nothing behind.

ProcessPoolExecutor makes named semaphores, which stay in /dev/shm when the whole process group is killed.
"""

import contextlib
import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from functools import partial
from typing import Any, TypeVar

from graders.grading import worker
from graders.model.text import Text

T = TypeVar("T")


class WorkerExecutor(Executor):
    """`setup` is the worker's first call. `tell` gets its notices, on another thread."""

    def __init__(self, setup: Callable[[], None], tell: Callable[[Text], object]) -> None:
        # Not fork: this process has threads, and holds a lock that a worker must not inherit.
        context = multiprocessing.get_context("spawn")
        self._line, far_line = context.Pipe()
        far_lifeline, self._lifeline = context.Pipe(duplex=False)
        self._process = context.Process(target=worker.serve, args=(far_line, far_lifeline))
        self._thread, self._tell = ThreadPoolExecutor(1), tell
        with far_line, far_lifeline, _stops_held_back():
            self._process.start()
            self.submit(setup)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return self._thread.submit(self._ask, partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stops the worker, busy or not."""
        self._lifeline.close()
        if wait:
            with _stops_held_back():
                self._thread.shutdown(cancel_futures=cancel_futures)
                self._line.close()
                self._process.join()

    def _ask(self, call: Callable[[], T]) -> T:
        try:
            self._line.send(call)
            while isinstance(answer := self._line.recv(), worker.Notice):
                self._tell(answer.text)
        except (EOFError, OSError) as error:
            raise BrokenExecutor from error
        result: T = answer
        return result


@contextlib.contextmanager
def _stops_held_back() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot make it print a traceback before it is ready.

    So does the thread, which leaves these signals to the main one.
    """
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    stops = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]
    before = signal.pthread_sigmask(signal.SIG_BLOCK, stops)
    try:
        resource_tracker.ensure_running()  # spawning needs it, and starting it lets signals through again
        signal.pthread_sigmask(signal.SIG_BLOCK, stops)
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
