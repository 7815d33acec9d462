"""The files of the course that a kit needs, less the tests that are hidden."""

from collections.abc import Iterator
from dataclasses import replace

from graders.grading.recording import Recording
from graders.languages.suites import harness
from graders.model.course_files import CourseFile
from graders.model.exercise import Spec, checks_of
from graders.model.submission import Files
from graders.model.suites import SuiteCheck
from graders.readers.encoding import decode_file


def public_files(spec: Spec, public: Spec) -> Files:
    """By their paths from the exercise's folder."""
    files = {name: data for named in public.course_files() for name, data in named.stored.items()}
    # A hidden file can also stand in a folder that a public criterion names.
    for file in {check.tests for check in _suites(spec)}:
        shown = [check for check in _suites(public) if check.tests == file]
        hidden = [check for check in _suites(spec) if check.tests == file and check not in shown]
        if file.path in files and hidden:
            files[file.path] = _without(file, hidden, shown)
    return files


def keep_public_tests(recording: Recording, public: Spec) -> None:
    """A file is run whole, and even the name of a hidden test tells what it is about."""
    for check in _suites(public):
        if run := recording.suites.get(check.suite.key):
            shown = [other for other in _suites(public) if other.suite == check.suite]
            tests = tuple(test for test in run.tests if any(other.takes(test.name) for other in shown))
            recording.suites[check.suite.key] = replace(run, tests=tests)


def _suites(spec: Spec) -> Iterator[SuiteCheck]:
    return (check for check in checks_of(spec) if isinstance(check, SuiteCheck))


def _without(file: CourseFile, hidden: list[SuiteCheck], shown: list[SuiteCheck]) -> bytes:
    """The other tests keep their lines, so that the kit and the instructor name the same ones."""
    text = decode_file(file.data)
    lines = text.split("\n")
    for name, first, last in harness(file.name).test_spans(text.encode()):
        if any(check.takes(name) for check in hidden) and not any(check.takes(name) for check in shown):
            indent = lines[first - 1].removesuffix(lines[first - 1].lstrip())
            lines[first - 1 : last] = [indent + "pass" if file.name.endswith(".py") else "", *[""] * (last - first)]
    return "\n".join(lines).encode()
