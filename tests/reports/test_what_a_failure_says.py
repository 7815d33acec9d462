"""Failures as a beginner reads them, each from a small program that is really graded."""

from dataclasses import replace

import pytest
from judge_support import unpassed

from graders.model.result import Standing, SubmissionResult
from graders.reports.feedback import feedback, place
from graders.reports.terminal import explain_on_one_screen, plain_feedback

READS = "n = int(input())\n"


def one(check, reference, top=""):
    return f"it: {check}", reference, top


def result_of(*criteria):
    return SubmissionResult(student="Ada", status=Standing.GRADED, score=0, max_score=9, criteria=criteria)


def told(criterion):
    return plain_feedback(result_of(criterion), criterion, "en")


def order(criteria):
    return [[c.id for c in problem] for problem in feedback(result_of(*criteria.values()), "en").failures]


MENU = 'print("1 add, 2 total, 3 quit")\n'
DOUBLES = READS + 'print("Total:", 2 * n)'


def test_a_menu_is_not_quoted_as_the_answer(mark):
    exercise = one("{compare: numbers, turns: last, sessions: [{type: [20]}]}", DOUBLES)
    assert mark(exercise, MENU + READS + "print(n + 1)\n" + MENU)["it"].message.endswith("40, but it reported 21.")
    assert mark(exercise, MENU + READS + MENU)["it"].message.endswith("40, but it did not.")


def test_a_fact_quotes_neither_a_menu_nor_another_fact(mark):
    criteria = "total: {value: 'Total: {}'}\nhalf: {value: 'Half: {}'}"
    exercise = criteria, DOUBLES + '\nprint("Half:", n // 2)', "wording: free\nsessions: [[0], [8], [30], [44]]"
    assert "did not" in mark(exercise, MENU + READS + 'print("Half:", n // 2)\n' + MENU)["total"].message
    assert mark(exercise, READS + 'print(n // 2, "and", 3 * n + 1)')["total"].message.endswith(
        "16, but it reported 25."
    )


def test_a_right_value_is_not_shown_as_the_wrong_one(mark):
    exercise = one("{value: 'Square: {}', decimals: [1, 9]}", READS + "print(f'Square: {n * n:.1f}')", SMALL)
    source = READS + "print(f'{n * 2:.1f}', 'small' if n < 4 else 'large')"
    assert mark(exercise, source)["it"].message.endswith("should have reported 9.0, but it reported 6.0.")


SMALL = "wording: free\nsessions: [[2], [3], [5], [6], [7]]"
SIZES = one("{messages: [small, large]}", READS + "print('small' if n < 4 else 'large')", SMALL)


def test_a_second_answer_is_not_taken_for_the_only_one(mark):
    it = mark(SIZES, READS + "if n < 4: print('small')\nif n > 2: print('large')")["it"]
    assert 'should only have said something like "small", but it also said "large"' in it.message


def test_a_fact_names_the_draw(mark):
    reference = "import random\ninput()\nprint('Twice:', 2 * random.randint(3, 8))"
    exercise = one("{value: 'Twice: {}'}", reference, "sessions: [{draws: [5], type: ['']}, {draws: [7], type: [go]}]")
    assert mark(exercise, reference.replace("2 *", "3 *"))["it"].message == (
        "After an empty line was typed, your program should have reported 10, but it reported 15. "
        "The random draw in this run: 5."
    )


COUNTS = one("{compare: exact, sessions: [{type: [3]}]}", READS + "print(1, 2, 3)")


@pytest.mark.parametrize(
    ("body", "words"),
    [("print('1\\n2\\n3')", "its lines end in other places"), ("print('1  2 3')", "Only the spacing differs")],
)
def test_a_line_break_is_not_called_spacing(mark, body, words):
    assert words in mark(COUNTS, READS + body)["it"].message


def test_spaces_that_end_a_line_show_only_where_they_are_the_difference(mark):
    assert "1 2 3·" in told(mark(COUNTS, READS + "print('1 2 3 ')")["it"]).partition("After")[0]
    exercise = one("{compare: numbers, sessions: [{type: [3]}]}", READS + "print(n)\ninput('More? ')")
    assert "·" not in told(mark(exercise, READS + "print(0)\ninput('Again? ')")["it"])


def test_texts_are_quoted_so_that_their_spaces_show(mark):
    exercise = one(r"{compare: pattern, pattern: '<(.*)>', sessions: [{type: [3]}]}", READS + "print('<a b>\\n<c>')")
    assert (
        '"a b" and "c", but it printed "a b " and "c"' in mark(exercise, READS + "print('<a b >\\n<c>')")["it"].message
    )


def test_a_row_of_a_board_is_not_called_a_word(mark):
    exercise = one("{compare: mask, sessions: [{type: [x]}]}", "input()\nprint('x _ _ _')")
    message = mark(exercise, "input()\nprint('_ x _ _')")["it"].message
    assert 'should have shown "x___", but it showed "_x__"' in message
    assert "word" not in message


