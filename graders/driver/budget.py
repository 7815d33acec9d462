"""Keeps a program that hits limits from holding up the run."""

from dataclasses import replace

from graders.driver import faults
from graders.model.calls import callee, parse
from graders.model.session import Ending, Session, Transcript

# What each hit is taken to cost, in seconds at the default limits. Costs are counted, never read from the clock.
RESTART = 0.15
COSTS = {Ending.MEMORY: 1.9, Ending.FILES: 0.5}
FULL_TIME = 2
ON_TIME = (Ending.COMPUTING, Ending.STALLED)

FULL_HANGS = 4  # after which a session gets little more time than the program has ever needed
# Once hits have cost this much:
GIVE_UP_AFTER = 10  # a program that has never come to an end is not run
AVOID_AFTER = 14  # no session is run that types a line on which the program has hit a limit
STOP_AFTER = 16  # nothing more is run from a start (main, or a function) that has hit one

LEAST_SHARE = 1 / 16
PACE_MARGIN = 2


class LimitBudget:
    """Only the spec's whole limit fails a session. One that is skipped, or stopped sooner, is marked `not_run`."""

    def __init__(self) -> None:
        self._spent = 0.0
        self._pace = 0.0
        self._hits: list[tuple[Session, Transcript]] = []
        self._ended: set[str | None] = set()  # the starts from which the program has come to an end by itself

    def share(self, session: Session) -> float:
        """How much of the limits on time this session gets."""
        hangs = [_start(earlier) for earlier, result in self._hits if result.ending in ON_TIME]
        if len(hangs) < FULL_HANGS or (_start(session) not in hangs and self._spent < AVOID_AFTER):
            return 1
        return min(1, LEAST_SHARE + PACE_MARGIN * self._pace)

    def settle(self, session: Session, transcript: Transcript, share: float, pace: float) -> Transcript:
        """Count a session that had this `share`, and give what it shows. `pace` is the share that it put to use."""
        ending = transcript.ending
        self._pace = max(self._pace, pace)
        if ending in ON_TIME:
            self._spent += FULL_TIME * share
            if share < 1:
                transcript = _not_run(transcript)
        if ending.is_limit:
            self._hits.append((session, transcript))
            self._spent += RESTART + COSTS.get(ending, 0)
        elif ending is not Ending.WAITING:
            self._ended.add(_start(session))
        return transcript

    def foresee(self, session: Session) -> Transcript | None:
        """The transcript of a session that is not worth running."""
        hits = self._hits_from(session)
        for earlier, result in hits:
            if _repeats(session, earlier, result):
                return result
        if self._spent >= STOP_AFTER:
            alike = [result for _, result in hits]
        elif _start(session) not in self._ended and self._spent >= GIVE_UP_AFTER:
            alike = [result for _, result in hits if len(result.typed) <= len(session.lines)]
        elif self._spent >= AVOID_AFTER:
            alike = [result for _, result in hits if result.typed and result.typed[-1] in session.lines]
        else:
            return None
        if not alike:
            return None
        typed = session.lines[: len(alike[0].typed)]
        unknown = ("",) * (len(typed) + 1)
        return replace(_not_run(alike[0]), typed=typed, turns=unknown, stdout=unknown)

    def _hits_from(self, session: Session) -> list[tuple[Session, Transcript]]:
        return [(earlier, result) for earlier, result in self._hits if _start(earlier) == _start(session)]


def _start(session: Session) -> str | None:
    if session.calls:
        return " ".join(sorted({callee(step) for step in parse(session.calls)}))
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


def _not_run(hit: Transcript) -> Transcript:
    assert hit.fault is not None
    return hit if hit.not_run else replace(hit, fault=faults.not_run(hit.fault), not_run=True)
