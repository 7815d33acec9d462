"""Students' programs run as another user, which shuts them out even where no sandbox works.

The judge and the reference stay with root. A child process gives up root, builds the student's program and plays it.
"""

import json
import multiprocessing
import os
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from pathlib import Path

from graders.driver.plain import Hosting
from graders.grading.codec import decode, encode
from graders.grading.grader import Grader, Options, reason_for
from graders.grading.recording import Recording
from graders.languages import Builder
from graders.languages.builder import host_fault
from graders.languages.suites import without_cases
from graders.model.diagnosis import Diagnosable, Diagnosis, Failure
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import Exercise, Spec
from graders.model.session import Call, Fault, Player, Reply, Session, Transcript
from graders.model.submission import Files
from graders.model.suites import Suite, SuiteRun
from graders.model.text import Text, tr

NOBODY = 65534
_LEAVE_SECONDS = 10
_GONE = tr("The process that runs the program was stopped.")


@dataclass(frozen=True)
class _Answer:
    """Sent as JSON, never pickled: root must not run what a process of the student's user tells it."""

    transcript: Transcript | None = None
    replies: tuple[Reply, ...] = ()
    tested: SuiteRun | None = None
    diagnosis: Diagnosis = Diagnosis()
    build_error: Text | None = None
    compiler_output: str = ""
    fault: Text | None = None
    host_fault: Fault | None = None


@dataclass(frozen=True)
class _Diagnose:
    failures: tuple[Failure, ...]


@dataclass
class OtherUser:
    """The child, as a player of the program that it last built."""

    connection: Connection
    host_fault: Fault | None = None  # as in Program

    @contextmanager
    def open(self, files: Files, spec: Spec) -> Iterator[Player]:
        self._ask((dict(files), without_cases(spec)))
        yield self

    def play(self, session: Session) -> Transcript:
        transcript = self._ask(session).transcript
        assert transcript is not None
        return transcript

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        return self._ask(list(calls)).replies

    def run_tests(self, suite: Suite) -> SuiteRun:
        tested = self._ask(suite).tested
        assert tested is not None
        return tested

    def diagnose(self, failures: Sequence[Failure]) -> Diagnosis:
        return self._ask(_Diagnose(tuple(failures))).diagnosis

    def _ask(self, request: object) -> _Answer:
        try:
            self.connection.send(request)
            answer = decode(_Answer, json.loads(self.connection.recv_bytes()))
        except (EOFError, OSError, ValueError) as error:
            raise GraderFault(_GONE) from error
        if answer.fault:
            raise GraderFault(answer.fault)
        if answer.build_error:
            raise BuildFailed(answer.build_error, answer.compiler_output)
        self.host_fault = self.host_fault or answer.host_fault
        return answer


class OtherUserGrader(Grader):
    def __init__(self, exercise: Exercise, options: Options, other: OtherUser) -> None:
        super().__init__(exercise, options)
        self._other = other

    def program(self, files: Files) -> AbstractContextManager[Player]:
        # By identity: a student may hand in the very text of the reference.
        if any(files is own for own in (self.exercise.reference, *self.exercise.variants.values())):
            return super().program(files)
        return self._other.open(files, self.exercise.spec)


@contextmanager
def other_user(sandbox: str | None, hide: Sequence[Path]) -> Iterator[OtherUser]:
    """Enter it as root, before the exercise is loaded: the child is a fork, and must hold nothing of it."""
    context = multiprocessing.get_context("fork")
    connection, far_end = context.Pipe()
    child = context.Process(target=_serve, args=(far_end, connection, sandbox, hide))
    child.start()
    far_end.close()
    try:
        yield OtherUser(connection)
    finally:
        connection.close()
        child.join(_LEAVE_SECONDS)
        child.kill()


def _serve(connection: Connection, roots_end: Connection, sandbox: str | None, hide: Sequence[Path]) -> None:
    roots_end.close()
    os.chdir("/")
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)
    os.environ["HOME"] = os.environ["XDG_CACHE_HOME"] = "/nonexistent"
    with ExitStack() as stack, suppress(EOFError):
        program: Player = Recording()  # which refuses everything, until a program is built
        while True:
            request = connection.recv()
            try:
                if isinstance(request, Session):
                    answer = _Answer(transcript=program.play(request), host_fault=host_fault(program))
                elif isinstance(request, Suite):
                    answer = _Answer(tested=program.run_tests(request))
                elif isinstance(request, list):
                    answer = _Answer(replies=tuple(program.call(request)))
                elif isinstance(request, _Diagnose) and isinstance(program, Diagnosable):
                    answer = _Answer(diagnosis=program.diagnose(request.failures))
                else:
                    builder = stack.enter_context(Builder(sandbox, hide=hide, hosting=Hosting.HOST_WITH_NET))
                    program = stack.enter_context(builder.open(*request))
                    answer = _Answer()
            except BuildFailed as failure:
                answer = _Answer(build_error=failure.text, compiler_output=failure.output)
            except Exception as error:
                answer = _Answer(fault=reason_for(error))
            connection.send_bytes(json.dumps(encode(answer)).encode())
