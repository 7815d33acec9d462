"""Tasks shared out among worker processes."""

import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from functools import partial
from pathlib import Path
from typing import Generic, Self, TypeVar

from graders.grading import worker
from graders.grading.executor import WorkerExecutor
from graders.grading.worker import Outcome, Task
from graders.model.text import Text
from graders.sandbox import cores_for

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
        executor = WorkerExecutor(partial(self._start, core), self._tell)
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
