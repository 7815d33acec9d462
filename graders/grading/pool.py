"""Tasks shared out among worker processes."""

import contextlib
import multiprocessing
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from functools import partial
from pathlib import Path
from typing import Any, Generic, Self, TypeVar

from graders.grading import worker
from graders.grading.worker import Outcome, Task
from graders.model.text import Text
from graders.sandbox import cores_for

T = TypeVar("T")
Warm = TypeVar("Warm", bound=worker.Warm)

# A worker can die of the machine's troubles, so a task gets a second one before it is blamed.
_ATTEMPTS = 2


class Pool(Generic[Warm]):
    """Each worker has an executor to itself, because one death fails all the work that an executor holds."""

    def __init__(self, warm_up: Callable[..., Warm], scratch: Path, tell: Callable[[Text], object]) -> None:
        """Each worker calls `warm_up(tell=...)` once, and keeps its temporary files in `scratch`."""
        self._start, self._tell = partial(worker.start, warm_up, scratch), _once(tell)
        self._executors: dict[Executor, int | None] = {}  # those alive, and the core that each keeps to
        self._idle: list[Executor] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for waiting in (False, True):  # so that they all tidy up at once
            for executor in self._executors:
                executor.shutdown(waiting, cancel_futures=True)

    def run(
        self, work: Callable[[Warm, Task], Outcome], tasks: Sequence[Task], jobs: int
    ) -> Iterator[tuple[Task, Outcome | None]]:
        """Each task as it finishes. The outcome is None when it killed its worker."""
        waiting, workers = deque(tasks), min(jobs, len(tasks))
        cores = cores_for(workers)
        running: dict[Future[Outcome], tuple[Executor, Task, int]] = {}

        def give(task: Task, attempt: int = 1) -> None:
            executor = self._idle.pop() if self._idle else self._hire(cores)
            running[executor.submit(worker.do, work, task)] = (executor, task, attempt)

        for _ in range(workers):
            give(waiting.popleft())
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                executor, task, attempt = running.pop(future)
                if died := isinstance(future.exception(), BrokenExecutor):
                    executor.shutdown()
                    del self._executors[executor]
                else:
                    self._idle.append(executor)
                if died and attempt < _ATTEMPTS:
                    give(task, attempt + 1)
                    continue
                if waiting:
                    give(waiting.popleft())
                yield task, None if died else future.result()

    def _hire(self, cores: Sequence[int]) -> Executor:
        core = next((core for core in cores if core not in self._executors.values()), None)
        executor = _WorkerExecutor(partial(self._start, core), self._tell)
        self._executors[executor] = core
        return executor


def _once(tell: Callable[[Text], object]) -> Callable[[Text], None]:
    """Every worker meets the same wait."""
    told: set[Text] = set()
    lock = threading.Lock()

    def tell_if_new(text: Text) -> None:
        with lock:
            if text not in told:
                told.add(text)
                tell(text)

    return tell_if_new


class _WorkerExecutor(Executor):
    """One process that shares nothing with us but pipes, so that a kill leaves nothing behind.

    ProcessPoolExecutor makes named semaphores, which stay in /dev/shm when the whole process group is killed.
    `setup` is the worker's first call. `tell` gets its notices, on another thread.
    """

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
