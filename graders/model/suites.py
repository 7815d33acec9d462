"""Test files as checks, and what comes of running one. The checks' field names are spec keys, with `-` for `_`."""

from collections.abc import Iterable, Mapping
from dataclasses import field, replace
from fnmatch import fnmatchcase
from typing import Literal

from graders.model.checks import Conditional
from graders.model.course_files import CourseFile
from graders.model.frozen import frozen
from graders.model.text import Text

Framework = Literal["pytest", "unittest", "junit4", "junit5"]


@frozen(kw_only=True)
class SuiteCheck(Conditional):
    tests: CourseFile
    """A pytest, unittest, JUnit 4 or JUnit 5 file, by its path from the exercise's folder."""
    only: tuple[str, ...] = ()
    """The tests that count, by function, class or `Class.function`; `*` stands for any text. By default, all."""
    weights: Mapping[str, int] = field(default_factory=dict)
    """With `partial`: how many shares of the points a test is worth, if not 1. Names are written as in `only`."""
    with_: tuple[CourseFile, ...] = ()
    """Files or folders that the tests alone need, such as a conftest.py or a jar."""
    framework: Framework | None = None
    """What runs the file, where its imports mislead."""

    @property
    def suite(self) -> "Suite":
        return Suite(self.tests, self.with_, self.framework)

    def takes(self, test: str) -> bool:
        return not self.only or is_named(test, self.only)

    def weight(self, test: str) -> int:
        return next((weight for name, weight in self.weights.items() if is_named(test, [name])), 1)


@frozen(kw_only=True)
class OwnTestsCheck(Conditional):
    own_tests: str
    """The name of the test file that students hand in. Without `catch`, it must pass on the provided code."""
    catch: tuple[CourseFile, ...] = ()
    """Broken versions, each a file or a folder that replaces provided files. A test must fail on each."""
    framework: Framework | None = None
    """What runs the file. By default its imports decide."""

    @property
    def suite(self) -> "Suite":
        return Suite(self.own_tests, framework=self.framework)


def is_named(test: str, patterns: Iterable[str]) -> bool:
    """A test's name is like `Class.function[parameters]`. A pattern may be any run of its dotted parts."""
    parts = test.partition("[")[0].split(".")
    runs = [".".join(parts[start:end]) for start in range(len(parts)) for end in range(start + 1, len(parts) + 1)]
    return any(fnmatchcase(run, pattern.replace("::", ".")) for pattern in patterns for run in runs)


@frozen
class Suite:
    """A request to run tests."""

    file: CourseFile | str  # the course's, or the name of the program's own
    extra: tuple[CourseFile, ...] = ()  # these replace files of the same name
    framework: Framework | None = None
    alone: str | None = None  # run no test but this one
    # The modules or classes that the tests expect of a program. No other may stand in for a library's. None: any may.
    expects: tuple[str, ...] | None = None

    @property
    def name(self) -> str:
        return self.file if isinstance(self.file, str) else self.file.name

    @property
    def key(self) -> str:
        """Tells it from the other requests of one exercise."""
        paths = [one if isinstance(one, str) else one.path for one in (self.file, *self.extra)]
        return " ".join([*paths, self.framework or "", self.alone or ""]).strip()


@frozen
class Failure:
    text: Text  # the assertion or the error, with its places
    file: str = ""  # the program's own
    line: int | None = None
    test_line: int | None = None  # where the test stood
    marks: tuple[str, ...] = ()  # tell each failure of the test, and of its subtests, from the others
    error: str = ""  # the exception's name
    said: str = ""  # its message, unless that is in the program's own words
    costly: bool = False  # a limit was hit
    steady: bool = False  # no other test can have caused it


@frozen
class Tested:
    name: str
    state: Literal["passed", "failed", "skipped", "not-run"]
    failure: Failure | None = None


@frozen
class SuiteRun:
    tests: tuple[Tested, ...] = ()
    failure: Failure | None = None  # why the file did not load
    defines: tuple[str, ...] = ()  # the program's modules or classes
    other_language: bool = False  # the program has no source that these tests could be for

    def named(self, name: str) -> Tested | None:
        """Where the cases of a test could not be made, the test itself speaks for each."""
        return next((test for one in (name, name.partition("[")[0]) for test in self.tests if test.name == one), None)

    def without_source(self) -> "SuiteRun":
        """Fit for a kit: a failure's text quotes the program, and what is left is enough to recognise it."""

        def bare(failure: Failure | None) -> Failure | None:
            return failure and replace(failure, text=Text.same(failure.error))

        tests = tuple(replace(test, failure=bare(test.failure)) for test in self.tests)
        return replace(self, tests=tests, failure=bare(self.failure))
