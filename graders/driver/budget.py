"""Keeps a program that hits limits from holding up the run."""

from dataclasses import replace

from graders.driver import faults
from graders.model.session import Ending, Session, Transcript

LEAST_SHARE = 1 / 8
# What hits may cost before a program is given up on, and what each is taken to cost: seconds, at the default limits.
BUDGET = 6
RESTART = 0.15
COSTS = {Ending.MEMORY: 1.2, Ending.FILES: 0.5}
FULL_TIME = 2


class Patience:
    """Goes by counts, never by the clock, so that the same sessions are run on any machine."""

    def __init__(self) -> None:
        self.share = 1.0  # of the limits on time, for the next run
        self._spent = 0.0
        self._hits: list[tuple[Session, Transcript]] = []
        self._ended: set[str | None] = set()  # the starts from which the program has come to an end by itself

    def note(self, session: Session, transcript: Transcript) -> None:
        ending = transcript.ending
        if ending.is_limit:
            self._hits.append((session, transcript))
            self._spent += RESTART + COSTS.get(ending, 0)
        elif ending is not Ending.WAITING:
            self._ended.add(_start(session))
        if ending in (Ending.COMPUTING, Ending.STALLED):
            self._spent += FULL_TIME * self.share
            self.share = max(LEAST_SHARE, self.share / 4)

    def foresee(self, session: Session) -> Transcript | None:
        """The transcript of a session that is not worth running."""
        hits = [(earlier, result) for earlier, result in self._hits if _start(earlier) == _start(session)]
        for earlier, result in hits:
            if _repeats(session, earlier, result):
                return result
        if self._spent < BUDGET or _start(session) in self._ended:
            return None
        reached = (result for _, result in hits if len(result.typed) <= len(session.lines))
        return _presumed(session, like) if (like := next(reached, None)) else None


def _start(session: Session) -> str | None:
    return session.entry.signature.name if session.entry else None


def _repeats(session: Session, earlier: Session, result: Transcript) -> bool:
    """Whether the program would be given the very same things, up to where it hit the limit."""

    def given(run: Session) -> Session:
        typed = len(result.typed)
        return replace(
            run,
            lines=run.lines[:typed],
            end_input=run.end_input and len(run.lines) == typed,
            seed=run.seed if result.used_chance else 0,
            set_order=run.set_order if result.may_use_set_order else 0,
        )

    met_end = given(earlier).end_input
    return given(earlier) == (given(session) if met_end else replace(given(session), end_input=False))


def _presumed(session: Session, like: Transcript) -> Transcript:
    assert like.fault is not None
    unknown = ("",) * len(like.turns)
    fault = replace(like.fault, text=like.fault.text + faults.NOT_RUN)
    return replace(
        like, typed=session.lines[: len(like.typed)], turns=unknown, stdout=unknown, fault=fault, not_run=True
    )
