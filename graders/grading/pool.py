"""Tasks shared out among worker processes."""

import contextlib
import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, ProcessPoolExecutor, wait
from pathlib import Path
from typing import Self

from graders.grading import worker
from graders.grading.grader import Options
from graders.grading.worker import Outcome, Task
from graders.model.exercise import Exercise

# A worker can die of the machine's troubles, so a task gets a second one before it is blamed.
_ATTEMPTS = 2


class Pool:
    """Each worker has an executor to itself, because one death fails all the work that an executor holds."""

    def __init__(self, exercise: Exercise, options: Options, scratch: Path) -> None:
        # Not fork: this process has threads, and holds a lock that a worker must not inherit.
        self._context = multiprocessing.get_context("spawn")
        self._far_end, self._lifeline = self._context.Pipe(duplex=False)
        self._setup = (exercise, options, scratch, self._far_end)
        self._executors: list[Executor] = []
        self._running: dict[Future[Outcome], tuple[Executor, Task, int]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._lifeline.close()  # stops every worker, busy or not
        with _ctrl_c_held_back():
            for executor in self._executors:
                executor.shutdown(cancel_futures=True)
        self._far_end.close()

    def run(self, tasks: Sequence[Task], jobs: int) -> Iterator[tuple[Task, Outcome | None]]:
        """Each task as it finishes. The outcome is None when it killed its worker."""
        waiting = deque(tasks)
        for _ in range(min(jobs, len(tasks))):
            self._give(None, waiting.popleft())
        while self._running:
            for future in wait(self._running, return_when=FIRST_COMPLETED).done:
                executor, task, attempt = self._running.pop(future)
                died = isinstance(future.exception(), BrokenExecutor)
                if died:
                    executor.shutdown()
                if died and attempt < _ATTEMPTS:
                    self._give(None, task, attempt + 1)
                    continue
                if waiting:
                    self._give(None if died else executor, waiting.popleft())
                yield task, None if died else future.result()

    def _give(self, executor: Executor | None, task: Task, attempt: int = 1) -> None:
        """Hand a task to a worker; to a new one if there is none, or it has died since its last task."""
        if executor is not None:
            with contextlib.suppress(BrokenExecutor):
                self._running[executor.submit(worker.grade, task)] = (executor, task, attempt)
                return
        executor = ProcessPoolExecutor(1, self._context, worker.start, self._setup)
        self._executors.append(executor)
        with _ctrl_c_held_back():
            self._running[executor.submit(worker.grade, task)] = (executor, task, attempt)


@contextlib.contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A worker started meanwhile inherits this, so Ctrl-C cannot make it print a traceback before it is ready."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
