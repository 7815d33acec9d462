"""A path among the submissions, turned into the ids of its tests."""

import os
from pathlib import Path

import pytest

from graders.model.errors import BadInput
from graders.pytest_plugin.nodes import node_name, read_class
from graders.pytest_plugin.places import class_of, course_around, path_of, specs_of
from graders.reports.safe import one_line


def tests_meant(argument: str, here: Path) -> list[str]:
    """Any other argument is given back as it is."""
    path = path_of(argument, here)
    course = course_around(path)
    if course is None:
        return [argument]
    _, *inside = (path if path.is_relative_to(course) else path.resolve()).relative_to(course).parts
    specs = [spec for spec in specs_of(course) if class_of(spec) and inside[:1] in ([], [spec.parent.name])]
    if len(inside) < 2:
        tests = [os.path.relpath(spec, here) for spec in specs]
    else:
        tests = [f"{os.path.relpath(spec, here)}::{name}" for spec in specs for name in _owners(spec, inside[1])]
    if not tests or not os.path.lexists(path):
        raise pytest.UsageError(f"{one_line(argument)} is no submission to an exercise of {course}.")
    _, colons, criterion = argument.partition("::")
    return [test + colons + criterion for test in tests]


def _owners(spec: Path, entry: str) -> list[str]:
    try:
        _, handins = read_class(spec)
    except BadInput as error:
        raise pytest.UsageError(str(error)) from None
    return [node_name(h.student) for h in handins if entry == h.origin.entry]
