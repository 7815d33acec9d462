"""A script made ready to play: its values filled in, for the student and for the reference."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from graders.judge.runs import Memory, Run
from graders.judge.trial import Trial, Values
from graders.model.checks import DialogueCheck, Script
from graders.model.errors import GraderFault
from graders.model.exercise import Vocabulary
from graders.model.session import Call, Ending, Session
from graders.model.values import typed
from graders.readers.words import without_echo

SPARE = "..."
# $name, $name[2] or $name[1:4]
_VALUE = re.compile(r"\$(\w+)(?:\[(?:(-?\d+)|(-?\d+)?:(-?\d+)?)\])?")


@dataclass(frozen=True)
class Side:
    """One player's part in a scene."""

    player: Memory
    session: Session
    twin_lines: tuple[str, ...] | None
    probes: tuple[str, ...]

    @cached_property
    def run(self) -> Run:
        return self.player.play(self.session)

    @cached_property
    def twin(self) -> Run:
        assert self.twin_lines is not None
        return self.player.play(replace(self.session, lines=self.twin_lines))

    def said(self, run: Run, turn: int = -1) -> str:
        """A turn, less any word that either session typed. Single letters stay: they are words of any text."""
        typed_lines = (*self.session.lines, *(self.twin_lines or ()))
        return without_echo(run.turns[turn], (line for line in typed_lines if len(line) > 1))

    def with_spare(self, spare: tuple[str, ...]) -> "Side":
        def filled(lines: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(typed for line in lines for typed in (spare if line == SPARE else (line,)))

        session = replace(self.session, lines=filled(self.session.lines))
        return replace(self, session=session, twin_lines=self.twin_lines and filled(self.twin_lines))


@dataclass(frozen=True)
class Scene:
    check: DialogueCheck
    student: Side
    reference: Side
    words: tuple[str, ...]
    vocabulary: Vocabulary

    @property
    def has_twin(self) -> bool:
        return self.student.twin_lines is not None

    def turns(self) -> range:
        """The turns that count, of those that the reference has."""
        last = self.reference.run.taken
        first = {"all": 0, "replies": 1, "last": last}[self.check.turns]
        return range(max(first, self.check.skip), last + 1)


def stage(trial: Trial, check: DialogueCheck, script: Script) -> Scene | None:
    """None when no seed of the program suits the script."""
    seed, given = 0, script.arguments
    fill: Callable[[Iterable[str]], tuple[str, ...]] = tuple
    if trial.spec.discover:
        if (suitable := trial.seed_where(script.where)) is None:
            return None
        seed, fill = suitable, _filler(trial.discovered(suitable))
        given = fill(trial.spec.discover.give) + given

    def side(player: Memory, arguments: tuple[str, ...], cased: Callable[[str], str]) -> Side:
        def ready(lines: Iterable[str]) -> tuple[str, ...]:
            return tuple(map(cased, fill(lines)))

        session = Session(ready(script.type), files=tuple(script.files.items()), end_input=script.end_input, seed=seed)
        if entry := trial.spec.entry:
            values = (typed(cased(argument), p.type) for argument, p in zip(arguments, entry.valued, strict=True))
            session = replace(session, entry=Call(entry, tuple(values)))
        else:
            session = replace(session, arguments=arguments)
        return Side(player, session, None if script.twin is None else ready(script.twin), ready(script.probes))

    reference = side(trial.reference, given, str)
    student = side(trial.student, given if trial.stands_in_for else script.arguments, trial.cased)
    if spare := fill(script.spare):
        usual = _spare_taken(reference, spare, None)
        reference = reference.with_spare(spare[:usual])
        spare = tuple(map(trial.cased, spare))
        student = student.with_spare(spare[: _spare_taken(student, spare, usual)])
    return Scene(check, student, reference, fill(check.words), trial.spec.vocabulary)


def _filler(values: Values) -> Callable[[Iterable[str]], tuple[str, ...]]:
    def lines_for(line: str) -> Iterable[str]:
        if not (found := _VALUE.fullmatch(line)):
            return (line.replace("$$", "$"),)
        name, index, start, stop = found.groups()
        if name not in values:
            raise GraderFault(f"The spec uses ${name}, but discovery gives only: {', '.join(values)}.")
        value = values[name]
        lines = (value,) if isinstance(value, str) else value
        return (lines[int(index)],) if index else lines[int(start or 0) : int(stop) if stop else None]

    return lambda lines: tuple(filled for line in lines for filled in lines_for(line))


def _spare_taken(side: Side, spare: tuple[str, ...], usual: int | None) -> int:
    """How many spare lines make the script's last line the last that matters to this program."""
    lines = side.session.lines
    if lines[-1] == SPARE:
        return len(spare)

    def last_line_matters(count: int) -> bool:
        filled = side.with_spare(spare[:count])
        if filled.run.cut_short():
            return False
        return filled.twin_lines is None or filled.said(filled.run) != filled.said(filled.twin)

    if usual is not None and side.with_spare(spare[:usual]).run.ending is Ending.EXITED and last_line_matters(usual):
        return usual
    endless = side.player.play(replace(side.session, lines=lines[: lines.index(SPARE)] + spare))
    most = endless.taken - (len(lines) - 1)
    # One fewer if the last read is only a "press Enter".
    counts = [count for count in (most, most - 1) if count >= 0 and endless.ending is Ending.EXITED]
    if usual is not None and (not counts or usual in counts):
        return next(filter(last_line_matters, counts), usual)
    return next(filter(last_line_matters, counts), max(most, 0))
