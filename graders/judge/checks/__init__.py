"""One module for each kind of check. Nothing else asks which kind a check is."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, get_args

from graders.judge.checks.cases import Cases
from graders.judge.generate import Rules
from graders.model.call_checks import CallsCheck, FilesCheck
from graders.model.checks import DialogueCheck, DrawsCheck, FunctionCheck, PythonCheck
from graders.model.exercise import Check
from graders.model.facts import AnyFact
from graders.model.linting import LintCheck
from graders.model.source_rules import SourceCheck
from graders.model.suites import OwnTestsCheck, SuiteCheck

AnyCases = Cases[Any, Any]

# Named and not imported, since an exercise has only a few kinds and `grade check` must start at once.
_KINDS: Mapping[type, str] = {
    DialogueCheck: "dialogue:DialogueCases",
    FunctionCheck: "function:FunctionCases",
    SourceCheck: "source:SourceCases",
    DrawsCheck: "draws:DrawsCases",
    PythonCheck: "python:PythonCases",
    **dict.fromkeys(get_args(AnyFact), "facts:FactCases"),
    CallsCheck: "calls:CallsCases",
    FilesCheck: "files:FilesCases",
    SuiteCheck: "suite:SuiteCases",
    OwnTestsCheck: "own_tests:OwnTestsCases",
    LintCheck: "lint:LintCases",
}


def cases_of(check: Check, rules: Rules, criterion: str) -> AnyCases:
    module, name = _KINDS[type(check)].split(":")
    kind: type[AnyCases] = getattr(import_module(f"{__name__}.{module}"), name)
    return kind(check, rules, criterion)
