"""A criterion's checks as a row of cases, each of which can be put to any program."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice

from graders.judge.dialogue import judge_script
from graders.judge.draws import judge_draws
from graders.judge.functions import calls, judge_call
from graders.judge.generate import Case, Generator, Rules, generated, generator
from graders.judge.trial import Trial, Undecided
from graders.model.checks import DialogueCheck, DrawsCheck, FunctionCheck, PythonCheck, Script
from graders.model.verdict import Finding

BehaviourCheck = DialogueCheck | FunctionCheck | DrawsCheck | PythonCheck


@dataclass(frozen=True)
class Cases:
    """The written and the generated cases of one check."""

    check: BehaviourCheck
    cases: Sequence[Case | None]  # a lone None for a check that is its own case
    make: Generator | None = None
    choices: Sequence[tuple[int, ...]] = ()  # behind each generated case

    def judge(self, case: Case | None, trial: Trial) -> Finding | None:
        try:
            return self._judge(case)(trial)
        except Undecided as undecided:
            return undecided.finding

    def findings(self, trial: Trial) -> Iterator[Finding | None]:
        """Lazily, as most callers stop at the first."""
        if isinstance(self.check, FunctionCheck):
            pairs = [calls(self.check, case, trial) for case in self.cases if isinstance(case, tuple)]
            trial.reference.call([ours for ours, _ in pairs])
            trial.student.call([theirs for _, theirs in pairs])
        return (self.judge(case, trial) for case in self.cases)

    def _judge(self, case: Case | None) -> Callable[[Trial], Finding | None]:
        check = self.check
        if isinstance(check, DialogueCheck):
            assert isinstance(case, Script)
            return partial(judge_script, check, case)
        if isinstance(check, FunctionCheck):
            assert isinstance(case, tuple)
            return partial(judge_call, check, case)
        if isinstance(check, DrawsCheck):
            return partial(judge_draws, check)
        return lambda trial: trial.once(trial.rules[check.python])


def cases_of(check: BehaviourCheck, rules: Rules, criterion: str) -> Cases:
    if isinstance(check, DrawsCheck | PythonCheck):
        return Cases(check, [None])
    written = check.sessions if isinstance(check, DialogueCheck) else check.cases
    if check.generate is None or (make := generator(check, rules)) is None:
        return Cases(check, written)
    made = list(islice(generated(make, criterion), check.generate.count))
    return Cases(check, [*written, *(case for case, _ in made)], make, [choices for _, choices in made])
