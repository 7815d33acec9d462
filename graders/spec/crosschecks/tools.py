"""How the keys of test files and linters must fit one another."""

from pathlib import PurePosixPath

from graders.model.course_files import CourseFile, together
from graders.model.exercise import Spec
from graders.model.linting import KNOWN_LINTERS, LintCheck
from graders.model.suites import Framework, OwnTestsCheck, SuiteCheck
from graders.spec.problems import quoted
from graders.spec.reader import Document, Trail

_FRAMEWORKS = {".py": ("pytest", "unittest"), ".java": ("junit4", "junit5")}
_MOST_SHARES = 100


def check_tools(document: Document[Spec]) -> None:
    for trail, suite in document.each(SuiteCheck):
        _test_file(document, trail, "tests", suite.tests.name + "/" * suite.tests.is_folder, suite.framework)
        if suite.weights and not document.sound.get((*trail[:2], "partial")):
            document.report((*trail, "weights"), "weights count only with partial credit", "add 'partial: true'")
        for name, weight in suite.weights.items():
            if not 1 <= weight <= _MOST_SHARES:
                document.report((*trail, "weights", name), f"a weight is from 1 to {_MOST_SHARES}", "write one such")
    for trail, own in document.each(OwnTestsCheck):
        _test_file(document, trail, "own_tests", own.own_tests, own.framework)
        if ("provides",) not in document.positions:
            advice = "name the right code under 'provides', at the top of the spec"
            document.report((*trail, "own_tests"), "there is no code for these tests to test", advice)
        elif provides := document.sound.get(("provides",)):
            for n, broken in enumerate(own.catch):
                _broken_version(document, (*trail, "catch", n), broken, together(*provides))
    for trail, lint in document.each(LintCheck):
        _linter(document, trail, lint)


def _test_file(document: Document[Spec], trail: Trail, key: str, name: str, framework: Framework | None) -> None:
    fitting = None if name.endswith("/") else _FRAMEWORKS.get(PurePosixPath(name).suffix)
    if fitting is None:
        document.report((*trail, key), f"{quoted(name)} is not a test file", "name one file that ends in .py or .java")
    elif framework not in (None, *fitting):
        document.report((*trail, "framework"), f"{framework} cannot run {name}", f"write {' or '.join(fitting)}")


def _broken_version(document: Document[Spec], trail: Trail, broken: CourseFile, provided: dict[str, bytes]) -> None:
    if provided.keys().isdisjoint(broken.files):
        advice = f"give it a folder of its own, and the name of the right file: {', '.join(provided)}"
        document.report(trail, f"{quoted(broken.path)} replaces no provided file", advice)
    elif all(provided.get(name) == data for name, data in broken.files.items()):
        document.report(trail, f"{quoted(broken.path)} is the same as the right code", "put a bug in it")


def _linter(document: Document[Spec], trail: Trail, lint: LintCheck) -> None:
    if not lint.lint or not lint.lint[0].strip():
        document.report((*trail, "lint"), "there is no linter", "write ruff, checkstyle, or a command as a list")
        return
    tool, named = lint.lint[0], any("{config}" in word for word in lint.lint)
    if " " in tool and "/" not in tool and "\\" not in tool:
        document.report((*trail, "lint"), "a command is a list of words", f"write [{', '.join(tool.split())}]")
    if lint.config and lint.config.is_folder:
        document.report((*trail, "config"), "this is a folder", "name the file of settings")
    if named and not lint.config:
        document.report((*trail, "lint"), "there is no file for {config}", "name it with 'config'")
    if lint.config and not named and tool not in KNOWN_LINTERS:
        document.report((*trail, "config"), f"{tool} is not given this file", 'put "{config}" in its command')
    if lint.allow < 0:
        document.report((*trail, "allow"), "this cannot be negative", "write 0 or more")
    if not 1 <= lint.steps <= _MOST_SHARES:
        document.report((*trail, "steps"), f"steps are from 1 to {_MOST_SHARES}", "leave it out for 5")
