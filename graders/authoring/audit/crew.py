"""Audit jobs shared out among worker processes, each with a bench of its own."""

import multiprocessing
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Self

from graders.authoring.audit.bench import Bench
from graders.authoring.audit.report import Group, Level, Outcome, Remark
from graders.grading.grader import Options, reason_for
from graders.model.errors import GraderFault
from graders.model.exercise import Exercise
from graders.model.text import Text

_NOT_AUDITED = Text("{who} could not be graded.", "{who} : la correction a échoué.")
_DIED = Text(
    "A worker of the audit died; the machine may be short of memory. Run the command again.",
    "Un processus de l'audit est mort ; la mémoire manque peut-être. Relancez la commande.",
)


@dataclass(frozen=True)
class Job:
    group: Group
    who: Text
    check: Callable[[Bench], Outcome]


class Crew:
    def __init__(self, exercise: Exercise, options: Options, size: int) -> None:
        self._setup, self._size = (exercise, options), size
        self._workers: dict[Connection, BaseProcess] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        for line, worker in self._workers.items():
            line.close()
            if failure:
                worker.terminate()
        for worker in self._workers.values():
            worker.join()

    def run(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Outcome]]:
        """Each job's index and outcome, as it finishes."""
        while len(self._workers) < min(self._size, len(jobs)):
            self._hire()
        waiting, idle, busy = deque(enumerate(jobs)), list(self._workers), dict[Connection, int]()
        try:
            while waiting or busy:
                while waiting and idle:
                    line = idle.pop()
                    busy[line], job = waiting.popleft()
                    line.send(job)
                ready = wait(list(busy))
                for line in [line for line in busy if line in ready]:
                    idle.append(line)
                    yield busy.pop(line), line.recv()
        except (EOFError, ConnectionError):
            raise GraderFault(_DIED) from None

    def _hire(self) -> None:
        context = multiprocessing.get_context("spawn")
        near, far = context.Pipe()
        worker = context.Process(target=_serve, args=(*self._setup, far))
        worker.start()
        far.close()
        self._workers[near] = worker


def _serve(exercise: Exercise, options: Options, line: Connection) -> None:
    """Until the line closes, as it also does when the main process dies."""
    # Ctrl-C is the main process's business. A handler, unlike SIG_IGN, is not passed on to the programs.
    signal.signal(signal.SIGINT, lambda *_: None)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with Bench(exercise, options) as bench, suppress(EOFError, ConnectionError):
        try:
            while True:
                line.send(_outcome(line.recv(), bench))
        finally:
            signal.signal(signal.SIGTERM, lambda *_: None)  # nothing may cut the tidying short


def _outcome(job: Job, bench: Bench) -> Outcome:
    try:
        return job.check(bench)
    except Exception as error:
        return Outcome(Remark(Level.FAULT, _NOT_AUDITED.format(who=job.who), details=(reason_for(error),)))
