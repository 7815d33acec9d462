"""No mark without evidence, and no hint that is not true of the program."""

from itertools import cycle
from types import SimpleNamespace

import pytest
from judge_support import edited, grader_for, judged, marks, unpassed

from graders.authoring.new.solution import opened
from graders.grading import Options
from graders.judge import Examiner
from graders.model.submission import Submission
from graders.spec import load

SQUARE = 'side = int(input("Side: "))\nprint("Area", side * side)\nprint("Border", 4 * side)\n'
AREA, BORDER = (rf"compare: pattern, pattern: '{name} (\d+)', sessions: [[3], [7]]" for name in ("Area", "Border"))
SQUARES = (
    f"area: {{{AREA}}}\nborder: {{{BORDER}}}",
    SQUARE,
    "",
    """
    mistakes:
      doubles:
        title: doubles the side
        hint: Multiply the side by itself.
        language-hints: {python: Use two stars., java: Use Math.pow.}
        fails: [area]
        replace: side * side
        by: side * 2
      forgets:
        title: forgets the area
        hint: Print the area too.
        fails: [area]
        replace: print("Area", side * side)
        by: pass
    """,
)
CHAIN = (
    f"area: {{{AREA}}}\nborder: {{when: area, {BORDER}}}\nall: {{when: border, sessions: [[5]]}}\n"
    "asks: {compare: pattern, pattern: Side, sessions: [[1]]}",
    SQUARE,
)


@pytest.mark.parametrize("source", ["", "import math\n", "1 / 0", 'input("Side: ")', 'input("Side: ")\n1 / 0'])
def test_silence_a_crash_or_an_early_end_earns_nothing_and_is_no_known_mistake(mark, source):
    criteria = mark(SQUARES, source + "\npass\n").values()
    assert [(one.points, one.mistake, one.carried, one.hint) for one in criteria] == [(0, None, None, None)] * 2


def test_an_omission_is_a_known_mistake_in_a_program_that_does_the_rest(mark):
    criteria = mark(SQUARES, edited(SQUARE, 'print("Area", side * side)\n', ""))
    assert (unpassed(criteria), criteria["area"].mistake) == ({"area": "failed"}, "forgets")


def test_a_hint_has_only_the_advice_for_the_programs_language(mark):
    hint = mark(SQUARES, edited(SQUARE, "side * side", "side + side"))["area"].hint
    assert hint == "Multiply the side by itself. Use two stars."


def test_a_program_that_does_nothing_does_not_pass_by_saying_nothing_wrong(course):
    result = judged(course, "{compare: pattern, pattern: Error, sessions: [[3]]}", SQUARE, "pass")
    assert (result.status, result.points) == ("failed", 0)


def test_a_mistake_that_spoils_what_the_program_passes_is_not_its_mistake(mark):
    known = "mistakes: {adds: {title: t, hint: h, fails: [area], replace: '\"))', by: '\")) + 1'}}"
    exercise = (*SQUARES[:3], known)
    has_it = mark(exercise, edited(SQUARE, '"))', '")) + 1'))
    assert (has_it["area"].mistake, has_it["border"].carried) == ("adds", "adds")
    other = mark(exercise, edited(SQUARE, "side * side", "(side + 1) ** 2"))
    assert (unpassed(other), other["area"].mistake) == ({"area": "failed"}, None)


def test_a_mistake_that_spoils_only_an_extra_gets_its_hint(course):
    known = "mistakes: {thrice: {title: t, hint: There are four sides., fails: [b], replace: '4 *', by: '3 *'}}"
    with grader_for(course, f"a: {{{AREA}}}\nb: {{extra: true, {BORDER}}}", SQUARE, mistakes=known) as grader:
        result = grader.grade(Submission("someone", {"a.py": edited(SQUARE, "4 *", "3 *").encode()}))
    assert (result.score, [one.hint for one in result.criteria]) == (1, [None, "There are four sides."])


def test_what_waits_for_a_spared_criterion_is_spared_too(mark):
    criteria = mark(CHAIN, edited(SQUARE, "side * side", "side * 2"))
    assert unpassed(criteria) == {"area": "failed", "border": "review", "all": "review"}
    assert [one.points for one in criteria.values()] == [0, 1, 1, 1]
    assert "depends on border" in criteria["all"].message


def test_a_chain_of_earned_criteria_is_tried_to_its_end(mark):
    assert unpassed(mark(CHAIN, SQUARE + "print(99)\n")) == {"all": "failed"}


