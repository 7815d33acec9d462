"""One module for each kind of check. Nothing else asks which kind a check is."""

from collections.abc import Mapping
from typing import Any, get_args

from graders.judge.checks.calls import CallsCases
from graders.judge.checks.cases import Cases
from graders.judge.checks.dialogue import DialogueCases
from graders.judge.checks.draws import DrawsCases
from graders.judge.checks.facts import FactCases
from graders.judge.checks.files import FilesCases
from graders.judge.checks.function import FunctionCases
from graders.judge.checks.lint import LintCases
from graders.judge.checks.own_tests import OwnTestsCases
from graders.judge.checks.python import PythonCases
from graders.judge.checks.source import SourceCases
from graders.judge.checks.suite import SuiteCases
from graders.judge.generate import Rules
from graders.model.call_checks import CallsCheck, FilesCheck
from graders.model.checks import DialogueCheck, DrawsCheck, FunctionCheck, PythonCheck
from graders.model.exercise import Check
from graders.model.facts import AnyFact
from graders.model.linting import LintCheck
from graders.model.source_rules import SourceCheck
from graders.model.suites import OwnTestsCheck, SuiteCheck

AnyCases = Cases[Any, Any]

_KINDS: Mapping[type, type[AnyCases]] = {
    DialogueCheck: DialogueCases,
    FunctionCheck: FunctionCases,
    SourceCheck: SourceCases,
    DrawsCheck: DrawsCases,
    PythonCheck: PythonCases,
    **dict.fromkeys(get_args(AnyFact), FactCases),
    CallsCheck: CallsCases,
    FilesCheck: FilesCases,
    SuiteCheck: SuiteCases,
    OwnTestsCheck: OwnTestsCases,
    LintCheck: LintCases,
}


def cases_of(check: Check, rules: Rules, criterion: str) -> AnyCases:
    return _KINDS[type(check)](check, rules, criterion)
