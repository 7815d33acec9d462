"""What the audit can say of an exercise that is marked by a test file."""

from collections.abc import Sequence

from graders.authoring.audit.report import Level, Remark
from graders.authoring.checks import checks_of
from graders.model.exercise import Spec
from graders.model.suites import OwnTestsCheck, SuiteCheck
from graders.model.text import Text, tr

_PASS_ALL = tr("These changes to the reference pass every test:")
_ADD_A_TEST = tr("The grader cannot write a test that tells them from it. Add one for each change that is a bug.")


def grades_tests(spec: Spec) -> bool:
    """The reference is then a test file, and a small change to it is seldom a bug."""
    return any(isinstance(check, OwnTestsCheck) for check in checks_of(spec))


def passing_every_test(spec: Spec, alike: Sequence[Text]) -> list[Remark]:
    """Sessions and calls can be varied until a difference shows. Tests cannot, so the author must look."""
    tested = any(isinstance(check, SuiteCheck) for check in checks_of(spec))
    return [Remark(Level.NOTE, _PASS_ALL, _ADD_A_TEST, tuple(alike))] if tested and alike else []
