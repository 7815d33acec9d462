"""A session that has been played, and the findings that it can show."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from graders.model.diagnosis import Failure
from graders.model.frozen import frozen
from graders.model.session import Ending, Session, Transcript
from graders.model.text import Text, tr
from graders.model.verdict import Finding
from graders.readers.terminal import plain

ENDED_EARLY = tr("Your program ended here, but it should have asked for more input.")
NEVER_READ = tr("Your program ended without reading any input.")
IDLE = tr(
    "Your program ended at once: it printed nothing and read nothing. If this part is written, check that it is called."
)


@frozen
class Folding:
    """How a run whose extra questions are folded away stands to the run that really took place."""

    whole: "Run"
    last_turns: tuple[int, ...]  # for each turn, the last of the whole run's that went into it
    asides: tuple[frozenset[str], ...]  # for each turn, the lines that belong to the extra questions


@dataclass(frozen=True, eq=False)
class Run:
    session: Session
    transcript: Transcript
    folding: Folding | None = None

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

    @property
    def whole(self) -> "Run":
        """As the student would see it, with any extra questions and their answers."""
        return self.folding.whole if self.folding else self

    def whole_turn(self, turn: int) -> int:
        return self.folding.last_turns[min(turn, self.taken)] if self.folding else turn

    def in_one_turn(self, text: str | None = None) -> "Run":
        """As if the program had read every line before it printed anything; or had printed this text then."""
        lines, real = self.session.lines, self.transcript
        before = ("",) * len(lines)
        turns, stdout = ((*before, "".join(one) if text is None else text) for one in (real.turns, real.stdout))
        asides = frozenset[str]().union(*self.folding.asides if self.folding else ())
        folding = Folding(self.whole, (self.whole.taken,) * len(turns), (asides,) * len(turns))
        return Run(self.session, replace(real, typed=lines, turns=turns, stdout=stdout), folding)

    def finding(
        self,
        message: Text | str,
        turn: int | None = None,
        observed: Hashable = None,
        twin: "Run | None" = None,
        *,
        omission: bool = False,
        about: Sequence[str] = (),
    ) -> Finding:
        """A failure that this run shows, by default in its last turn."""
        turn = self.taken if turn is None else turn
        is_idle = omission and self.whole.transcript.is_idle and bool(self.session.lines)
        return Finding(
            IDLE if is_idle else Text.of(message),  # whatever it left undone, this is the cause
            observed=observed,
            session=self.whole.session,
            actual=self.whole.transcript,
            twin=twin.whole.transcript if twin else None,
            turn=self.whole_turn(turn),
            omission=omission,
            about=tuple(about),
            costly=self.ending.is_limit or self.ending is Ending.MISSING,
            expected_turn=turn,
            twin_turn=twin.whole_turn(turn) if twin else None,
        )

    def doubt(
        self, message: Text | str, lines: Sequence[str] = (), turn: int | None = None, twin: "Run | None" = None
    ) -> Finding:
        """A question for the instructor. `lines` are the wording in question: one answer settles all who share it."""
        return replace(self.finding(message, turn, twin=twin), unsure=True, lines=tuple(lines))

    def cut_short(self, turn: int | None = None) -> Finding | None:
        """Why the program did not get through that turn, by default the one after the session's last line."""
        turn = len(self.session.lines) if turn is None else turn
        if (fault := self.transcript.fault) and self.taken <= turn:
            found = self.finding(fault.text, observed=(self.ending, fault.error, self.taken), omission=True)
            stopped = Failure(self.whole.session, self.whole.transcript) if self.ending.is_limit else None
            return replace(found, fault=fault, stopped=stopped, file=fault.file, line=fault.line)
        if self.taken < turn:
            message = ENDED_EARLY if self.taken else NEVER_READ
            return self.finding(message, observed=(self.ending, self.taken), omission=True)
        return None
