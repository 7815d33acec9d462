"""What a spec's types cannot say: how its values must fit one another."""

import dataclasses
import graphlib
import re
from pathlib import Path

from graders.model.checks import Conditional, Generate, PythonCheck
from graders.model.exercise import Criterion, CustomLanguage, Discover, Spec
from graders.model.limits import Limits
from graders.model.linting import LintCheck
from graders.model.manual import ManualCriterion
from graders.model.source_rules import SourceRule, Unchanged
from graders.spec.crosschecks.cases import check_cases
from graders.spec.crosschecks.facts import check_facts
from graders.spec.crosschecks.tools import check_tools
from graders.spec.problems import Problem, quoted, suggest
from graders.spec.reader import Document
from graders.spec.rules import defined_names

_ID = r"\w[\w.-]{0,63}"
_BUILT_IN_LANGUAGES = ("java", "python", "c", "cpp", "javascript")


def check_spec(document: Document[Spec], rules: Path | None) -> None:
    """Reports to the document. Only its sound parts are looked at, so one cause gives one problem."""
    _criteria(document)
    _manual(document)
    _conditions(document)
    _python_names(document, rules)
    _settings(document)
    _versions(document)
    _source_rules(document)
    _languages(document)
    check_cases(document)
    check_facts(document)
    check_tools(document)


def _criteria(document: Document[Spec]) -> None:
    if document.sound.get(("criteria",)) == {}:
        document.report(("criteria",), "there are no criteria", "add one, with an id and its 'sessions'")
    for name in document.names_under("criteria"):
        if not re.fullmatch(_ID, name):
            advice = "use up to 64 letters, digits and hyphens, and say the rest in its 'title'"
            document.report(("criteria", name), f"{quoted(name)} cannot be a criterion's id", advice)
    for trail, criterion in document.each(Criterion):
        if criterion.points < 0:
            document.report((*trail, "points"), "points cannot be negative", "write 0 or more")
        if not criterion.checks:
            document.report((*trail, "checks"), "this criterion checks nothing", "add a check")


def _versions(document: Document[Spec]) -> None:
    python, java = (document.sound.get(("requires", name)) for name in ("python", "java"))
    if python is not None and not re.fullmatch(r"3\.\d{1,2}", python):
        document.report(("requires", "python"), f"{quoted(python)} is not a version of Python", "write it like 3.12")
    if java is not None and not 8 <= java < 100:
        document.report(("requires", "java"), f"{java} is not a release of Java", "write it like 21")


def _conditions(document: Document[Spec]) -> None:
    criteria = document.names_under("criteria")
    waits: dict[str, list[str]] = {name: [] for name in criteria}
    for trail, check in document.each(Conditional):
        for key, name in (("when", check.when), ("unless", check.unless)):
            if name in criteria:
                waits[str(trail[1])].append(name)
            elif name is not None:
                document.report((*trail, key), f"no criterion is named {quoted(name)}", suggest(name, criteria))
    try:
        graphlib.TopologicalSorter(waits).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1][::-1]
        what = f"criteria wait for one another: {' -> '.join(circle)}"
        document.report(("criteria", circle[0]), what, "remove one 'when' or 'unless'")


def _python_names(document: Document[Spec], rules: Path | None) -> None:
    try:
        defined = defined_names(rules) if rules else []
    except Problem as problem:
        document.problems.append(problem)
        return
    for cls in (PythonCheck, Generate, Discover):
        for trail, user in document.each(cls):
            if user.python is not None and user.python not in defined and "*" not in defined:
                what = "rules.py has no function" if rules else "there is no rules.py to hold the function"
                advice = suggest(user.python, defined, "define it in rules.py, beside exercise.yaml")
                document.report((*trail, "python"), f"{what} {quoted(user.python)}", advice)


def _settings(document: Document[Spec]) -> None:
    for limit in dataclasses.fields(Limits):
        if document.sound.get(("limits", limit.name), 1) <= 0:
            advice = f"leave it out for the default, {limit.default}"
            document.report(("limits", limit.name), "a limit must be more than 0", advice)
    for trail, language in document.each(CustomLanguage):
        if not language.run:
            document.report((*trail, "run"), "there is no command to run", "write it as a list, such as [./program]")
        if not language.suffixes or not all(re.fullmatch(r"(\.[\w+-]+)+", s) for s in language.suffixes):
            document.report((*trail, "suffixes"), "expected the ends of file names", "write them like [.go]")


def _source_rules(document: Document[Spec]) -> None:
    for trail, rule in document.each(SourceRule):
        if (rule.outer_reads or rule.inner_searches) and not rule.nested:
            document.report(trail, "there are no loops for this rule to describe", "add 'nested: [for, for]'")
        elif dataclasses.replace(rule, languages=(), within=None) == SourceRule():
            document.report(trail, "this rule asks for nothing", "add nested, require, forbid, methods or unchanged")
    for trail, unchanged in document.each(Unchanged):
        for n, mark in enumerate(unchanged.accept):
            found = re.fullmatch(r"(.+)-[0-9a-f]{16}", mark)
            if not found or found[1] not in unchanged.methods:
                what = f"{quoted(mark)} is not a fingerprint of one of these methods"
                document.report((*trail, "accept", n), what, "print one with: grade fingerprint FILE METHOD")


def _languages(document: Document[Spec]) -> None:
    languages = [*_BUILT_IN_LANGUAGES, *document.names_under("languages")]
    for trail, rule in document.each(SourceRule | LintCheck):
        for n, name in enumerate(rule.languages):
            if name not in languages:
                document.report((*trail, "languages", n), f"unknown language {quoted(name)}", suggest(name, languages))


def _manual(document: Document[Spec]) -> None:
    for trail, criterion in document.each(ManualCriterion):
        if trail[-1] in document.names_under("criteria"):
            document.report(trail, f"{quoted(str(trail[-1]))} is already the id of a criterion", "choose another")
        if criterion.points < 0:
            document.report((*trail, "points"), "points cannot be negative", "write 0 or more")
        for named in (trail, *((*trail, "rubric", name) for name in criterion.rubric)):
            if not re.fullmatch(_ID, str(named[-1])):
                document.report(
                    named, f"{quoted(str(named[-1]))} cannot be an id", "use up to 64 letters, digits and hyphens"
                )
        for name, item in criterion.rubric.items():
            if not 0 <= item.deduct <= max(criterion.points, 0):
                advice = f"write the points that it costs, from 0 to {criterion.points:g}"
                document.report((*trail, "rubric", name, "deduct"), "this deduction is out of range", advice)
