"""Tasks shared out among worker processes."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from functools import partial
from pathlib import Path
from typing import Self

from graders.grading import worker
from graders.grading.executor import WorkerExecutor
from graders.grading.grader import Options
from graders.grading.worker import Outcome, Task
from graders.model.exercise import Exercise
from graders.model.text import Text

# A worker can die of the machine's troubles, so a task gets a second one before it is blamed.
_ATTEMPTS = 2


class Pool:
    """Each worker has an executor to itself, because one death fails all the work that an executor holds."""

    def __init__(self, exercise: Exercise, options: Options, scratch: Path, tell: Callable[[Text], object]) -> None:
        self._new_executor = partial(WorkerExecutor, partial(worker.start, exercise, options, scratch), tell)
        self._executors: list[Executor] = []
        self._running: dict[Future[Outcome], tuple[Executor, Task, int]] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for waiting in (False, True):  # so that they all tidy up at once
            for executor in self._executors:
                executor.shutdown(waiting, cancel_futures=True)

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
        """Hand a task to a worker; to a new one if there is none."""
        if executor is None:
            executor = self._new_executor()
            self._executors.append(executor)
        self._running[executor.submit(worker.grade, task)] = (executor, task, attempt)
