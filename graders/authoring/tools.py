"""What a kit, an autograder or a workflow must install or bring along: Java, Python, JUnit and linters."""

from collections.abc import Sequence
from contextlib import suppress

from graders.languages.java.jars import checkstyle_jars, framework_of, junit_jars
from graders.languages.linters import package_of
from graders.languages.suites import suites_of
from graders.languages.versions import minor
from graders.model.course_files import LIBRARY
from graders.model.errors import GraderFault
from graders.model.exercise import Exercise, Spec, checks_of
from graders.model.linting import LintCheck
from graders.model.submission import Files
from graders.model.suites import Framework
from graders.readers.encoding import decode_file

LONG_TERM_JAVAS = (17, 21, 25)  # the others soon cease to be distributed
OLDEST_PYTHON, CURRENT_PYTHON = "3.11", "3.14"


def course_jars(exercise: Exercise) -> Files:
    """The course's own jars that the exercise uses, by their paths in the course."""
    return {name: data for tool in _java_tools(exercise) for name, data in _jars_of(tool, exercise).items()}


def apt_packages(exercise: Exercise) -> list[str]:
    """The packages of the Java tools whose jars the course does not hold."""
    return [tool for tool in _java_tools(exercise) if not _jars_of(tool, exercise)]


def pip_packages(exercise: Exercise) -> list[str]:
    """The Python linters, at the instructor's version, since another would find other things."""
    found = {tool: package_of(tool) for tool in _linters(exercise) if tool != "checkstyle"}
    return [f"{one.name}=={one.version}" if one else tool for tool, one in found.items() if one or tool == "ruff"]


def _linters(exercise: Exercise) -> list[str]:
    return sorted({check.lint[0] for check in checks_of(exercise.spec) if isinstance(check, LintCheck)})


def _java_tools(exercise: Exercise) -> list[str]:
    tools = {"checkstyle"}.intersection(_linters(exercise))
    for suite in suites_of(exercise.spec):
        if suite.name.endswith(".java") and suite.framework:
            tools.add(suite.framework)
        elif suite.name.endswith(".java"):
            tools |= (
                {"junit4", "junit5"} if isinstance(suite.file, str) else {framework_of(decode_file(suite.file.data))}
            )
    return sorted(tools)


def _jars_of(tool: str, exercise: Exercise) -> Files:
    framework: Framework = "junit4" if tool == "junit4" else "junit5"
    with suppress(GraderFault):
        jars = checkstyle_jars(exercise.course) if tool == "checkstyle" else junit_jars(framework, exercise.course)
        if jars[0].is_relative_to(exercise.course / LIBRARY):
            return {f"{LIBRARY}/{jar.name}": jar.read_bytes() for jar in jars}
    return {}


def to_install(specs: Sequence[Spec]) -> tuple[int, str]:
    """The versions of Java and Python that the specs require, or else the current ones, which students tend to have."""
    current = LONG_TERM_JAVAS[-1]
    java = max((spec.requires.java or current for spec in specs), default=current)
    pythons = [spec.requires.python or CURRENT_PYTHON for spec in specs] or [CURRENT_PYTHON]
    long_term = next((release for release in LONG_TERM_JAVAS if release >= java), java)
    return long_term, max(OLDEST_PYTHON, *pythons, key=minor)