def test_a_spared_criterion_has_no_points_in_a_program_that_was_never_seen_to_work(mark):
    criteria = mark(CHAIN, 'input("? ")')
    assert (sum(one.points for one in criteria.values()), criteria["border"].untested) == (0, True)


def test_a_criterion_whose_where_never_holds_is_untested(course):
    rules = 'def find(trial, seed):\n    return {"never": ""}\n'
    check = "{sessions: [{type: [3], where: never}]}"
    result = judged(course, check, SQUARE, SQUARE, top="discover: {python: find}", rules=rules)
    assert (result.status, result.untested, result.points) == ("review", True, 0)


def test_a_discovered_name_is_put_in_inside_a_line(course):
    rules = 'def find(trial, seed):\n    return {"n": "12"}\n'
    check = "{compare: exact, sessions: [[take $n for $$3]]}"
    result = judged(course, check, "print(input())", "input()\nprint()", top="discover: {python: find}", rules=rules)
    assert result.evidence.actual.typed == ("take 12 for $3",)


def test_a_finding_may_be_a_plain_string(course):
    rules = 'def look(trial):\n    return trial.play(["3"], 0).finding("Nine was due.")\n'
    result = judged(course, "{python: look}", SQUARE, "print(input())", rules=rules)
    assert (result.status, result.message) == ("failed", "Nine was due.")


@pytest.mark.parametrize("hidden", [True, False])
def test_the_error_of_a_reference_quotes_no_hidden_input(course, hidden):
    with grader_for(course, f"it: {{hidden: {str(hidden).lower()}, sessions: [[walrus]]}}", SQUARE) as grader:
        result = grader.grade(Submission("someone", {"a.py": b"print(input())"}))
    assert (result.status, "ValueError" in result.reason) == ("not-graded", True)
    assert ("walrus" in repr(result)) is not hidden


ODDS = ('it: {function: "odds(n: int) -> int[]", cases: [[6]]}', "def odds(n):\n    return list(range(1, n, 2))\n")


@pytest.mark.parametrize(
    ("returned", "status"),
    [("[1, 3, 5]", "passed"), ("[1, 3]", "failed"), ("[1, 3, 5, 7]", "failed"), ("[]", "failed")],
)
def test_the_length_of_an_array_counts(mark, returned, status):
    assert mark(ODDS, f"def odds(n):\n    return {returned}\n")["it"].status == status


def test_skip_leaves_out_the_first_turns_and_no_more(mark):
    echo = 'print("one")\ninput()\nprint("two")\ninput()\nprint("three")\n'
    exercise = ("\n".join(f"s{n}: {{compare: exact, skip: {n}, sessions: [[a, b]]}}" for n in range(3)), echo)
    assert unpassed(mark(exercise, edited(echo, "one", "1"))) == {"s0": "failed"}
    assert unpassed(mark(exercise, edited(echo, "two", "2"))) == {"s0": "failed", "s1": "failed"}


def test_a_program_that_is_wrong_in_one_run_and_right_in_the_next_goes_to_review(course):
    spec = "title: T\nextra-questions: forbidden\ncriteria: {it: {sessions: [[3]]}}"
    exercise = load(course.add_exercise("task", spec, SQUARE))
    slip = edited(SQUARE, "4 *", "5 *").encode()
    with opened(exercise.reference, Options()) as right, opened({"a.py": slip}, Options()) as wrong:
        turns = cycle([wrong, right])
        fickle = SimpleNamespace(play=lambda session: next(turns).play(session))
        examiner = Examiner(exercise, right, None, {})
        assert [examiner.judge(one, lambda: None)["it"].status for one in (fickle, wrong)] == ["review", "failed"]


def test_hangs_under_one_criterion_leave_time_to_try_the_next(course):
    first = "works: {sessions: [[2]]}\n" + "".join(f"c{n}: {{sessions: [[-{n}]]}}\n" for n in range(1, 5))
    many = f"many: {{sessions: {[[-n] for n in range(5, 60)]}}}\n"
    with grader_for(
        course, first + many + "last: {sessions: [[1]]}", "print(input())", "limits: {cpu-seconds: 0.3}"
    ) as g:
        criteria = marks(g, "n = int(input())\nwhile n < 0: pass\nprint(n)")
    assert unpassed(criteria) == {**{f"c{n}": "failed" for n in range(1, 5)}, "many": "review"}
