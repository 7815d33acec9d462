from random import Random

import pytest
from judge_support import grader_for, judged, marks, unpassed

from graders.judge.checks.draws import draws_needed
from graders.judge.explain.shrink import BUDGET, Failing, shrink
from graders.judge.generate import Draw
from graders.model.submission import Submission

LARGEST = "print(max(int(input()) for _ in range(3)))"
GENERATED = "{compare: numbers, generate: {count: 20, type: [{between: [0, 99], times: [3, 3]}]}}"


def test_a_generated_failure_is_shrunk_to_the_smallest(course):
    result = judged(course, GENERATED, LARGEST, "a, b, c = (int(input()) for _ in range(3))\nprint(max(a, b))")
    assert result.evidence.actual.typed == ("0", "0", "1")


def test_a_written_failure_gives_way_to_a_shorter_generated_one(course):
    check = "{compare: exact, sessions: [[elephants]], generate: {count: 1, type: [{letters: [1, 9]}]}}"
    assert judged(course, check, "print(input())", "print(input()[:2])").evidence.actual.typed == ("aaa",)


def test_shrinking_stops_at_its_budget():
    tried = []
    start = Failing((1,), tuple(range(1000, 1400)), "first")
    assert shrink(start, tried.append).found == "first"
    assert len(tried) == BUDGET


def test_a_draw_repeats_its_choices_and_goes_on_with_the_simplest():
    first = Draw(Random("seed"))
    word = first.word(3, 9)
    again = Draw(first.choices)
    assert (again.word(3, 9), again.sample("xyz", 2)) == (word, ["x", "y"])


def test_a_generator_that_rejects_everything_is_our_fault(course):
    rules = "def never(draw):\n    draw.require(False)\n"
    with grader_for(course, "it: {generate: {python: never}}", "pass", rules=rules) as grader:
        result = grader.grade(Submission("someone", {"a.py": b"pass"}))
    assert (result.status, "rejected 1000 cases" in result.reason) == ("not-graded", True)


def test_a_reference_that_crashes_is_our_fault(course):
    with grader_for(course, "it: {sessions: [[0]]}", "print(1 / int(input()))") as grader:
        result = grader.grade(Submission("someone", {"a.py": b"input()"}))
    assert (result.status, result.score, "ZeroDivisionError" in result.reason) == ("not-graded", None, True)


SORT = "def tidy(items):\n    items.sort()\n    return len(items)\n"


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("items[:] = sorted(items); return len(items)", ""),
        ("return len(items)", "After tidy([0, -1]), items should be [-1, 0], but yours left it as [0, -1]."),
        ("items.sort(); return 0", "tidy([0]) should return 1, but yours returned 0."),
        ("print(len(items))", "printing a value does not return it"),
        ("return int(input())", "tried to read input"),
        ("return items[9]", "did not return. The program crashed in program.py, line 2"),
    ],
)
def test_function_checks(course, body, said):
    result = judged(
        course, '{function: "tidy(items: int[]) -> int", generate: {count: 9}}', SORT, f"def tidy(items):\n {body}"
    )
    assert (result.status, said in result.message) == ("failed" if said else "passed", True), result.message


def test_partial_points_follow_the_share_of_cases(course):
    check = "{points: 4, partial: true, sessions: [[1], [2], [3], [4]]}"
    result = judged(course, check, "print(input())", "print(min(input(), '3'))")
    assert (result.status, result.points) == ("partial", 3)


PRICE = "n = int(input())\nprice = n * 3\nprint('price', price)\ninput()\nprint('double', price * 2)\n"
PRICE_CRITERIA = """
    price: {compare: numbers, turns: last, sessions: [[5], [7]]}
    double: {compare: numbers, turns: last, sessions: [[5, go]]}
"""
PRICE_MISTAKE = "mistakes: {adds: {title: adds, hint: Multiply., fails: [price], replace: n * 3, by: n + 3}}"


