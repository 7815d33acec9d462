"""Sessions that say what is drawn, and programs that line their draws up in their own way."""

import pytest
from judge_support import edited, grader_for, marks, unpassed

from graders.model.submission import Submission

MOVES = ("rock", "paper", "scissors")
GAME = """\
import random
yours = input("Your move: ")
mine = random.choice(["rock", "paper", "scissors"])
print("I pick", mine)
beats = {"rock": "scissors", "paper": "rock", "scissors": "paper"}
print("A tie." if yours == mine else "You win." if beats[yours] == mine else "You lose.")
"""
DRAW = 'random.choice(["rock", "paper", "scissors"])'
ROUNDS = ", ".join(f"{{draws: [{mine}], type: [{yours}]}}" for mine in MOVES for yours in MOVES)
PLAY = f"""
pick: {{compare: words, words: [rock, paper, scissors], turns: last, sessions: [{ROUNDS}]}}
result: {{compare: words, words: [tie, win, lose], turns: last, sessions: [{ROUNDS}]}}
"""
RANGE = "range: {draws: range, type: [rock]}"
BY_INDEX = '["scissors", "rock", "paper"][random.randint(0, 2)]'
BY_FRACTION = '["paper", "rock", "scissors"][int(random.random() * 3)]'
GREETING = ("yours = input", 'print(["Hi", "Hello"][int(random.random() * 2)]); yours = input')
NAME = ("yours = input", 'print("Hello", input("What is your name? ")); yours = input')


def lost(grader, *edits):
    return sorted(name for name, status in unpassed(marks(grader, edited(GAME, *edits))).items())


def test_a_right_program_may_line_its_draws_up_in_any_way(course):
    with grader_for(course, PLAY + RANGE, GAME, "wording: free") as grader:
        for edits in [
            (DRAW, 'random.choice(["paper", "scissors", "rock"])'),
            (DRAW, BY_INDEX),
            (DRAW, BY_FRACTION),
            (DRAW, BY_FRACTION, *GREETING),
            (DRAW, BY_INDEX, *NAME),
            (f"mine = {DRAW}\n", "", "yours = input", f"mine = {BY_INDEX}\nyours = input"),
        ]:
            assert lost(grader, *edits) == [], edits


def test_no_alignment_hides_a_bug_and_each_costs_once(course):
    with grader_for(course, PLAY + RANGE, GAME, "wording: free") as grader:
        for edits, criteria in [
            ((DRAW, BY_INDEX, "beats[yours] == mine", "beats[mine] == yours"), ["result"]),
            ((DRAW, BY_FRACTION, "if yours == mine", 'if yours == mine != "paper"'), ["result"]),
            ((DRAW, 'random.choice(["rock", "scissors"])'), ["range"]),
            ((DRAW, BY_FRACTION.replace("3", "2")), ["range"]),
            ((DRAW, '"paper"'), ["range"]),
        ]:
            assert lost(grader, *edits) == criteria, edits


def test_a_failure_says_what_was_drawn(course):
    with grader_for(course, PLAY, GAME, "wording: free") as grader:
        failed = marks(grader, edited(GAME, DRAW, BY_INDEX, "if yours == mine", 'if yours == mine != "paper"'))
    assert "The random draw in this run: paper." in failed["result"].message


def test_a_poor_draw_is_not_forgiven_where_no_criterion_charges_for_it(course):
    with grader_for(course, PLAY, GAME, "wording: free") as grader:
        assert lost(grader, DRAW, 'random.choice(["rock", "scissors"])')
        assert lost(grader, DRAW, '"paper"')
        assert lost(grader, "yours = input", "random.seed(3); yours = input")


def test_a_draw_that_cannot_be_served_is_not_called_wrong(course):
    source = edited(GAME, DRAW, '["rock", "paper", "scissors"][time.time_ns() % 3]', "random", "time")
    with grader_for(course, PLAY, GAME, "wording: free") as grader:
        assert unpassed(marks(grader, source)) == {"pick": "review", "result": "review"}


@pytest.mark.parametrize("draw", [DRAW, '["rock", "paper", "scissors"][int(random.random() * 3)]'])
def test_a_session_that_lists_no_draws_shares_the_reference_s(course, draw):
    criteria = "it: {compare: words, words: [tie, win, lose], sessions: [[rock], [paper], [scissors]]}"
    with grader_for(course, criteria, edited(GAME, DRAW, draw), "wording: free") as grader:
        assert lost(grader, DRAW, BY_INDEX) == lost(grader, DRAW, BY_FRACTION) == []
        assert lost(grader, '"A tie."', '"You lose."') == ["it"]


@pytest.mark.parametrize(
    ("draws", "said"),
    [("[lizard]", "never returns"), ("[rock, rock]", "only 1 random call")],
)
def test_a_draw_that_the_reference_cannot_make_is_the_exercise_s_fault(course, draws, said):
    with grader_for(course, f"it: {{sessions: [{{draws: {draws}, type: [rock]}}]}}", GAME) as grader:
        result = grader.grade(Submission("someone", {"program.py": GAME.encode()}))
    assert result.status != "graded"
    assert said in result.reason


@pytest.mark.parametrize(
    "draw",
    [
        "random.choice(words)",
        "words[int(random.random() * len(words))]",
        "random.shuffle(words) or words.pop()",
        "words[int(random.random() * 1000) % len(words)]",
        "random.choice(random.choice([words[:4], words[4:]]))",
    ],
)
def test_a_list_is_counted_exactly_however_it_is_drawn_from(course, draw):
    source = f"import random\nwords = list('abcdefgh')\nprint({draw})"
    with grader_for(course, "it: {draws: output, at-least: 8}", source) as grader:
        assert marks(grader, source)["it"].status == "passed"
        for edit in [("fgh", "fg"), ("fgh", "fgg"), ("words =", "random.seed(1); words =")]:
            assert marks(grader, edited(source, *edit))["it"].status == "failed", edit
