"""Small exercises that are marked by a test file."""

import re
import textwrap
from pathlib import Path

from graders.grading import Grader, Options
from graders.model.submission import Submission
from graders.spec import load

ROOT = Path(__file__).parents[1]

COUNTER = """\
class Counter:
    def __init__(self):
        self.seen = []

    def add(self, step):
        if step < 0:
            raise ValueError("backwards")
        self.seen.append(step)

    def total(self):
        return sum(self.seen)
"""
PYTEST = """\
import math

import pytest
from counter import Counter


def test_adds():
    counter = Counter()
    counter.add(2)
    assert math.isclose(counter.total(), 2)


@pytest.mark.parametrize("step", [-1, -20])
def test_refuses(step):
    with pytest.raises(ValueError):
        Counter().add(step)


def test_starts_at_zero():
    assert Counter().total() == 0


@pytest.mark.skip
def test_not_ready():
    assert False
"""
UNITTEST = """\
import unittest

from counter import Counter


class Counting(unittest.TestCase):
    def test_adds(self):
        counter = Counter()
        counter.add(2)
        self.assertEqual(counter.total(), 2)

    def test_refuses(self):
        for step in (-1, -20):
            with self.subTest(step=step), self.assertRaises(ValueError):
                Counter().add(step)

    def test_starts_at_zero(self):
        self.assertEqual(Counter().total(), 0)
"""
CRITERIA = """\
adds: {tests: test_counter.py, only: test_adds}
refuses: {tests: test_counter.py, only: "*refuses", partial: true}
zero: {tests: test_counter.py, only: test_starts_at_zero}
"""


def write_exercise(course, criteria, files, reference, top="", name="task"):
    """`files` go in the exercise's folder, and `reference` is a mapping of files too."""
    spec = f"title: T\n{top}\ncriteria:\n" + textwrap.indent(textwrap.dedent(criteria), "  ")
    for file, text in files.items():
        course.write(f"exercises/{name}/{file}", text)
    for file, text in reference.items():
        course.write(f"reference/{name}/{file}", text)
    return course.write(f"exercises/{name}/exercise.yaml", spec).parent


def grader_of(*args, **more):
    return Grader(load(write_exercise(*args, **more)), Options())


def counter_grader(course, tests=UNITTEST, criteria=CRITERIA, top="", **files):
    return grader_of(course, criteria, {"test_counter.py": tests, **files}, {"counter.py": COUNTER}, top)


def result_of(grader, files):
    data = {name: text if isinstance(text, bytes) else textwrap.dedent(text).encode() for name, text in files.items()}
    return grader.grade(Submission("someone", data))


def lost(grader, files):
    """The criteria that did not pass, by id."""
    result = result_of(grader, files)
    assert result.status == "graded", result.reason
    return {criterion.id: criterion for criterion in result.criteria if criterion.status != "passed"}


def shown_in(page, kind, holding):
    """The block of a page of the manual that holds this text."""
    blocks = re.findall(rf"```{kind}\b[^\n]*\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.S)
    return next(block for block in blocks if holding in block)
