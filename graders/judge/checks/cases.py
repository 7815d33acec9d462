"""What every kind of check does."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Generic, TypeVar

from graders.judge.generate import Draw, Rules, edge_cases, generated
from graders.judge.players.cached import BrokenReference, NotRun
from graders.judge.players.questions import Sample
from graders.judge.trial import Trial, Undecided
from graders.model.checks import Conditional, Generate
from graders.model.text import tr
from graders.model.verdict import Outcome, State, untested

Check = TypeVar("Check", bound=Conditional)
Case = TypeVar("Case")

NOT_RUN = tr("This could not be tried. {why}")


class Cases(ABC, Generic[Check, Case]):
    """One check of a criterion, as a row of cases that can each be put to any program."""

    runs_the_program = True
    cases: Sequence[Case]
    make: Callable[[Draw], Case] | None = None  # generates a case
    choices: Sequence[tuple[int, ...]] = ()  # behind each generated case
    _edges: Sequence[Case] = ()

    def __init__(self, check: Check, rules: Rules, criterion: str) -> None:
        self.check, self.rules, self.criterion = check, rules, criterion

    @abstractmethod
    def _judge(self, case: Case, trial: Trial) -> Outcome: ...

    def judge(self, case: Case, trial: Trial) -> Outcome:
        try:
            return self._judge(case, trial)
        except Undecided as undecided:
            found = undecided.finding
            return untested(found, blocked=True) if found.unsure else Outcome(State.FAILED, found, blocked=True)
        except NotRun as not_run:
            return replace(untested(NOT_RUN.format(why=not_run.fault.text), blocked=True), not_run=True)

    def cases_in(self, trial: Trial) -> Sequence[Case]:
        """The cases, for a kind that must ask the reference what they are."""
        return self.cases

    def outcomes(self, trial: Trial) -> Iterator[Outcome]:
        """One for each case. Lazily, as most callers stop at the first failure."""
        return (self.judge(case, trial) for case in self.cases_in(trial))

    def trial_of_variant(self, variant: Trial, student: Trial) -> Trial | None:
        """How a known mistake is put to these cases, to be compared with the student. None if it cannot be."""
        return variant

    def samples(self, case: Case, trial: Trial) -> Sequence[Sample]:
        """The sessions of a case, in which to look for extra questions."""
        return ()

    def for_kit(self) -> Check:
        """The check as a kit holds it, with nothing left to generate."""
        return self.check

    @property
    def uses_discovery(self) -> bool:
        return False

    def drop_failing_edges(self, reference: Trial) -> None:
        """An edge case that the reference itself fails on, such as a division by 0, is not part of the exercise."""
        for edge in self._edges:
            try:
                self.judge(edge, reference)
            except BrokenReference:
                self.cases = [case for case in self.cases if case is not edge]

    def _add_generated(self, generate: Generate, make: Callable[[Draw], Case]) -> None:
        made = edge_cases(make, generate, self.criterion)
        self._edges = [case for case, _ in made]
        made += islice(generated(make, self.criterion), generate.count - len(made))
        self.cases = [*self.cases, *(case for case, _ in made)]
        self.make, self.choices = make, [choices for _, choices in made]
