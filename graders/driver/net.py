"""The net under the hosts: a crash counts only if the program also crashes without its host."""

from collections.abc import Callable
from dataclasses import replace

from graders.driver.plain import Hosting
from graders.model.session import Ending, Fault, Session, Transcript

# A crash that comes by luck, in any share of runs, passes both of these trials less than once in 1,800 times.
OTHER_SEEDS = 12
BARE_RUNS = 3


class Net:
    """`play` runs a session in the way that it is told. Each crash, by its error and place, is tried once."""

    def __init__(self, play: Callable[[Session, Hosting], Transcript]) -> None:
        self._play = play
        self._tried: set[tuple[str, str, int | None]] = set()

    def better_hosting(self, session: Session, hosted: Transcript) -> Hosting | None:
        """How to play the program from now on, if this transcript shows a fault of the host's."""
        if hosted.ending not in (Ending.CRASHED, Ending.MISSING) or not hosted.fault:
            return None
        if (place := _place(hosted.fault)) in self._tried:
            return None
        self._tried.add(place)
        if not self._survives(session, Hosting.BARE, hosted):
            return None
        # The plain way draws as the host did, but the order of Java's sets is its own.
        plain = self._survives(session, Hosting.PLAIN, hosted)
        by_luck = hosted.may_use_set_order or (hosted.used_chance and not plain)
        if by_luck and not self._is_beyond_luck(session, hosted, place):
            return None
        return Hosting.PLAIN if plain else Hosting.BARE

    def _is_beyond_luck(self, session: Session, hosted: Transcript, place: tuple[str, str, int | None]) -> bool:
        for n in range(1, OTHER_SEEDS + 1):
            other = replace(session, seed=session.seed + n, set_order=session.set_order + n, draws=())
            if not (fault := self._play(other, Hosting.HOST).fault) or _place(fault) != place:
                return False
        return all(self._survives(session, Hosting.BARE, hosted) for _ in range(BARE_RUNS - 1))

    def _survives(self, session: Session, hosting: Hosting, hosted: Transcript) -> bool:
        run = self._play(session, hosting)
        if run.guessed and run.ending is Ending.WAITING:  # the silence may have come just before the crash
            return len(run.typed) > len(hosted.typed) or len("".join(run.stdout)) > len("".join(hosted.stdout))
        return run.ending in (Ending.EXITED, Ending.WAITING) and len(run.typed) >= len(hosted.typed)


def _place(fault: Fault) -> tuple[str, str, int | None]:
    return fault.error, fault.file, fault.line
