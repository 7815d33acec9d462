"""A built program as a player."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from itertools import takewhile
from pathlib import Path

from graders.driver import faults, protocol
from graders.driver.budget import LimitBudget
from graders.driver.host import FAILED, Host
from graders.driver.launch import Launch
from graders.driver.net import Net
from graders.driver.plain import Hosting, PlainProcess, name_the_crash
from graders.driver.process import Process
from graders.driver.record import Record
from graders.driver.reporting import ReportingProcess
from graders.driver.written import written_files
from graders.model.diagnosis import Diagnosis, Failure
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Call, Ending, Fault, Reply, Session, Transcript, Value
from graders.model.submission import Files
from graders.model.suites import Suite, SuiteRun
from graders.model.text import tr
from graders.sandbox import Sandbox, memory_kills, refill, require_room

NO_FUNCTIONS = tr("This exercise calls functions, which the grader cannot do in a {language} program.")
OUT_OF_MEMORY = tr(
    "The machine ran out of memory and killed the program. Run the command again, with fewer --jobs if need be."
)
FROM_OUTSIDE = ("SIGKILL", "SIGTERM")  # what the system, or someone at the machine, ends a process with


class Program:
    """Runs what it is asked to, with no memory of results, except that a limit is not hit twice in the same way."""

    def __init__(
        self,
        language: str,
        launch: Launch,
        *,
        sandbox: Sandbox,
        folder: Path,
        limits: Limits,
        pipes: bool,
        run_tests: Callable[[Suite], SuiteRun] | None = None,
    ) -> None:
        self._run_tests = run_tests  # in processes of their own, which the language knows how to start
        self.language, self.sources = language, launch.sources
        self._launch, self._sandbox, self._limits, self._pipes = launch, sandbox, limits, pipes
        self._scratch = folder / "scratch"
        self._scratch.mkdir()
        self.hosting = Hosting.HOST  # the net may change it
        self.host_fault: Fault | None = None  # the crash that made it do so
        self._net = Net(lambda session, hosting: self._transcript(self._played(session, hosting)))
        self._plain: dict[Hosting, Launch] = {}
        self._budget = LimitBudget()
        self._host: Host | None = None
        self._host_env: dict[str, str] = {}

    def start_early(self) -> None:
        """Let the host start now. If it cannot, the first session tries again and says why."""
        if self._launch.hosted and not self._is_plain(Session(), self.hosting):
            with suppress(GraderFault, OSError):
                self._started_host(_env(self._launch, Session()))

    def close(self) -> None:
        host, self._host = self._host, None
        if host:
            host.close()

    @property
    def is_hosted(self) -> bool:
        """Whether one warm process plays all its sessions."""
        return self._launch.hosted

    def play(self, session: Session) -> Transcript:
        if foreseen := self._budget.foresee(session):
            return foreseen
        record = self._played(session, self.hosting)
        if _was_killed(record):
            record = self._once_more(lambda: self._played(session, self.hosting))
        transcript = self._transcript(record)
        self._excuse(record)
        netted = self.hosting is Hosting.HOST_WITH_NET and self._is_plain(session, Hosting.PLAIN)
        if netted and (better := self._net.better_hosting(session, transcript)):
            self.hosting, self.host_fault, self._budget = better, transcript.fault, LimitBudget()
            return self.play(session)
        return self._budget.settle(session, transcript, record.share, record.pace)

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        replies: list[Reply] = []
        stopped: dict[str, Reply] = {}  # what the later calls get, of each function that has hit a limit
        while rest := calls[len(replies) :]:
            if skipped := stopped.get(rest[0].signature.name):
                replies.append(replace(skipped, arguments=rest[0].arguments))
                continue
            if foreseen := self._budget.foresee(Session(entry=rest[0])):
                replies.append(_reply(foreseen, None, rest[0].arguments))
            else:
                batch = tuple(takewhile(lambda call: call.signature.name not in stopped, rest))
                replies += map(self._reply_to, self._called(batch))
            if (last := replies[-1]).ending.is_limit and last.fault:
                fault = last.fault if last.not_run else faults.not_run(last.fault)
                stopped[calls[len(replies) - 1].signature.name] = Reply(last.ending, fault=fault, not_run=True)
        return replies

    def run_tests(self, suite: Suite) -> SuiteRun:
        assert self._run_tests
        return self._run_tests(suite)

    def diagnose(self, failures: Sequence[Failure]) -> Diagnosis:
        return self._launch.diagnose(self._play_as, failures) if self._launch.diagnose else Diagnosis()

    def _play_as(self, launch: Launch, session: Session) -> Transcript:
        record = self._record(session)
        self._play_alone(record, launch, _hostless(launch))
        return record.transcript()

    def _transcript(self, record: Record) -> Transcript:
        return record.transcript(may_use_set_order=self._launch.set_order_variable is not None)

    def _is_plain(self, session: Session, hosting: Hosting) -> bool:
        return (
            hosting in (Hosting.PLAIN, Hosting.BARE)
            and self._launch.plain is not None
            and not (session.entry or session.calls)
        )

    def _played(self, session: Session, hosting: Hosting) -> Record:
        record = self._record(session)
        if self._is_plain(session, hosting):
            self._play_plainly(record, hosting)
        elif self._launch.hosted or session.entry or session.calls:
            with self._asking(protocol.play_request(session), session) as host:
                host.follow(record, self._budget.share(session), inspect=not self._launch.tidy)
        else:
            self._play_alone(record, self._launch, _hostless(self._launch))
        self._check_disk([record])
        if not self._launch.tidy:
            record.written = written_files(self._scratch, self._files(session), self._limits.output_kib * 1024)
        return record

    def _called(self, calls: tuple[Call, ...]) -> list[Record]:
        """As many of the calls as one host serves."""
        records = []
        with self._asking(protocol.call_request(calls), Session()) as host:
            for number, call in enumerate(calls, 1):
                records.append(record := self._record(Session(entry=call)))
                host.follow(record, self._budget.share(record.session), inspect=number == len(calls))
                if host.spent:
                    break
        self._check_disk(records)
        return records

    def _reply_to(self, record: Record) -> Reply:
        call = record.session.entry
        assert call is not None
        if _was_killed(record):
            record = self._once_more(lambda: self._called((call,))[0])
        self._excuse(record)
        value, arguments = record.returned or (None, call.arguments)
        transcript = self._budget.settle(record.session, record.transcript(), record.share, record.pace)
        return _reply(transcript, record.steady_value(value), arguments)

    def _excuse(self, record: Record) -> None:
        if record.fault and (ours := self._launch.excuse(record.fault)):
            raise ours

    def _once_more(self, run: Callable[[], Record]) -> Record:
        """A program that is killed twice has done it to itself, unless the machine is short of memory."""
        kills = memory_kills()
        record = run()
        if _was_killed(record) and memory_kills() > kills:
            raise GraderFault(OUT_OF_MEMORY)
        return record

    def _check_disk(self, records: Sequence[Record]) -> None:
        """A program may hide a failed write, or tidy up after it. So a crash counts only if there was ample room."""
        if self._launch.tidy or records[-1].ending is Ending.FILES:
            return
        failed = any(record.ending is Ending.CRASHED or record.exit_code for record in records)
        require_room(self._scratch, min(self._limits.files_mib, Limits.files_mib) << 20 if failed else 0)

    @contextmanager
    def _asking(self, request: bytes, session: Session) -> Iterator[Host]:
        """A host at work on the request. It is kept afterwards only if it is fit for another."""
        if not self._launch.hosted:
            raise GraderFault(NO_FUNCTIONS.format(language=self.language))
        fit = False
        try:
            try:
                host = self._begun(session)
            except GraderFault:  # Windows deletes no file that an earlier session has left open in the host
                if not self._host or self._host.files is None:
                    raise
                self.close()
                host = self._begun(session)
            host.ask(request)
            yield host
            if not host.spent and not self._launch.tidy:
                host.confined.kill_strays()
            fit = not host.spent and not self._launch.single_use
        except OSError as error:
            raise GraderFault(FAILED.format(cause=error.strerror)) from error
        finally:
            if not fit:
                self.close()

    def _begun(self, session: Session) -> Host:
        host = self._started_host(_env(self._launch, session))
        host.await_ready()
        files = self._files(session)
        host.confined.begin_session(None if self._launch.tidy and files == host.files else files)
        host.files = files
        return host

    def _started_host(self, env: dict[str, str]) -> Host:
        if self._host is None or env != self._host_env or self._host.confined.poll() is not None:
            self.close()
            self._host_env = env
            self._host = Host(
                self._launch, env, sandbox=self._sandbox, scratch=self._scratch, limits=self._limits, pipes=self._pipes
            )
        return self._host

    def _play_plainly(self, record: Record, hosting: Hosting) -> None:
        assert self._launch.plain
        if hosting not in self._plain:
            made = self._launch.plain(hosting is Hosting.PLAIN)
            self._plain[hosting] = replace(made, env={**self._launch.env, **made.env})
        self.close()  # the host stands in the same folder
        self._play_alone(record, self._plain[hosting], PlainProcess)
        name_the_crash(record, self._plain[hosting])
        if record.ending is Ending.MEMORY:
            record.fault = faults.limit(record.ending, self._limits)

    def _play_alone(self, record: Record, launch: Launch, kind: type[Process]) -> None:
        session = record.session
        record.used_chance = launch.may_use_chance
        refill(self._scratch, self._files(session))
        try:
            process = kind(
                launch,
                session.arguments,
                _env(launch, session),
                sandbox=self._sandbox,
                scratch=self._scratch,
                limits=self._limits,
                pipes=self._pipes,
            )
            with closing(process):
                process.follow(record, self._budget.share(session))
        except OSError as error:
            raise GraderFault(FAILED.format(cause=error.strerror)) from error

    def _record(self, session: Session) -> Record:
        return Record(session, self._limits.output_kib * 1024, str(self._scratch))

    def _files(self, session: Session) -> Files:
        return {**self._launch.data, **{name: text.encode() for name, text in session.files}}


def _env(launch: Launch, session: Session) -> dict[str, str]:
    env = {}
    if launch.seed_variable:
        env[launch.seed_variable] = str(protocol.mix(session.seed))
    if launch.draws_variable:
        env[launch.draws_variable] = " ".join(f"{draw.place - 1} {draw.of}" for draw in session.draws)
    if launch.set_order_variable:
        env[launch.set_order_variable] = str(session.set_order % 2**32)
    return env


def _hostless(launch: Launch) -> type[Process]:
    return ReportingProcess if launch.draws_variable else Process


def _was_killed(record: Record) -> bool:
    return record.fault is not None and record.fault.error in FROM_OUTSIDE


def _reply(transcript: Transcript, value: Value, arguments: tuple[Value, ...]) -> Reply:
    return Reply(transcript.ending, value, arguments, transcript.turns[0], transcript.fault, transcript.not_run)