def test_a_second_run_is_described_and_shown_from_where_it_parts(mark):
    asks = "for _ in range(6): word = input('Word? ')\n"
    sessions = "[{type: [a, b, c, d, e, open], twin: [a, b, c, d, e, shut]}]"
    exercise = one(
        f"{{compare: outcome, sessions: {sessions}}}", asks + "print('You win' if word == 'open' else 'Lost')"
    )
    text = told(mark(exercise, asks + "print('You win')")["it"])
    assert 'in a second run, with "open" typed instead, which should end in a win' in text
    assert "[as in the first run, up to here]" in text
    assert text.count("‹b›") == 1


@pytest.mark.parametrize("compare", ["words, words: [high]", "numbers", "remark", "letters"])
def test_a_twin_may_end_sooner_than_its_session(mark, compare):
    reference = "while (n := int(input())) > 3: print('high', n)\nprint('right', n)"
    exercise = one(f"{{compare: {compare}, sessions: [{{type: [9, 8, 7], twin: [3, 8, 7]}}]}}", reference)
    assert unpassed(mark(exercise, reference)) == {}
    assert unpassed(mark(exercise, "while True: print('right', input() and 3)")) == {"it": "failed"}


ROWS = READS + "for i in range(1, n + 1): print(%s)"
OFF_AT_70 = "i * i + (i == 70)"


@pytest.mark.parametrize(
    ("check", "printed"),
    [
        ("{compare: exact, sessions: [{type: [150]}]}", f"i, {OFF_AT_70}"),
        ("{compare: loose, sessions: [{type: [150]}]}", f"i, ':', {OFF_AT_70}"),
        ("{compare: numbers, sessions: [{type: [150]}]}", f"i, 'squared is', {OFF_AT_70}"),
        (r"{compare: pattern, pattern: '(\d+)$', sessions: [{type: [150]}]}", f"i, 'squared is', {OFF_AT_70}"),
        ("{table: '{} {}'}", f"i, 'squared is', {OFF_AT_70}"),
    ],
    ids=["exact", "loose", "numbers", "pattern", "table"],
)
def test_the_wrong_row_of_a_long_turn_stays_in_sight(mark, check, printed):
    it = mark(one(check, ROWS % "i, i * i", "sessions: [[150]]" * ("table" in check)), ROWS % printed)["it"]
    screens = [line for line in told(it).split("\n") if "┃" in line]
    assert any("✗" in line and "4901" in line for line in screens)
    assert any("✓" in line and "4900" in line for line in screens)
    assert len(screens) < 70
    small = explain_on_one_screen(result_of(it), "Squares", "en", False, 80, 24).split("\n")
    assert any("✗ ┃" in line and "4901" in line for line in small)
    assert "4900" in it.message and "4901" in it.message and len(it.message) < 300


def test_the_wrong_row_of_an_earlier_turn_stays_in_sight(mark):
    source = "for i in range(40): print('Square', int(input('n? ')) ** 2%s)"
    check = f"{{compare: exact, turns: whole, sessions: [{{type: {list(range(40))}}}]}}"
    assert "│ Square 401" in told(mark(one(check, source % ""), source % " + (i == 20)")["it"])


def test_a_wrong_file_puts_no_cross_on_the_screen(mark):
    writes = "name = input()\nopen('out.txt', 'w').write(name%s)\nprint('Saved')"
    exercise = one("{writes: [out.txt], sessions: [{type: [Ada]}]}", writes % "")
    text = told(mark(exercise, writes % " * 2")["it"])
    assert "│ Saved" in text
    assert "✗" not in text
    assert "✗" in told(mark(exercise, writes % " * 2.5")["it"])


def test_a_missed_extra_gets_no_cross(mark):
    text = told(replace(mark(COUNTS, READS + "print(0)")["it"], extra=True))
    assert "○ ┃ 0" in text
    assert "✗" not in text


GAME = "def twice(n): return 2 * n\nif __name__ == '__main__':\n    n = int(input())\n    print(twice(n))"
PARTS = (
    """\
    small: {compare: numbers, sessions: [{type: [1]}]}
    large: {compare: numbers, sessions: [{type: [9]}]}
    twice: {function: 'twice(n: int) -> int', cases: [[4]]}
    """,
    GAME,
)


def test_a_crash_comes_before_a_wrong_answer(mark):
    criteria = mark(PARTS, GAME.replace("print(twice(n))", "print([5, 5][n])"))
    assert order(criteria) == [["large"], ["small"]]
    assert place(criteria["large"], "en") == "program.py, line 4 │ print([5, 5][n])"
    assert place(replace(criteria["large"], placed=True), "en") == ""


@pytest.mark.parametrize("stub", ["pass", "return ''"])
def test_a_stub_comes_before_the_crash_that_it_causes(mark, stub):
    source = GAME.replace("return 2 * n", stub).replace("print(twice(n))", "print(twice(n) + 0)")
    assert order(mark(PARTS, source)) == [["twice"], ["small", "large"]]


def test_a_program_that_does_nothing_is_told_so_once(mark):
    criteria = "opens: {compare: numbers, sessions: [{type: []}]}\nends: {compare: ending, sessions: [{type: [1]}]}"
    found = mark((criteria, "input('Pick from 1 to 9: ')"), "def main(): input('Pick from 1 to 9: ')")
    assert order(found) == [["opens", "ends"]]
    assert "check that it is called" in found["opens"].message
