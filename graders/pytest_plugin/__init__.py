"""The pytest plugin: in a course, a test for each submission and criterion, or with none handed in, for each exercise.

Pytest loads this in every project, so the grader is imported only once a course is found. The tests hang from each
exercise.yaml, which lets pytest stay out of student_submissions/ altogether.
"""

import glob
from collections.abc import Generator
from pathlib import Path

import pytest

from graders.pytest_plugin.places import class_of, course_around, is_material, is_to_verify, path_of


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("graders", "grading a course's submissions")
    group.addoption("--grade-lang", choices=("en", "fr"), help="the feedback's language (default: the exercise's)")
    group.addoption("--grade-sandbox", metavar="KIND", help="demand this confinement (default: the best that works)")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None, object, object]:
    """The first moment at which a plugin can act: no conftest.py has been loaded yet."""
    here = early_config.invocation_params.dir
    for place in (here, early_config.inipath, early_config.rootpath):
        if place and (course := course_around(place)):
            raise pytest.UsageError(
                f"pytest would take its settings or modules from {place}, which is among the submissions. "
                f"Run it in {course} with no path, and choose students with -k."
            )
    # Pytest loads the conftest.py of each path that it starts from, of those above, and of test* folders below.
    early = early_config.known_args_namespace
    starts = early.file_or_dir or [
        found
        for pattern in early_config.getini("testpaths")
        for found in glob.glob(pattern, recursive=True)  # noqa: PTH207
    ]
    safe = [str(course_around(path_of(start, here)) or start) for start in starts]
    if safe != starts:
        early.file_or_dir = safe
    return (yield)


def pytest_configure(config: pytest.Config) -> None:
    here = config.invocation_params.dir
    if any(course_around(path_of(argument, here)) for argument in config.args):
        from graders.pytest_plugin.nodes import tests_meant

        config.args = [test for argument in config.args for test in tests_meant(argument, here)]


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path: Path) -> bool | None:
    return True if course_around(collection_path) or is_material(collection_path) else None


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if is_to_verify(file_path):
        from graders.pytest_plugin.verifying import SpecFile

        return SpecFile.from_parent(parent, path=file_path)
    if not class_of(file_path):
        return None
    from graders.pytest_plugin.nodes import ExerciseFile

    return ExerciseFile.from_parent(parent, path=file_path)
