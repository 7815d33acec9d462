"""A player that is asked for each session and call once."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from graders.judge.run import Run
from graders.model.errors import GraderFault
from graders.model.session import Call, Ending, Fault, Player, Reply, Session, Transcript
from graders.model.suites import Suite, SuiteRun
from graders.model.text import tr

# The reference outlives a class, and sessions built on what a student's program drew never come again.
REMEMBERED = 5000

NO_TERMINAL = tr("This program reads from the terminal itself, and there is none to give it here.")
BROKEN_REFERENCE = tr("The exercise's reference failed: {why}")


class NotRun(Exception):
    """The program was given up on after earlier sessions hit a limit, so this one is evidence of nothing."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.text.en)
        self.fault = fault


class BrokenReference(GraderFault):
    def __init__(self, fault: Fault) -> None:
        super().__init__(BROKEN_REFERENCE.format(why=fault.text))
        self.fault = fault


class CachedPlayer:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._runs: dict[Session, Run] = {}
        self._replies: dict[Call, Reply] = {}
        self._suites: dict[Suite, SuiteRun] = {}
        self._draws_by_set_order: bool | None = None

    def play(self, session: Session) -> Run:
        if session.seed and self._by_set_order():
            session = replace(session, set_order=session.seed)
        if (run := self._runs.get(session)) is None:
            if len(self._runs) >= REMEMBERED:
                del self._runs[next(iter(self._runs))]
            transcript = self._transcript(session)
            self._vet(transcript)
            run = self._runs[session] = Run(session, transcript)
        return run

    def expect(self, session: Session) -> None:
        """This session is likely to be asked for, after one that types only its first lines."""

    def remember(self, habit: Hashable) -> None:
        """Note something that was proved of the program. Only a student's is spared the proof next time."""

    def has_shown(self, habit: Hashable) -> bool:
        return False

    def call(self, calls: Sequence[Call]) -> list[Reply]:
        if new := [call for call in dict.fromkeys(calls) if call not in self._replies]:
            self._replies.update(zip(new, self._player.call(new), strict=True))
        return [self._replies[call] for call in calls]

    def reply(self, call: Call) -> Reply:
        """As `call`, for a reply that is to be judged."""
        (reply,) = self.call([call])
        self._vet(reply)
        return reply

    def run_tests(self, suite: Suite) -> SuiteRun:
        if suite not in self._suites:
            self._suites[suite] = self._player.run_tests(suite)
        return self._suites[suite]

    def unsteady(self, sessions: Sequence[Session]) -> tuple[Run, Run] | None:
        """Play these again, and return the two runs of the first that comes out differently."""
        for session in sessions:
            first = self.play(session)
            if not first.ending.is_limit:
                second = Run(first.session, self._player.play(first.session))
                if not second.ending.is_limit and second.turns != first.turns:
                    return first, second
        return None

    def afresh(self) -> "CachedPlayer":
        """The same program, with nothing remembered."""
        return CachedPlayer(self._player)

    @property
    def played(self) -> list[Run]:
        return list(self._runs.values())

    @property
    def does_nothing(self) -> bool:
        """Whether the program has been tried, and has not printed, read or returned a thing."""
        acts = [run.taken or run.ending is Ending.WAITING or "".join(run.transcript.stdout) for run in self.played]
        acts += [bool(run.transcript.answers or run.transcript.written) for run in self.played]
        acts += [reply.ending is Ending.EXITED for reply in self._replies.values()]
        acts += [True for run in self._suites.values() if run.tests]
        return bool(acts) and not any(acts)

    def _transcript(self, session: Session) -> Transcript:
        return self._player.play(session)

    def _by_set_order(self) -> bool:
        """Whether a set's order is the program's only chance. Settled once, so that a seed keeps its meaning."""
        if self._draws_by_set_order is None:
            seen = [run.transcript for run in self._runs.values()]
            self._draws_by_set_order = any(t.may_use_set_order for t in seen) and not any(t.used_chance for t in seen)
        return self._draws_by_set_order

    def _vet(self, result: Transcript | Reply) -> None:
        if result.ending is Ending.NEEDS_TERMINAL:
            raise GraderFault(NO_TERMINAL)
        if result.not_run and result.fault:
            raise NotRun(result.fault)


class CachedReference(CachedPlayer):
    """The reference, whose failure is ours."""

    def _vet(self, result: Transcript | Reply) -> None:
        if result.fault:
            raise BrokenReference(result.fault)