def test_a_known_mistake_gives_its_hint_and_is_carried_forward(course):
    with grader_for(course, PRICE_CRITERIA, PRICE, mistakes=PRICE_MISTAKE) as grader:
        known = marks(grader, PRICE.replace("n * 3", "3 + n").replace("price'", "costs'"))
        assert (unpassed(known), known["price"].hint) == ({"price": "failed"}, "Multiply.")
        # Alike in one session is not enough, and a second bug is not carried along.
        assert set(unpassed(marks(grader, PRICE.replace("n * 3", "8")))) == {"price", "double"}
        assert set(unpassed(marks(grader, PRICE.replace("n * 3", "n + 3").replace("* 2", "* 5")))) == {
            "price",
            "double",
        }


def test_a_known_mistake_gives_back_no_criterion_that_it_was_not_tried_on(course):
    criteria = PRICE_CRITERIA + "    random: {draws: output, type: [x]}\n"
    with grader_for(course, criteria, PRICE, mistakes=PRICE_MISTAKE) as grader:
        assert set(unpassed(marks(grader, PRICE.replace("n * 3", "n + 3")))) == {"price", "random"}


def test_a_check_can_wait_on_another_criterion(course):
    criteria = """
        first: {sessions: [[a]]}
        second: {checks: [{when: first, sessions: [[b]]}, {unless: first, sessions: [[c]]}]}
    """
    with grader_for(course, criteria, "print(input())") as grader:
        assert unpassed(marks(grader, "print(input().replace('b', 'x'))")) == {"second": "failed"}
        assert unpassed(marks(grader, "print(input().replace('b', 'x').replace('a', 'x'))")) == {"first": "failed"}


def test_a_program_right_in_the_other_letter_case_alone_is_right(course):
    reference, shouting = "print(int(input() == 'a'))", "print(int(input() == 'A'))"
    check = "{sessions: [[a], [b]]}"
    assert judged(course, check, reference, shouting).status == "failed"
    assert judged(course, check, reference, shouting, top="also-accept: upper-case").status == "passed"


def test_a_program_that_is_wrong_in_another_way_each_time_fails(course):
    result = judged(course, "{sessions: [[a]]}", "print(input())", "input(); print(open('/dev/urandom', 'rb').read(9))")
    assert result.status == "failed"


@pytest.mark.parametrize(
    ("draw", "said"),
    [
        ("random.randint(1, 6)", ""),
        ("{'a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i'}.pop()", ""),
        ("random.randint(1, 2)", "gave only 2"),
        ("random.Random(7).randint(1, 6)", "every run of it came out the same"),
    ],
)
def test_draws(course, draw, said):
    reference = "import random\nprint(random.randint(1, 6))"
    result = judged(course, "{draws: output, at-least: 3}", reference, f"import random\nprint({draw})")
    assert (result.status, said in result.message) == ("failed" if said else "passed", True)


def test_the_chance_of_marking_down_a_right_draw_is_under_one_in_a_million():
    # Exactly: follow the distribution of distinct values, and add up what each early stop takes from it.
    chances, lost = {1: 1.0}, 0.0
    for draws in range(2, 329):
        chances = {k: chances.get(k, 0) * k / 20 + chances.get(k - 1, 0) * (21 - k) / 20 for k in range(1, 20)}
        lost += sum(chances.pop(k) for k in list(chances) if draws >= draws_needed(k, 20))
    assert (draws_needed(19, 20), chances) == (328, {})
    assert 0 < lost < 1e-6


def test_a_discovered_value_builds_the_session_and_is_given_to_the_reference(course):
    rules = "def learn(trial, seed):\n    return {'code': trial.play([], seed).turns[0].split()}\n"
    game = "import random, sys\ncode = {}\nprint(*code)\nprint(input() == code[1], input() == code[2])\n"
    student = game.format("random.sample('abcdef', 3)")
    top = "discover: {python: learn, give: [$code]}"
    with grader_for(course, "it: {sessions: [['$code[1:]']]}", game.format("sys.argv[1:]"), top, rules=rules) as grader:
        assert marks(grader, student)["it"].status == "passed"
        assert marks(grader, student.replace("code[2]", "code[0]"))["it"].status == "failed"
    with grader_for(course, "it: {sessions: [[$typo]]}", game.format("sys.argv[1:]"), top, rules=rules) as grader:
        assert "$typo" in grader.grade(Submission("someone", {"a.py": student.encode()})).reason
