"""One program, played in one way, put to every criterion. The rules of evidence are here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from graders.judge.checks import AnyCases
from graders.judge.players.cached import BrokenReference, NotRun
from graders.judge.players.questions import Sample
from graders.judge.trial import Trial, Undecided
from graders.model.errors import GraderFault
from graders.model.text import tr
from graders.model.verdict import Finding, Outcome, State, Status, Verdict, decisive

# Each criterion's checks, with their cases made.
Checks = Mapping[str, Sequence[AnyCases]]

# The points are lost by then, and more hangs would use up the time in which other criteria can be tried.
MOST_NOT_RUN = 3

SPARED = tr("This was not tried, because it depends on {others}.")
DOES_NOTHING = tr("Your program prints nothing and reads nothing.")
HIDDEN_FAULT = tr("The exercise failed in its hidden criterion '{name}' ({error}), through no fault of the program.")


class Marking:
    def __init__(self, checks: Checks, trial_with: Callable[[Callable[[str], bool]], Trial]) -> None:
        """`trial_with` makes the trial, given the function that tells whether a criterion is earned."""
        self._checks = checks
        self._verdicts: dict[str, Verdict] = {}
        self.decided_by: dict[str, tuple[AnyCases, object]] = {}  # the check and the case, where it is not passed
        self.trial = trial_with(self.earned)

    def earned(self, criterion: str) -> bool:
        return self.verdict(criterion).earned

    def verdict(self, criterion: str) -> Verdict:
        if criterion not in self._verdicts:
            try:
                self._verdicts[criterion] = self._judge(criterion)
            except BrokenReference as error:
                if not self.trial.spec.criteria[criterion].hidden:
                    raise
                # The error's own words may quote the hidden input.
                fault = error.fault
                what = (fault.error or "limit") + (f", {fault.file}:{fault.line}" if fault.line else "")
                raise GraderFault(HIDDEN_FAULT.format(name=criterion, error=what)) from error
        return self._verdicts[criterion]

    def verdicts(self) -> dict[str, Verdict]:
        """A criterion that `when` spared keeps its points for now, but only in a program that was seen to work."""
        verdicts = {name: self.verdict(name) for name in self._checks}
        if self.has_passed_a_case:
            return verdicts
        return {name: verdict if verdict.outcomes else replace(verdict, share=0) for name, verdict in verdicts.items()}

    def checks(self, criterion: str) -> Iterator[AnyCases]:
        """Those that apply to this program."""
        for cases in self._checks[criterion]:
            when, unless = cases.check.when, cases.check.unless
            if self._is_met(when) and not (unless and self.earned(unless)):
                yield cases

    def runs_the_program(self, criterion: str) -> bool:
        return any(cases.runs_the_program for cases in self._checks[criterion])

    @property
    def has_passed_a_case(self) -> bool:
        """Whether anything that the program does is right."""
        names = [name for name in self._checks if self.runs_the_program(name)]
        if any(one.state is State.PASSED for name in names for one in self.verdict(name).outcomes):
            return True
        # A criterion stops at its first failure, but a later case may hold.
        rest = (cases for name in names for cases in self.checks(name) if not self._is_costly(name))
        return any(one.state is State.PASSED for cases in rest for one in islice(cases.outcomes(self.trial), 8))

    def samples(self, criterion: str) -> Sequence[Sample]:
        """The sessions of the case that kept the criterion from passing."""
        self.verdict(criterion)
        if criterion in self.decided_by:
            cases, case = self.decided_by[criterion]
            with suppress(Undecided, NotRun):
                return cases.samples(case, self.trial)
        return ()

    def _is_met(self, when: str | None) -> bool:
        """A criterion that is itself still waiting has shown nothing, though it keeps its points."""
        return when is None or (self.earned(when) and any(self._is_met(c.check.when) for c in self._checks[when]))

    def _is_costly(self, criterion: str) -> bool:
        found = self.verdict(criterion).finding
        return found is not None and found.costly

    def _outcomes(self, criterion: str) -> Iterator[tuple[Outcome, AnyCases, object]]:
        for cases in self.checks(criterion):
            for case, outcome in zip(cases.cases_in(self.trial), cases.outcomes(self.trial), strict=False):
                yield outcome, cases, case

    def _judge(self, name: str) -> Verdict:
        criterion = self.trial.spec.criteria[name]
        judged: list[tuple[Outcome, AnyCases, object]] = []
        not_run = 0
        for outcome, cases, case in self._outcomes(name):
            judged.append((outcome, cases, case))
            not_run += outcome.not_run
            if not criterion.partial and (outcome.state is State.FAILED or not_run == MOST_NOT_RUN):
                break
        outcomes = tuple(outcome for outcome, _, _ in judged)
        if (main := decisive(outcomes)) is None:
            others = dict.fromkeys(cases.check.when or cases.check.unless for cases in self._checks[name])
            return Verdict(Status.REVIEW, 1, Finding(SPARED.format(others=", ".join(others)), unsure=True))
        if main.state is not State.PASSED:
            self.decided_by[name] = next((cases, case) for outcome, cases, case in judged if outcome is main)
        if main.state is State.FAILED:
            counted = [one for one in outcomes if one.state is not State.UNTESTED or one.blocked]
            good = sum(one.state in (State.PASSED, State.UNSURE) for one in counted)
            share = good / len(counted) if criterion.partial else 0
            return Verdict(Status.PARTIAL if share else Status.FAILED, share, main.finding, outcomes=outcomes)
        if all(cases.runs_the_program for _, cases, _ in judged) and self.trial.student.does_nothing:
            return Verdict(Status.FAILED, 0, Finding(DOES_NOTHING), outcomes=(Outcome.of(Finding(DOES_NOTHING)),))
        status = Status.PASSED if main.state is State.PASSED else Status.REVIEW
        return Verdict(status, float(main.state is not State.UNTESTED), main.finding, outcomes=outcomes)
