"""Keeps a program that hits limits from holding up the run."""

from dataclasses import replace

from graders.driver import faults
from graders.model.session import Ending, Session, Transcript

LEAST_SHARE = 1 / 8
HITS_AT_ONE_TURN = 10  # with no session ever getting past that turn
HITS_IN_ALL = 16  # with no session ever ending otherwise


class Patience:
    """Goes by counts, never by the clock, so that the same sessions are run on any machine."""

    def __init__(self) -> None:
        self.share = 1.0  # of the limits on time, for the next run
        self._hits: list[tuple[Session, Transcript]] = []
        self._furthest: dict[str | None, int] = {}  # the last turn known to end, by where sessions start
        self._ended: set[str | None] = set()  # the starts from which a session has ended within the limits

    def note(self, session: Session, transcript: Transcript) -> None:
        hit = transcript.ending.is_limit
        start = _start(session)
        self._furthest[start] = max(self._furthest.get(start, -1), len(transcript.typed) - hit)
        if hit:
            self._hits.append((session, transcript))
        else:
            self._ended.add(start)
        if transcript.ending in (Ending.COMPUTING, Ending.STALLED):
            self.share = max(LEAST_SHARE, self.share / 2)

    def foresee(self, session: Session) -> Transcript | None:
        """The transcript of a session that is not worth running."""
        hits = [(earlier, result) for earlier, result in self._hits if _start(earlier) == _start(session)]
        for earlier, result in hits:
            if _repeats(session, earlier, result):
                return result
        results = [result for _, result in hits if len(result.typed) <= len(session.lines)]
        stuck = [result for result in results if len(result.typed) > self._furthest[_start(session)]]
        if _count(stuck) >= HITS_AT_ONE_TURN:
            return _presumed(session, stuck[0])
        if _count(results) >= HITS_IN_ALL and _start(session) not in self._ended:
            return _presumed(session, results[0])
        return None


def _count(hits: list[Transcript]) -> int:
    """Filling the memory or the disk is slow, and is not made quicker by a smaller share, so it counts double."""
    return sum(2 if hit.ending in (Ending.MEMORY, Ending.FILES) else 1 for hit in hits)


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
    return replace(like, typed=session.lines[: len(like.typed)], turns=unknown, stdout=unknown, fault=fault)
