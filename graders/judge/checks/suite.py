"""An instructor's test file. The reference says which tests there are, and proves that each can pass."""

from dataclasses import replace

from graders.judge.checks.cases import Cases
from graders.judge.trial import Trial
from graders.model.errors import GraderFault
from graders.model.exercise import checks_of
from graders.model.suites import Failure, Suite, SuiteCheck, SuiteRun, Tested, is_named
from graders.model.text import Text, tr
from graders.model.verdict import PASSED, Finding, Outcome, State, untested

MOST_ALONE = 12  # failed tests of one file that are run again, each by itself

_BROKEN = tr("The exercise's reference does not pass {file}. {why}")
_BROKEN_HIDDEN = tr("The exercise's reference does not pass a hidden test of {file} ({error}, line {line}).")
_NO_SUCH = tr("The exercise names the test '{name}', but {file} runs no such test on the reference.")
_NO_TESTS = tr("{file} runs no test on the exercise's reference.")
FAILS = tr("The test {name} fails.\n{why}")
CANNOT_START = tr("The tests cannot start.\n{why}")
NOT_RUN = tr("Some tests were not run, because too many before them had to be stopped.")
_SKIPPED = tr("The test {name} runs on a right program, but was skipped or left out with yours.")
_AFTER_OTHERS = tr(
    "It passes when it is run by itself: look for something that one test leaves behind for the next, such as a "
    "static, class or global variable."
)
_ALSO = tr("{message}\nThese fail too: {names}.")
_MOST_NAMED = 8


class SuiteCases(Cases[SuiteCheck, str]):
    """A case is a test's name, once for each share that it is worth."""

    cases = ()

    def cases_in(self, trial: Trial) -> list[str]:
        return [name for name in self._names(trial) for _ in range(self.check.weight(name))]

    def _names(self, trial: Trial) -> list[str]:
        run, file = trial.reference.run_tests(self.check.suite), self.check.tests.name
        taken = [test for test in run.tests if self.check.takes(test.name) and test.state != "skipped"]
        if failure := run.failure or next((test.failure for test in taken if test.failure), None):
            if any(criterion.hidden for criterion in trial.spec.criteria.values() if self.check in criterion.checks):
                raise GraderFault(_BROKEN_HIDDEN.format(file=file, error=failure.error, line=failure.test_line))
            raise GraderFault(_BROKEN.format(file=file, why=failure.text))
        for pattern in (*self.check.only, *self.check.weights):
            if not any(is_named(test.name, [pattern]) for test in taken):
                raise GraderFault(_NO_SUCH.format(name=pattern, file=file))
        if not taken:
            raise GraderFault(_NO_TESTS.format(file=file))
        return [test.name for test in taken]

    def _judge(self, case: str, trial: Trial) -> Outcome:
        suite = self.check.suite
        suite = replace(suite, expects=trial.reference.run_tests(suite).defines)
        run: SuiteRun = trial.once(_each_on_its_merits, suite)
        if run.failure and run.other_language:
            return untested(run.failure.text)
        if run.failure:
            return Outcome(State.FAILED, finding(CANNOT_START.format(why=run.failure.text), run.failure), blocked=True)
        test = run.named(case)
        if test is None or test.state == "skipped":
            return Outcome.of(Finding(_SKIPPED.format(name=case)))
        if test.state == "not-run":
            return untested(NOT_RUN, blocked=True)
        if test.failure is None:
            return PASSED
        message = FAILS.format(name=case, why=test.failure.text)
        if others := [one.name for one in run.tests if one.failure and one is not test and self.check.takes(one.name)]:
            names = ", ".join(others[:_MOST_NAMED]) + ", …" * (len(others) > _MOST_NAMED)
            message = _ALSO.format(message=message, names=names)
        return Outcome.of(finding(message, test.failure))


def finding(message: Text, failure: Failure) -> Finding:
    observed = (failure.test_line, failure.error, failure.said)
    return Finding(message, observed=observed, file=failure.file, line=failure.line, placed=True, costly=failure.costly)


def _each_on_its_merits(trial: Trial, suite: Suite) -> SuiteRun:
    """State that leaks from one test spoils those after it. They are spared once a test shows a bug by itself."""
    run = trial.student.run_tests(suite)
    checks = list(checks_of(trial.spec))
    own = [check for check in checks if isinstance(check, SuiteCheck) and check.tests == suite.file]
    failed = [test for test in run.tests if test.failure and any(check.takes(test.name) for check in own)]
    alone = {
        test.name: trial.student.run_tests(replace(suite, alone=test.name)).named(test.name)
        for test in failed[:MOST_ALONE]
        if test is not run.tests[0] and test.failure and not test.failure.costly and not test.failure.steady
    }
    spoilt = [test for test in failed if (again := alone.get(test.name)) and again.state == "passed"]
    better = {name: test for name, test in alone.items() if test and test.state in ("passed", "failed")}
    if spoilt and (failure := spoilt[0].failure) and len(spoilt) == len(failed[:MOST_ALONE]):
        text = Text.lines(failure.text, _AFTER_OTHERS)
        better[spoilt[0].name] = Tested(spoilt[0].name, "failed", replace(failure, text=text))
    return replace(run, tests=tuple(better.get(test.name, test) for test in run.tests))
