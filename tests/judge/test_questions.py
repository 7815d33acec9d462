"""Questions that the reference does not ask cost nothing, and hide no bug."""

import pytest
from judge_support import edited, judged, unpassed

FENCE = 'w = int(input("Width: "))\nh = int(input("Height: "))\nprint("Fence:", 2 * (w + h))\n'
SESSIONS = "sessions: [[3, 4], [10, 25], [7, 12]]"
FACTS = "fence: {value: 'Fence: {}'}\nflow: {flow: true}"
EXERCISES = {
    "exact": (f"fence: {{compare: exact, {SESSIONS}}}", FENCE),
    "loose": (f"fence: {{compare: loose, {SESSIONS}}}", FENCE),
    "facts": (FACTS, FENCE, f"wording: free\n{SESSIONS}"),
}
BODY = "".join(f"    {line}\n" for line in FENCE.splitlines())
ASKING = {
    "name": 'name = input("What is your name? ")\nprint("Hello", name)\n' + FENCE,
    "pause": edited(FENCE, "print", 'input("Press Enter to see the result")\nprint'),
    "ready": 'if input("Ready? (y/n) ") != "y":\n    raise SystemExit\n' + FENCE,
    "menu": f'while input("1. Start\\n2. Quit\\nYour choice: ") == "1":\n{BODY}',
    "again": f'while True:\n{BODY}    if input("Again? (yes/no) ") == "no":\n        break\n',
}


@pytest.mark.parametrize("question", ASKING)
@pytest.mark.parametrize("kind", ["loose", "facts"])
def test_an_extra_question_costs_nothing(mark, kind, question):
    assert unpassed(mark(EXERCISES[kind], ASKING[question])) == {}


@pytest.mark.parametrize("question", ["name", "ready"])
def test_an_extra_question_costs_nothing_where_the_text_is_exact(mark, question):
    assert unpassed(mark(EXERCISES["exact"], ASKING[question])) == {}


@pytest.mark.parametrize("kind", EXERCISES)
def test_a_bug_behind_a_question_still_fails(mark, kind):
    assert unpassed(mark(EXERCISES[kind], edited(ASKING["ready"], "(w + h)", "w + h"))) == {"fence": "failed"}


@pytest.mark.parametrize("question", ["name", "again"])
def test_an_author_can_forbid_extra_questions(mark, question):
    exercise = (*EXERCISES["loose"], "extra-questions: forbidden")
    assert unpassed(mark(exercise, ASKING[question])) == {"fence": "failed"}


def test_a_line_that_is_thrown_away_goes_to_review(mark):
    result = mark(EXERCISES["facts"], edited(FENCE, "h = ", 'input("Depth: ")\nh = '))["fence"]
    assert (result.status, result.lines) == ("review", ("Depth:",))
    assert "does nothing with the answer" in result.message


def test_a_gate_that_nothing_opens_is_untested_and_quoted(mark):
    gate = 'while input("Password: ") != "x9-" + "kq":\n    print("Wrong, try again.")\n'
    result = mark(EXERCISES["loose"], gate + FENCE)["fence"]
    assert (result.status, result.untested, result.points) == ("review", True, 0)
    assert "Password:" in result.message


def test_a_real_read_that_a_name_pushes_past_the_scripts_end_is_no_closing_question(course):
    capped = 'print("Fee:", min(3 * int(input("Hours: ")), 16))'
    named = 'print("Hello,", input("Your name? "))\n' + capped
    assert judged(course, "{compare: numbers, sessions: [[9], [2]]}", capped, named).status == "passed"
