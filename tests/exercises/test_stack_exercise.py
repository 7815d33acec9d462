"""Model-written programs for the bundled stack: each bug costs one criterion."""

import pytest
from judge_support import edited
from suites_support import ROOT, lost

from graders.grading import Grader, Options
from graders.spec import load

COUNTED = """\
class Stack:
    def __init__(self):
        self.slots = {}
        self.count = 0

    def push(self, item):
        self.slots[self.count] = item
        self.count += 1

    def pop(self):
        if self.count == 0:
            raise IndexError
        self.count -= 1
        return self.slots[self.count]

    def __len__(self):
        return self.count
"""


@pytest.fixture(scope="module")
def grader():
    with Grader(load(ROOT / "exercises" / "stack"), Options()) as made:
        yield made


@pytest.mark.parametrize(
    ("edits", "fails"),
    [
        ((), []),
        (("raise IndexError", "self.count -= 1; raise IndexError"), ["empty"]),
        (("IndexError", "ValueError"), ["empty"]),
        (("return self.count", "return len(self.slots)"), ["length"]),
        (("__len__", "length"), ["length"]),
        (("= item", "= item or None"), ["order"]),
        (("return self.slots", "self.slots"), ["order"]),
        (("self.count -= 1\n        return self.slots[self.count]", "return self.slots[self.count - 1]"), ["order"]),
        (("self.slots = {}", "Stack.slots = {}"), ["separate"]),
    ],
)
def test_a_bug_costs_one_criterion(grader, edits, fails):
    assert list(lost(grader, {"stack.py": edited(COUNTED, *edits)})) == fails
