"""The project's strict-output exercise."""

import shutil

import pytest
from pages_support import ROOT

from graders.grading import Grader, Options
from graders.intake import read_submission
from graders.model.submission import Submission
from graders.spec import load

EXERCISE = ROOT / "exercises/receipt"


@pytest.fixture(scope="module")
def grader():
    with Grader(load(EXERCISE), Options()) as made:
        yield made


def example(name):
    return read_submission(ROOT / "student_submissions/receipt" / name, [".py", ".c"])


def losses(result):
    return {criterion.id: criterion for criterion in result.criteria if not criterion.status.earned}


def test_a_trailing_space_costs_once_and_is_named_and_made_visible(grader):
    [lost] = losses(grader.grade(example("trailing-space-bob-example"))).values()
    assert '"2 x tea = 7.00·"' in lost.message and "a space at the end of a line" in lost.message


@pytest.mark.skipif(not shutil.which("gcc"), reason="no gcc")
def test_a_tax_that_is_wrong_for_one_rate_in_four_earns_three_quarters(grader):
    [lost] = losses(grader.grade(example("whole-rate-eli-example"))).values()
    assert (lost.id, lost.points, lost.mistake) == ("tax", 1.5, "whole-rate")


@pytest.mark.parametrize(
    ("old", "new", "lost"),
    [
        ("rate / 10000)", "rate / 10000 + 0.006)", set()),
        ("rate / 10000)", "rate / 10000 + 0.03)", {"tax"}),
        ('"Item: "', '"Item? "', {"lines"}),
        ('"\\nTotal', '"Total', {"total"}),
        ("Tax: %.2f", "Tax: %.3f", {"total"}),
        ('"Unknown item:"', '"Unknown item"', {"unknown"}),
        ("SystemExit(2)", "SystemExit(1)", {"no-price-list"}),
    ],
)
def test_each_slip_costs_its_own_criterion_alone(grader, old, new, lost):
    right = example("right-dev-example").files["receipt.py"].decode()
    assert old in right
    assert set(losses(grader.grade(Submission("made", {"receipt.py": right.replace(old, new).encode()})))) == lost
