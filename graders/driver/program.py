"""A built program as a player."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from graders.driver import protocol
from graders.driver.host import FAILED, Host
from graders.driver.launch import Launch
from graders.driver.patience import Patience
from graders.driver.process import Process
from graders.driver.record import Record
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Call, Reply, Session, Transcript, Value
from graders.model.submission import Files
from graders.model.text import Text
from graders.sandbox import Sandbox, refill

NO_FUNCTIONS = Text(
    "This exercise calls functions, which the grader cannot do in a {language} program.",
    "Cet exercice appelle des fonctions, ce que le correcteur ne sait pas faire dans un programme {language}.",
)


class Program:
    """Runs what it is asked to, with no memory of results, except that a limit is not hit twice in the same way."""

    def __init__(
        self, language: str, launch: Launch, *, sandbox: Sandbox, folder: Path, limits: Limits, pipes: bool
    ) -> None:
        self.language = language
        self._launch, self._sandbox, self._limits, self._pipes = launch, sandbox, limits, pipes
        self._scratch = folder / "scratch"
        self._scratch.mkdir()
        self._patience = Patience()
        self._host: Host | None = None
        self._host_env: dict[str, str] = {}

    def start_early(self) -> None:
        """Let the host start now. If it cannot, the first session tries again and says why."""
        if self._launch.hosted:
            with suppress(GraderFault, OSError):
                self._started_host(self._env(Session()))

    def close(self) -> None:
        host, self._host = self._host, None
        if host:
            host.close()

    def play(self, session: Session) -> Transcript:
        if foreseen := self._patience.foresee(session):
            return foreseen
        record = self._record(session)
        if self._launch.hosted or session.entry:
            with self._asking(protocol.play_request(session), session) as host:
                host.follow(record, self._patience.share, inspect=not self._launch.tidy)
        else:
            self._play_alone(record)
        transcript = record.transcript(may_use_set_order=self._launch.set_order_variable is not None)
        self._patience.note(session, transcript)
        return transcript

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        replies: list[Reply] = []
        while rest := tuple(calls[len(replies) :]):
            if replies and replies[-1].ending.is_limit:
                replies += [replies[-1]] * len(rest)
            elif foreseen := self._patience.foresee(Session(entry=rest[0])):
                ending, printed, fault = foreseen.ending, foreseen.turns[0], foreseen.fault
                replies.append(Reply(ending, None, rest[0].arguments, printed, fault, foreseen.not_run))
            else:
                replies += self._call_until_spent(rest)
        return replies

    def _call_until_spent(self, calls: tuple[Call, ...]) -> list[Reply]:
        replies = []
        with self._asking(protocol.call_request(calls), Session()) as host:
            for number, call in enumerate(calls, 1):
                record = self._record(Session(entry=call))
                host.follow(record, self._patience.share, inspect=number == len(calls))
                transcript = record.transcript()
                self._patience.note(record.session, transcript)
                value, arguments = record.returned or (None, call.arguments)
                ending, printed = transcript.ending, transcript.turns[0]
                replies.append(Reply(ending, _steady(value, record), arguments, printed, transcript.fault))
                if host.spent:
                    break
        return replies

    @contextmanager
    def _asking(self, request: bytes, session: Session) -> Iterator[Host]:
        """A host at work on the request. It is kept afterwards only if it is fit for another."""
        if not self._launch.hosted:
            raise GraderFault(NO_FUNCTIONS.format(language=self.language))
        fit = False
        try:
            host = self._started_host(self._env(session))
            host.await_ready()
            host.confined.begin_session(self._files(session))
            host.ask(request)
            yield host
            if not host.spent and not self._launch.tidy:
                host.confined.kill_strays()
            fit = not host.spent
        except OSError as error:
            raise GraderFault(FAILED.format(cause=error.strerror)) from error
        finally:
            if not fit:
                self.close()

    def _started_host(self, env: dict[str, str]) -> Host:
        if self._host is None or env != self._host_env or self._host.confined.poll() is not None:
            self.close()
            self._host_env = env
            self._host = Host(
                self._launch, env, sandbox=self._sandbox, scratch=self._scratch, limits=self._limits, pipes=self._pipes
            )
        return self._host

    def _play_alone(self, record: Record) -> None:
        session = record.session
        record.used_chance = self._launch.may_use_chance
        refill(self._scratch, self._files(session))
        try:
            process = Process(
                self._launch,
                session.arguments,
                self._env(session),
                sandbox=self._sandbox,
                scratch=self._scratch,
                limits=self._limits,
                pipes=self._pipes,
            )
            with closing(process):
                process.follow(record, self._patience.share)
        except OSError as error:
            raise GraderFault(FAILED.format(cause=error.strerror)) from error

    def _record(self, session: Session) -> Record:
        return Record(session, self._limits.output_kib * 1024, str(self._scratch))

    def _files(self, session: Session) -> Files:
        return {**self._launch.data, **{name: text.encode() for name, text in session.files}}

    def _env(self, session: Session) -> dict[str, str]:
        env = {}
        if self._launch.seed_variable:
            env[self._launch.seed_variable] = str(protocol.mix(session.seed))
        if self._launch.set_order_variable:
            env[self._launch.set_order_variable] = str(session.set_order % 2**32)
        return env


def _steady(value: Value, record: Record) -> Value:
    if isinstance(value, tuple):
        return tuple(_steady(item, record) for item in value)
    return record.steady(value) if isinstance(value, str) else value
