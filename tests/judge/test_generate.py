import re

import pytest

from graders.judge.checks import cases_of
from graders.judge.generate import Draw
from graders.model.checks import DialogueCheck, FunctionCheck, Generate, Pick
from graders.model.errors import BadInput
from graders.spec import load
from graders.spec.signatures import parse_signature


def sessions(*picks, count=10):
    return cases_of(DialogueCheck(generate=Generate(count, picks)), {}, "a")


def calls(signature):
    return cases_of(FunctionCheck(function=parse_signature(signature, None), generate=Generate()), {}, "a")


def test_the_edges_come_first():
    lines = [script.type for script in sessions(Pick(between=(-50, 90), times=(1, 7))).cases]
    assert len(lines) == 10
    assert lines[:3] == [("-50",), ("90",) * 7, ("0",) * 3]
    assert len(lines[3]) == 3 and len(set(lines[3])) == 1
    assert lines[4][:2] * 3 == lines[4][:6] and len(set(lines[4])) == 2
    assert lines[5:7] == [("-1",) * 3, ("1",) * 3]


def test_an_edge_stays_within_the_bounds_and_comes_once():
    lines = [script.type[0] for script in sessions(Pick(between=(5, 900)), count=30).cases]
    assert lines.count("5") == 1 and all(5 <= int(line) <= 900 for line in lines)


def test_arguments_have_edges_too():
    assert {("0", "0"), ("-1", "-1"), ("100", "100")} < set(calls("f(a: int, b: int) -> int").cases)


@pytest.mark.parametrize("made", [calls("f(a: int[], s: str, x: float)"), sessions(Pick(letters=(0, 5), times=(0, 3)))])
def test_an_edge_case_can_be_made_again_from_its_choices_and_so_shrunk(made):
    assert [made.make(Draw(choices)) for choices in made.choices] == list(made.cases)


def test_decimals_and_text_with_spaces():
    picks = Pick(decimal=(-0.5, 2.25)), Pick(letters=(1, 4), per_line=(2, 5))
    numbers, texts = zip(*(script.type for script in sessions(*picks, count=40).cases), strict=True)
    assert numbers[:3] == ("-0.50", "2.25", "0.00")
    assert all(re.fullmatch(r"-?\d\.\d\d", number) and -0.5 <= float(number) <= 2.25 for number in numbers)
    assert all(re.fullmatch(r"[a-z]{1,4}( [a-z]{1,4}){1,4}", text) for text in texts)
    assert {text.count(" ") for text in texts} == {1, 2, 3, 4}


@pytest.mark.parametrize(
    ("pick", "told"),
    [
        ("decimal: [2, 1]", "more than the second"),
        ("decimal: [0.125, 1]", "more decimals than 2"),
        ("decimal: [0, 1], places: 0", "'places' is out of range"),
        ("between: [0, 1], places: 1", "'places' has no effect"),
        ("between: [0, 1], per-line: [-1, 2]", "'per-line' is out of range"),
        ("letters: [1, 99], per-line: [1, 99]", "longer than 1000"),
    ],
)
def test_a_bad_pick_is_refused(course, pick, told):
    with pytest.raises(BadInput, match=told):
        load(course.add_exercise("bad", f"title: t\ncriteria: {{a: {{generate: {{type: [{{{pick}}}]}}}}}}"))


def test_an_edge_that_the_reference_fails_on_is_left_out_of_the_grading_and_of_a_kit(course, grade):
    spec = "title: t\ncriteria: {share: {generate: {type: [{between: [-900, 900]}]}}}"
    course.add_exercise("share", spec, "print(1800 // int(input()))\n")
    wrong = course.submit("ada", "n = int(input())\nprint(1800 // n if n != 1 else 0)\n", "share.py", "share")
    assert grade("check", "share", "reference/share").returncode == 0
    assert grade("check", "share", wrong).returncode == 1
    assert grade("pack", "share").returncode == 0
