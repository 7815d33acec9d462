"""Runs test files against a program, confined. See docs/tests.md."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from pathlib import Path, PurePosixPath
from typing import Protocol, cast

from graders.languages.language import BuildContext
from graders.model.call_checks import CallsCheck, called_names
from graders.model.checks import DialogueCheck, FunctionCheck
from graders.model.course_files import together
from graders.model.exercise import Check, Criterion, Spec, checks_of
from graders.model.linting import LintCheck
from graders.model.source_rules import SourceCheck
from graders.model.submission import Files
from graders.model.suites import Failure, OwnTestsCheck, Suite, SuiteCheck, SuiteRun
from graders.model.text import tr

_LANGUAGES = {".py": "python", ".java": "java"}
_OTHER_LANGUAGE = tr("The tests in {file} are for {suffix} files, and none was handed in.")
_NOT_HANDED_IN = tr("There is no file named {file}.")


class Harness(Protocol):
    """A module of this package, for one language. `tests` holds the test file, first, and what comes with it."""

    def needed(self, files: Files, tests: Files) -> set[str]:
        """The program's sources that the tests lead to."""

    def run(
        self, suite: Suite, files: Files, tests: Files, spec: Spec, folder: Path, context: BuildContext
    ) -> SuiteRun:
        """`folder` is empty."""

    def test_spans(self, data: bytes) -> Iterator[tuple[str, int, int]]:
        """Each test of a file, with its first and last line."""


def harness(file: str) -> Harness:
    return cast(Harness, import_module(f"{__name__}.{_LANGUAGES[PurePosixPath(file).suffix]}"))


def suites_of(spec: Spec) -> list[Suite]:
    return list(dict.fromkeys(filter(None, map(_suite, checks_of(spec)))))


def has_tests_only(spec: Spec) -> bool:
    """Whether tests are all that ever runs a program."""
    return bool(suites_of(spec)) and all(_suite(c) or isinstance(c, SourceCheck | LintCheck) for c in checks_of(spec))


def without_cases(spec: Spec) -> Spec:
    """What it takes to build a program, for a process that must not know the sessions."""
    checks: list[Check] = [check for check in checks_of(spec) if _suite(check)]
    others = [
        check for check in checks_of(spec) if not _suite(check) and not isinstance(check, SourceCheck | LintCheck)
    ]
    if names := called_names(others):
        checks.append(CallsCheck(calls=tuple(f"{name}()" for name in names)))
    if not all(isinstance(check, FunctionCheck | CallsCheck) for check in others):
        checks.append(DialogueCheck())
    return replace(spec, criteria={"": Criterion(checks=tuple(checks))}, sessions=(), free=())


def with_provided(files: Files, spec: Spec) -> Files:
    return _replacing(files, together(*spec.provides)) if spec.provides else files


def tested_sources(files: Files, spec: Spec) -> list[str]:
    found: set[str] = set()
    for suite in suites_of(spec):
        if isinstance(suite.file, str):
            if own := _own_tests(suite.file, files, spec):
                found |= {own, *harness(suite.name).needed(files, {own: files[own]})}
        else:
            found |= harness(suite.name).needed(files, together(suite.file, *suite.extra))
    return sorted(found)


def run_suite(suite: Suite, files: Files, spec: Spec, folder: Path, context: BuildContext) -> SuiteRun:
    suffix = PurePosixPath(suite.name).suffix
    if not any(name.endswith(suffix) for name in files.keys() - together(*spec.provides).keys()):
        return SuiteRun(failure=Failure(_OTHER_LANGUAGE.format(file=suite.name, suffix=suffix)), other_language=True)
    if isinstance(suite.file, str):
        if (own := _own_tests(suite.file, files, spec)) is None:
            return SuiteRun(failure=Failure(_NOT_HANDED_IN.format(file=suite.file)))
        tests, files = {own: files[own]}, _replacing(files, together(*suite.extra))
    else:
        tests = together(suite.file, *suite.extra)
    files = {name: data for name, data in files.items() if PurePosixPath(name).name not in tests and name not in tests}
    return harness(suite.name).run(suite, files, tests, spec, folder, context)


def _own_tests(wanted: str, files: Files, spec: Spec) -> str | None:
    """The file of that name, or else the only one that could be it."""
    name, provided = PurePosixPath(wanted), together(*spec.provides)
    own = sorted((file for file in files if file.endswith(name.suffix) and file not in provided), key=len)
    named = [file for file in own if PurePosixPath(file).name.lower() == name.name.lower()]
    likely = [file for file in own if "test" in PurePosixPath(file).name.lower()] or own
    return named[0] if named else likely[0] if len(likely) == 1 else None


def _replacing(files: Files, given: Files) -> Files:
    """A student's copy goes wherever it stands, or it could be the one that is found."""
    copies = tuple(f"/{name}" for name in given)
    return {**{name: data for name, data in files.items() if not name.endswith(copies)}, **given}


def _suite(check: Check) -> Suite | None:
    return check.suite if isinstance(check, SuiteCheck | OwnTestsCheck) else None
