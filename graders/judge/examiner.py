"""From a program to its verdicts."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any

from graders.judge.checks import cases_of
from graders.judge.explain.given_up import with_a_stopped_run
from graders.judge.explain.mistakes import explain
from graders.judge.explain.shrink import shortest
from graders.judge.generate import Rules
from graders.judge.marking import Checks, Marking
from graders.judge.players.alignment import constants
from graders.judge.players.answering import AnsweringPlayer
from graders.judge.players.cached import BrokenReference, CachedPlayer, CachedReference, NotRun
from graders.judge.players.chance import checks_the_range
from graders.judge.players.prefixes import PrefixPlayer
from graders.judge.players.reading_all import ReadingAllPlayer
from graders.judge.trial import Trial
from graders.judge.ways import Way, WaySearch
from graders.model.exercise import Exercise
from graders.model.outline import Outline
from graders.model.session import Player, Value
from graders.model.verdict import State, Status, Verdict, decisive


class Examiner:
    """Judges programs on one exercise. Only the runs of the reference and its mistakes are kept between them."""

    def __init__(self, exercise: Exercise, reference: Player, mistake: Callable[[str], Player], rules: Rules) -> None:
        self._exercise, self._spec, self._rules = exercise, exercise.spec, rules
        self._reference = CachedReference(reference)
        self._variant = cache(lambda name: self._marking(CachedPlayer(mistake(name))))
        self._checks: Checks = {
            name: [cases_of(check, rules, name) for check in criterion.checks]
            for name, criterion in self._spec.criteria.items()
        }
        for cases in (cases for checks in self._checks.values() for cases in checks):
            cases.drop_failing_edges(self._marking(self._reference).trial)

    @property
    def checks(self) -> Checks:
        return self._checks

    def judge(
        self,
        student: Player | None,
        outline: Callable[[], Outline],
        spell: Callable[[Value], str] = repr,
        source: str = "",
    ) -> dict[str, Verdict]:
        """`student` is None for a program that did not build. The rest is as in a Trial."""
        outline = cache(outline)
        if student is None:
            return {name: self._unbuilt(name, outline) for name in self._checks}
        if not all(cases.runs_the_program for checks in self._checks.values() for cases in checks):
            outline()  # now, while the program is still starting
        program: CachedPlayer = PrefixPlayer(student)

        def mark(way: Way) -> Marking:
            player = AnsweringPlayer(program, way.questions) if way.questions else program
            player = ReadingAllPlayer(player, way.reads_all) if way.reads_all else player
            return self._marking(
                player, cased=way.cased, alignment=way.alignment, outline=outline, spell=spell, source=source
            )

        marking, verdicts = WaySearch(self._spec, program, mark).best()
        if all(verdict.earned for verdict in verdicts.values()):
            return verdicts
        core = [name for name, criterion in self._spec.criteria.items() if not criterion.extra]
        if not all(verdicts[name].earned for name in core):
            verdicts = {name: self._confirmed(name, verdict, marking) for name, verdict in verdicts.items()}
        verdicts = explain(verdicts, marking, self._exercise.mistakes, self._variant)
        for name in core:
            if not verdicts[name].status.earned and (found := verdicts[name].finding) and name in marking.decided_by:
                cases, _ = marking.decided_by[name]
                verdicts[name] = replace(verdicts[name], finding=shortest(found, cases, marking.trial))
        return {name: with_a_stopped_run(verdict, marking.trial) for name, verdict in verdicts.items()}

    def earns_full_marks(self, student: Player, outline: Callable[[], Outline]) -> bool:
        """Every criterion, extras included. Quicker than judge(): it stops at the first failure and explains none."""
        return all(map(self._marking(CachedPlayer(student), outline=cache(outline)).earned, self._checks))

    def rehearse(self) -> None:
        """Put every case to the reference and to each mistake, so that their recordings hold all that is asked."""
        every = [cases for checks in self._checks.values() for cases in checks]
        for marking in (self._marking(self._reference), *map(self._variant, self._exercise.mistakes)):
            for cases in every:
                list(cases.outcomes(marking.trial))
        if checks_the_range(self._spec):
            for alignment in constants([draw for run in self._reference.played for draw in run.session.draws]):
                for cases in every:
                    with suppress(BrokenReference):
                        list(cases.outcomes(self._marking(self._reference, alignment=alignment).trial))

    def _marking(self, student: CachedPlayer, **trial: Any) -> Marking:
        trial["in_kit"] = self._exercise.recordings is not None
        return Marking(self._checks, partial(Trial, student, self._reference, self._spec, self._rules, **trial))

    def _confirmed(self, name: str, verdict: Verdict, marking: Marking) -> Verdict:
        """A failure counts if the program does the same again, or does something else that is wrong too."""
        found, trial = verdict.finding, marking.trial
        if verdict.status.earned or found is None or found.session is None or name not in marking.decided_by:
            return verdict
        try:
            doubt = trial.doubt_if_unsteady([found.session])
        except NotRun:
            return verdict
        cases, case = marking.decided_by[name]
        again = (cases.judge(case, replace(trial, student=trial.student.afresh())) for _ in range(3))
        if doubt is None or all(outcome.state is State.FAILED for outcome in again):
            return verdict
        return Verdict(Status.REVIEW, 1, doubt, outcomes=verdict.outcomes)

    def _unbuilt(self, name: str, outline: Callable[[], Outline]) -> Verdict:
        if any(cases.runs_the_program for cases in self._checks[name]):
            return Verdict(Status.FAILED, 0)
        # Rules on the source ask nothing of a player.
        trial = self._marking(self._reference, outline=outline).trial
        main = decisive(outcome for cases in self._checks[name] for outcome in cases.outcomes(trial))
        assert main
        status = {State.PASSED: Status.PASSED, State.FAILED: Status.FAILED}.get(main.state, Status.REVIEW)
        return Verdict(status, float(main.state in (State.PASSED, State.UNSURE)), main.finding)
