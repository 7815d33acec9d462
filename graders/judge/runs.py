"""Sessions that have been played, and the memory that keeps one from being played twice."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from graders.model.errors import GraderFault
from graders.model.session import Call, Ending, Player, Reply, Session, Transcript
from graders.model.text import Text
from graders.model.verdict import Finding
from graders.readers.terminal import plain

# The reference outlives a class, and sessions built on what a student's program drew never come again.
REMEMBERED = 5000

ENDED_EARLY = Text(
    "Your program ended here, but it should have asked for more input.",
    "Votre programme s'est terminé ici, alors qu'il devait demander une autre saisie.",
)
NEVER_READ = Text(
    "Your program ended without reading any input.", "Votre programme s'est terminé sans lire aucune saisie."
)
NO_TERMINAL = Text(
    "This program reads from the terminal itself, and there is none to give it here.",
    "Ce programme lit directement le terminal, et il n'y en a pas à lui donner ici.",
)
BROKEN_REFERENCE = Text("The exercise's reference failed: {why}", "La référence de l'exercice a échoué : {why}")


@dataclass(frozen=True)
class Run:
    session: Session
    transcript: Transcript

    @cached_property
    def turns(self) -> tuple[str, ...]:
        """What showed after each number of typed lines, as plain text."""
        return tuple(map(plain, self.transcript.turns))

    @property
    def ending(self) -> Ending:
        return self.transcript.ending

    @property
    def taken(self) -> int:
        """How many lines the program read."""
        return len(self.transcript.typed)

    def finding(
        self, message: Text, turn: int | None = None, observed: Hashable = None, twin: "Run | None" = None
    ) -> Finding:
        """A failure that this run shows, by default in its last turn."""
        return Finding(
            message,
            observed=observed,
            session=self.session,
            actual=self.transcript,
            twin=twin.transcript if twin else None,
            turn=self.taken if turn is None else turn,
        )

    def doubt(
        self, message: Text, lines: Sequence[str] = (), turn: int | None = None, twin: "Run | None" = None
    ) -> Finding:
        return replace(self.finding(message, turn, twin=twin), unsure=True, lines=tuple(lines))

    def cut_short(self, turn: int | None = None) -> Finding | None:
        """Why the program did not get through that turn, by default the one after the session's last line."""
        turn = len(self.session.lines) if turn is None else turn
        if (fault := self.transcript.fault) and self.taken <= turn:
            found = self.finding(fault.text, observed=(self.ending, fault.error, self.taken))
            return replace(found, fault=fault, file=fault.file, line=fault.line)
        if self.taken < turn:
            return self.finding(ENDED_EARLY if self.taken else NEVER_READ, observed=(self.ending, self.taken))
        return None


class Memory:
    """A player that is asked for each session and call once."""

    def __init__(self, player: Player) -> None:
        self._player = player
        self._runs: dict[Session, Run] = {}
        self._replies: dict[Call, Reply] = {}
        self._draws_by_set_order: bool | None = None

    def play(self, session: Session) -> Run:
        if session.seed and self._by_set_order():
            session = replace(session, set_order=session.seed)
        if session not in self._runs:
            if len(self._runs) >= REMEMBERED:
                del self._runs[next(iter(self._runs))]
            transcript = self._player.play(session)
            self._vet(transcript)
            self._runs[session] = Run(session, transcript)
        return self._runs[session]

    def call(self, calls: Sequence[Call]) -> list[Reply]:
        if new := [call for call in dict.fromkeys(calls) if call not in self._replies]:
            for call, reply in zip(new, self._player.call(new), strict=True):
                self._vet(reply)
                self._replies[call] = reply
        return [self._replies[call] for call in calls]

    def unsteady(self, sessions: Sequence[Session]) -> tuple[Run, Run] | None:
        """Play these again, and return the two runs of the first that comes out differently."""
        for session in sessions:
            first = self.play(session)
            if not first.ending.is_limit:
                second = Run(first.session, self._player.play(first.session))
                if not second.ending.is_limit and second.turns != first.turns:
                    return first, second
        return None

    @property
    def played(self) -> list[Run]:
        return list(self._runs.values())

    def _by_set_order(self) -> bool:
        """Whether a set's order is the program's only chance. Settled once, so that a seed keeps its meaning."""
        if self._draws_by_set_order is None:
            seen = [run.transcript for run in self._runs.values()]
            self._draws_by_set_order = any(t.may_use_set_order for t in seen) and not any(t.used_chance for t in seen)
        return self._draws_by_set_order

    def _vet(self, result: Transcript | Reply) -> None:
        if result.ending is Ending.NEEDS_TERMINAL:
            raise GraderFault(NO_TERMINAL)


class Oracle(Memory):
    """The reference, whose failure is ours."""

    def _vet(self, result: Transcript | Reply) -> None:
        if result.fault:
            raise GraderFault(BROKEN_REFERENCE.format(why=result.fault.text))
