"""Students' own tests: they must pass on the right code, and fail on each broken version."""

from dataclasses import replace

from graders.judge.checks.cases import Cases
from graders.judge.checks.suite import CANNOT_START, NOT_RUN, finding
from graders.judge.generate import Rules
from graders.judge.trial import Trial
from graders.model.course_files import CourseFile
from graders.model.suites import OwnTestsCheck, SuiteRun, Tested
from graders.model.text import tr
from graders.model.verdict import PASSED, Finding, Outcome, State, untested

_NO_TESTS = tr("No test was run from {file}. {advice}")
_IN_PYTHON = tr(
    "The name of a test must start with `test`, and with unittest it must be a method of a unittest.TestCase class."
)
_IN_JAVA = tr("Each test must be marked with @Test.")
_WRONG = tr("Your test {name} fails on code that is right, so the mistake is in the test.\n{why}")
_MISSED = tr("None of your tests finds the bug in the broken version {name}.")
_WRONG_ONES = tr("A test that fails in the same place on the right code does not count.")


class OwnTestsCases(Cases[OwnTestsCheck, CourseFile | None]):
    """A case is a broken version, or None for the right code."""

    def __init__(self, check: OwnTestsCheck, rules: Rules, criterion: str) -> None:
        super().__init__(check, rules, criterion)
        self.cases = check.catch or (None,)

    def _judge(self, case: CourseFile | None, trial: Trial) -> Outcome:
        file, suite = self.check.own_tests, self.check.suite
        right = trial.student.run_tests(suite)
        if right.failure:
            found = finding(CANNOT_START.format(why=right.failure.text), right.failure)
            return Outcome(State.FAILED, found, blocked=True)
        if all(test.state == "skipped" for test in right.tests):
            advice = _IN_JAVA if file.endswith(".java") else _IN_PYTHON
            return Outcome(State.FAILED, Finding(_NO_TESTS.format(file=file, advice=advice)), blocked=True)
        wrong = [(test.name, test.failure) for test in right.tests if test.failure]
        if case is None:
            for name, failure in wrong:
                return Outcome.of(finding(_WRONG.format(name=name, why=failure.text), failure))
            return PASSED
        broken = trial.student.run_tests(replace(suite, extra=(case,)))
        if broken.failure or any(_catches(test, right) for test in broken.tests):
            return PASSED
        if any(test.state == "not-run" for test in broken.tests):
            return untested(NOT_RUN, blocked=True)
        missed = _MISSED.format(name=case.path)
        return Outcome.of(Finding(missed + _WRONG_ONES if wrong else missed, observed=case.path))


def _catches(test: Tested, right: SuiteRun) -> bool:
    """A test with one wrong assertion is charged for it elsewhere, and its other assertions still count."""
    before = right.named(test.name)
    if test.failure is None or (before and before.state == "not-run"):
        return False
    if before is None or before.failure is None:
        return True
    return not before.failure.costly and bool(set(test.failure.marks) - set(before.failure.marks))
