"""A check that is a function of the exercise's rules.py."""

from graders.judge.checks.cases import Cases
from graders.judge.trial import Trial
from graders.model.checks import PythonCheck
from graders.model.verdict import Outcome


class PythonCases(Cases[PythonCheck, None]):
    cases = (None,)

    def _judge(self, case: None, trial: Trial) -> Outcome:
        return Outcome.of(trial.once(self.rules[self.check.python]))

    @property
    def uses_discovery(self) -> bool:
        return True
