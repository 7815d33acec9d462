"""What a comparison looks at: the same script, as played by the student's program and by the reference."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from graders.judge.players.cached import CachedPlayer
from graders.judge.run import Run
from graders.model.checks import DialogueCheck
from graders.model.exercise import Spec, Vocabulary
from graders.model.frozen import frozen
from graders.model.session import Session
from graders.model.text import tr
from graders.model.verdict import Finding, Outcome, State, decisive, untested
from graders.readers.numbers import Rounding, close
from graders.readers.words import without_echo

SPARE = "..."

NOTHING_TO_JUDGE = untested(tr("Nothing in these sessions could show whether your program gets this right."))


@frozen
class Runs:
    """One player's session and its twin, each played when it is first looked at."""

    player: CachedPlayer
    session: Session
    twin_lines: tuple[str, ...] | None
    probes: tuple[str, ...]
    view: Callable[[Run], Run] | None = None  # what is judged in place of each run

    @cached_property
    def run(self) -> Run:
        return self._play(self.session)

    @cached_property
    def twin(self) -> Run:
        assert self.twin_lines is not None
        return self._play(replace(self.session, lines=self.twin_lines))

    def _play(self, session: Session) -> Run:
        run = self.player.play(session)
        return self.view(run) if self.view else run

    def said(self, run: Run, turn: int = -1) -> str:
        """A turn, less any word that either session typed. Single letters stay: they are words of any text."""
        typed_lines = (*self.session.lines, *(self.twin_lines or ()))
        return without_echo(run.turns[turn], (line for line in typed_lines if len(line) > 1))

    def with_spare(self, spare: tuple[str, ...]) -> "Runs":
        def filled(lines: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(typed for line in lines for typed in (spare if line == SPARE else (line,)))

        session = replace(self.session, lines=filled(self.session.lines))
        return replace(self, session=session, twin_lines=self.twin_lines and filled(self.twin_lines))


@frozen
class Pair:
    check: DialogueCheck
    student: Runs
    reference: Runs
    words: tuple[str, ...]
    spec: Spec
    # The reference's and the student's run of every session of the check, to tell fixed text from answers.
    all_runs: Callable[[], Sequence[tuple[Run, Run]]] = tuple
    rounding: Rounding = Rounding.NONE

    @property
    def vocabulary(self) -> Vocabulary:
        return self.spec.vocabulary

    @property
    def has_twin(self) -> bool:
        return self.student.twin_lines is not None

    @property
    def runs(self) -> list[tuple[Run, Run]]:
        """The reference's and the student's run of the session, and of its twin if it has one."""
        twins = [(self.reference.twin, self.student.twin)] if self.has_twin else []
        return [(self.reference.run, self.student.run), *twins]

    def has_twin_at(self, turn: int) -> bool:
        """A twin may be over sooner than its session."""
        return self.has_twin and turn <= self.reference.twin.taken

    def runs_at(self, turn: int) -> list[tuple[Run, Run]]:
        return self.runs if self.has_twin_at(turn) else self.runs[:1]

    @property
    def has_decimals(self) -> bool:
        return any(re.search(r"\d\.\d", self.reference.run.turns[turn]) for turn in self.turns())

    def close(self, expected: float, actual: float) -> bool:
        return close(expected, actual, self.check.tolerance, self.rounding)

    def turns(self) -> range:
        """The turns that count, of those that the reference has."""
        last = self.reference.run.taken
        first = {"all": 0, "replies": 1, "last": last, "whole": last}[self.check.turns]
        return range(max(first, self.check.skip), last + 1)

    def turn_by_turn(self, judge_turn: Callable[[int], Outcome | Finding | None]) -> Outcome:
        """The first turn that the program does not get through or gets wrong decides. None is a turn that is right."""
        outcomes = []
        for turn in self.turns():
            cut_short = next(filter(None, (run.cut_short(turn) for _, run in self.runs_at(turn))), None)
            outcomes.append(Outcome.of(cut_short or judge_turn(turn)))
            if outcomes[-1].state is State.FAILED:
                break
        return decisive(outcomes) or NOTHING_TO_JUDGE
