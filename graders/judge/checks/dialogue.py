"""Scripted sessions, each compared with the reference's."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from graders.judge.checks.cases import Cases
from graders.judge.compare import compare
from graders.judge.compare.pair import SPARE, Pair, Runs
from graders.judge.generate import Rules, script_generator
from graders.judge.players.cached import CachedPlayer
from graders.judge.players.chance import share_draws, unshared, with_the_draw
from graders.judge.players.questions import Sample
from graders.judge.run import Run
from graders.judge.trial import Trial, Undecided, Values
from graders.model.checks import DialogueCheck, Script
from graders.model.errors import GraderFault
from graders.model.session import Call, Ending, Session
from graders.model.text import tr
from graders.model.values import typed
from graders.model.verdict import PASSED, Outcome, State, untested
from graders.readers.numbers import Rounding

# $$, $name, $name[2] or $name[1:4]
_VALUE = re.compile(r"\$(?:\$|(\w+)(?:\[(?:(-?\d+)|(-?\d+)?:(-?\d+)?)\])?)")
# The share of sessions that may be one off in a last digit, and go to review. Wrong rounding is off in about half.
MOST_SESSIONS_IN_DOUBT = 1 / 4

NO_SEED = tr("This could not be tried: in none of its runs did your program draw what the test needs ({name}).")
NEVER_DRAWN = tr("This could not be tried: your program never draws what the test needs.")
MAY_BE_A_TIE = tr("Only the last digit differs, which two right ways of rounding a half can cause.")


class DialogueCases(Cases[DialogueCheck, Script]):
    def __init__(self, check: DialogueCheck, rules: Rules, criterion: str) -> None:
        super().__init__(check, rules, criterion)
        self.cases = check.sessions
        if check.generate:
            self._add_generated(check.generate, script_generator(check.generate, rules))

    def _judge(self, case: Script, trial: Trial) -> Outcome:
        if (pair := self._pair(case, trial)) is None:
            return untested(NO_SEED.format(name=case.where) if case.where else NEVER_DRAWN)
        if found := unshared(pair.student, case, trial):
            raise Undecided(found)
        outcome = compare(pair)
        if outcome.state is State.FAILED and pair.has_decimals:
            outcome = self._allowing_for_ties(pair, outcome, trial)
        return with_the_draw(outcome, pair.reference) if case.draws else outcome

    def trial_of_variant(self, variant: Trial, student: Trial) -> Trial:
        return replace(variant, stands_in_for=student)

    def samples(self, case: Script, trial: Trial) -> Sequence[Sample]:
        pair = self._pair(case, trial)
        return [Sample(pair.student.session, pair.reference.run.transcript, pair.student.probes)] if pair else []

    def for_kit(self) -> DialogueCheck:
        return replace(self.check, generate=None, sessions=tuple(self.cases))

    @property
    def uses_discovery(self) -> bool:
        return True

    def _allowing_for_ties(self, pair: Pair, failure: Outcome, trial: Trial) -> Outcome:
        """Java rounds 0.625 up and Python down. That excuses only a program that is right elsewhere."""

        def holds(one: Pair, rounding: Rounding) -> bool:
            return compare(replace(one, rounding=rounding)).state is State.PASSED

        if not holds(pair, Rounding.LAST_DIGIT):
            return failure
        pairs = [one for one in self._pairs(trial) if one.has_decimals]
        off = [one for one in pairs if not holds(one, Rounding.EXACT_TIES)]
        if not off and any(holds(one, Rounding.NONE) for one in pairs):
            return PASSED
        assert failure.finding
        doubt = replace(failure.finding, message=failure.finding.message + MAY_BE_A_TIE, unsure=True)
        return Outcome.of(doubt) if 0 < len(off) <= len(pairs) * MOST_SESSIONS_IN_DOUBT else failure

    def _pairs(self, trial: Trial) -> Iterator[Pair]:
        return filter(None, (self._pair(script, trial) for script in self.cases))

    def _pair(self, script: Script, trial: Trial) -> Pair | None:
        return pair_of(script, trial, self.check, partial(self._all_runs, trial))

    def _all_runs(self, trial: Trial) -> list[tuple[Run, Run]]:
        return [both for pair in self._pairs(trial) for both in pair.runs]


def pair_of(
    script: Script, trial: Trial, check: DialogueCheck, all_runs: Callable[[], Sequence[tuple[Run, Run]]] = tuple
) -> Pair | None:
    """The script made ready for the student and for the reference. None when the program cannot draw what it needs."""
    seed, given = 0, script.arguments
    fill: Callable[[Iterable[str]], tuple[str, ...]] = tuple
    if trial.spec.discover:
        if (suitable := trial.seed_where(script.where)) is None:
            return None
        seed, fill = suitable, partial(_filled, trial.discovered(suitable))
        given = fill(trial.spec.discover.give) + given

    def runs(player: CachedPlayer, arguments: tuple[str, ...], cased: Callable[[str], str]) -> Runs:
        def ready(lines: Iterable[str]) -> tuple[str, ...]:
            return tuple(map(cased, fill(lines)))

        files = tuple(script.files.items())
        session = Session(ready(script.type), files=files, end_input=script.end_input, seed=seed)
        session = replace(session, final_newline=script.final_newline)
        if entry := trial.spec.entry:
            values = (typed(cased(value), p.type) for value, p in zip(arguments, entry.valued, strict=True))
            session = replace(session, entry=Call(entry, tuple(values)))
        else:
            session = replace(session, arguments=arguments)
        twin = None if script.twin is None else ready(script.twin)
        return Runs(player, session, twin, ready(script.probes), Run.in_one_turn if check.turns == "whole" else None)

    reference = runs(trial.reference, given, str)
    student = runs(trial.student, given if trial.stands_in_for else script.arguments, trial.cased)
    if (shared := share_draws(script, student, reference, trial)) is None:
        return None
    student, reference = shared
    if spare := fill(script.spare):
        usual = _spare_taken(reference, spare, None)
        reference = reference.with_spare(spare[:usual])
        spare = tuple(map(trial.cased, spare))
        student = student.with_spare(spare[: _spare_taken(student, spare, usual)])
    return Pair(check, student, reference, fill(check.words), trial.spec, all_runs)


def _filled(values: Values, lines: Iterable[str]) -> tuple[str, ...]:
    """A value that stands alone may give several lines. Inside a line, they are joined by spaces."""

    def named(found: re.Match[str]) -> Sequence[str]:
        name, index, start, stop = found.groups()
        if name is None:
            return ("$",)
        if name not in values:
            raise GraderFault(f"The spec uses ${name}, but discovery gives only: {', '.join(values)}.")
        value = values[name]
        items = (value,) if isinstance(value, str) else value
        return (items[int(index)],) if index else items[int(start or 0) : int(stop) if stop else None]

    def lines_for(line: str) -> Sequence[str]:
        alone = _VALUE.fullmatch(line)
        return named(alone) if alone else (_VALUE.sub(lambda found: " ".join(named(found)), line),)

    return tuple(filled for line in lines for filled in lines_for(line))


def _spare_taken(side: Runs, spare: tuple[str, ...], usual: int | None) -> int:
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
