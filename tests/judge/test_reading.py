"""Reading what people print."""

import pytest


def status(mark, check, reference, printed):
    """Of a program that reads one line and prints this, where the reference prints that."""
    exercise = (f"it: {{{check}, sessions: [[e]]}}", f"input()\nprint({reference!a})")
    return mark(exercise, f"input()\nprint({printed!a})")["it"].status


@pytest.mark.parametrize(
    ("compare", "reference", "printed", "expected"),
    [
        ("numbers", "-7.5", "You owe -$7.50", "passed"),
        ("numbers", "-7.5", "\N{MINUS SIGN}7,5 €", "passed"),
        ("numbers", "-7.5", "$7.50", "failed"),
        ("loose", "Left: -$4.00", "Left: $4.00", "failed"),
        ("numbers", "0.75", "about .75", "passed"),
        ("numbers", "0.75", "about 75", "failed"),
        ("numbers", "4120.5", "4.120,50", "passed"),
        ("numbers", "4120.5", "4,120.50", "passed"),
        ("numbers", "4120.5", "4.120,05", "failed"),
        ("numbers", "73920481556201937", "73920481556201938", "failed"),
        ("loose", "2004-03-07 costs 1.50", "2004-03-07 costs 1.5", "passed"),
        ("loose", "2004-03-07 costs 1.50", "2004-3-7 costs 1.50", "failed"),
        ("exact", "crème", "cre\N{COMBINING GRAVE ACCENT}me", "passed"),
        ("exact", "crème", "creme", "failed"),
        ("exact", "crème", "cr\0ème", "failed"),
        ("exact", "crème", "\x1b[H\x1b[2J\x1b[3Jcrème", "passed"),
        ("exact", "crème", "\ncrème", "failed"),
        ("mask", "_ ee_ ", "_ee_", "passed"),
        ("mask", "_ ee_ ", "* e e *", "passed"),
        ("mask", "_ ee_ ", "ee_", "failed"),
        ("pattern, pattern: '(?i)odd|even'", "odd", "It is ODD", "passed"),
        ("pattern, pattern: '(?i)odd|even'", "odd", "It is EVEN", "failed"),
        ("pattern, pattern: '[a-zA-Z]+'", "odd", "ODD", "failed"),
    ],
)
def test_what_is_the_same_to_a_reader_passes_and_nothing_else(mark, compare, reference, printed, expected):
    assert status(mark, f"compare: {compare}", reference, printed) == expected


@pytest.mark.parametrize(
    ("shown", "earned"),
    [('f"{n / 8 + 1e-9:.2f}"', True), ('f"{n / 8 + 0.01:.2f}"', False), ('f"{n / 8 - 0.01:.2f}"', False)],
)
def test_a_tie_may_be_rounded_either_way(mark, shown, earned):
    exercise = ("it: {compare: numbers, sessions: [[1], [5], [2]]}", 'print(f"{int(input()) / 8:.2f}")')
    assert mark(exercise, f"n = int(input())\nprint({shown})")["it"].earned is earned


READS_TWO = "a, b = int(input()), int(input())\n"


@pytest.mark.parametrize(
    ("body", "passes"),
    [
        ('print(f"Of {a} and {b}, the smaller is {min(a, b)}")', True),
        ('if a < b:\n    print("Smaller:", a)\nprint("Smaller:", b)', False),
        ("print(*range(20))", False),
    ],
)
def test_a_second_number_that_contradicts_the_first_is_no_pass(mark, body, passes):
    exercise = ("it: {compare: numbers, sessions: [[3, 8], [9, 4], [12, 15]]}", READS_TWO + "print(min(a, b))")
    assert (mark(exercise, READS_TWO + body)["it"].status == "passed") is passes


WATER = 't = int(input())\nprint("ice" if t < 0 else "water" if t < 100 else "steam")\n'


@pytest.mark.parametrize(
    ("source", "passes"),
    [
        ('print("Is it ice, water or steam?")\n' + WATER, True),
        ('t = int(input())\nif t < 0: print("ice")\nif t < 100: print("water")\nif t >= 100: print("steam")', False),
    ],
)
def test_a_second_word_that_contradicts_the_first_is_no_pass(mark, source, passes):
    exercise = ("it: {compare: words, words: [ice, water, steam], sessions: [[-5], [20], [130]]}", WATER)
    assert (mark(exercise, source)["it"].status == "passed") is passes


@pytest.mark.parametrize(
    ("shown", "passes"),
    [('"Step 1:", 2 * n, "then", 3 * n', True), ("3 * n, 2 * n", False), ("2 * n, 3 * n, 3 * n, 2 * n", False)],
)
def test_order_and_repeats_count_with_a_twin(mark, shown, passes):
    exercise = ("it: {compare: numbers, sessions: [{type: [11], twin: [40]}]}", "n = int(input())\nprint(2 * n, 3 * n)")
    assert (mark(exercise, f"n = int(input())\nprint({shown})")["it"].status == "passed") is passes


@pytest.mark.parametrize(
    ("returned", "expected"),
    [("{'b': {16, 8}, 'a': 1}", "passed"), ("{'a': 1, 'b': {8, 16}}", "passed"), ("{'a': 2, 'b': {8, 16}}", "failed")],
)
def test_a_dict_or_a_set_may_be_filled_in_any_order(mark, returned, expected):
    exercise = ('it: {function: "f(n: int) -> str", cases: [[1]]}', "def f(n):\n    return {'b': {8, 16}, 'a': n}")
    assert mark(exercise, f"def f(n):\n    return {returned}")["it"].status == expected


def test_a_kit_that_holds_a_dict_as_unsorted_text_passes_an_equal_one(course, grade, tmp_path):
    # Returning this text makes the recording that the first release made of such a dict.
    text = "{'b': {16, 8}, 'a': 2.0, 'c': 0.30000000000000004}"
    spec = 'title: T\ncriteria: {it: {function: "f(n: int) -> str", cases: [[1]]}}'
    course.add_exercise("old", spec, f"def f(n):\n    return {text!r}")
    kit = tmp_path / "kit"
    assert grade("pack", "old", "--out", kit).returncode == 0
    for returned, code in ((text, 0), (text.replace("16", "15"), 1), (repr(text.replace(" ", "")), 1)):
        (kit / "old.py").write_text(f"def f(n):\n    return {returned}")
        assert grade("check", "old", "old.py", cwd=kit).returncode == code, returned


def test_against_a_live_reference_a_string_in_braces_keeps_its_order(mark):
    exercise = ('it: {function: "f(n: int) -> str", cases: [[1]]}', "def f(n):\n    return '{2, 1}'")
    assert mark(exercise, "def f(n):\n    return '{1, 2}'")["it"].status == "failed"
