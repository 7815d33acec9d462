"""A player that is not asked for what an earlier run has already shown."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace

from graders.judge.players.cached import CachedPlayer
from graders.model.session import Ending, Player, Session, Transcript


class PrefixPlayer(CachedPlayer):
    """A program is handed one line at a time, so a run also shows what it does when given only the first few.

    This is for students' programs alone: a kit must record each session that the reference is asked for.
    """

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self._from_start: dict[Session, list[Transcript]] = defaultdict(list)
        self._habits: set[Hashable] = set()
        self._has_hit_a_limit = False  # runs are dear from then on, and none is made on the off chance

    def expect(self, session: Session) -> None:
        if not self._has_hit_a_limit:
            self.play(session)

    def remember(self, habit: Hashable) -> None:
        self._habits.add(habit)

    def has_shown(self, habit: Hashable) -> bool:
        return habit in self._habits

    def _transcript(self, session: Session) -> Transcript:
        if session.end_input:
            return super()._transcript(session)
        earlier = self._from_start[replace(session, lines=())]
        for transcript in reversed(earlier):
            if shown := _shown_by(transcript, session.lines):
                return shown
        transcript = super()._transcript(session)
        self._has_hit_a_limit |= transcript.ending.is_limit
        # A limit cuts turns short, a guessed read may be none, and files are only looked at when a run ends.
        if not (transcript.ending.is_limit or transcript.guessed or transcript.written or session.files):
            earlier.append(transcript)
        return transcript


def _shown_by(run: Transcript, lines: tuple[str, ...]) -> Transcript | None:
    taken, count = len(run.typed), len(lines)
    if count >= taken:
        return run if run.ending is not Ending.WAITING and lines[:taken] == run.typed else None
    if run.typed[:count] != lines:
        return None
    return replace(
        run,
        typed=lines,
        turns=run.turns[: count + 1],
        stdout=run.stdout[: count + 1],
        ending=Ending.WAITING,
        exit_code=None,
        fault=None,
        drawn=tuple(draw for draw in run.drawn if draw.turn <= count),
    )
