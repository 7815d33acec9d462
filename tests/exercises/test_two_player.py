import pytest
from judge_support import edited, marks, unpassed

EXERCISE = "two-player"
PROGRAM = """\
word = input("Player 1, your word: ")
seen = ""
for turn in range(6):
    guess = input(f"Player 2, guess {turn + 1} of 6: ")
    seen += guess
    places = []
    for i, letter in enumerate(word):
        if letter == guess:
            places.append(i + 1)
    if places:
        print(f"{guess} is there {len(places)} time(s):", *places)
    else:
        print(f"{guess} is nowhere")
    print(" ".join(c if c in seen else "_" for c in word))
answer = input("The word? ")
print("Player 2 wins" if answer == word else "Player 1 wins", "-", word)
"""
SUMMARY = '    print("So far:", [i + 1 for i, c in enumerate(word) if c in seen])\nanswer = input'
RULER = "    print(*range(1, len(word) + 1))\nanswer = input"
NAMES = "zero first second third fourth fifth sixth seventh eighth ninth tenth 11th 12th 13th 14th"
ORDINALS = f"*({NAMES.split()}[place] for place in places)"


@pytest.mark.parametrize(
    "edits",
    [
        (),
        ("answer = input", SUMMARY),
        ("answer = input", RULER),
        ("*places", ORDINALS),
        ("*places", '"-".join(map(str, places))'),
        ("is nowhere", "is there 0 time(s)"),
        ("is nowhere", "❌"),
        (
            "    if places:",
            '    print(*(p if p in places else "." for p in range(1, 10)), sep="", end="   ")\n    if places:',
            'f"{guess} is there {len(places)} time(s):", ',
            "",
        ),
        ("answer = input", '    print({c: c in word or "is nowhere" for c in seen})\nanswer = input'),
        ('"-", word)', '"-", word)\ninput("Press Enter")'),
    ],
)
def test_wording_costs_nothing(grader, edits):
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == {}


@pytest.mark.parametrize(
    ("edits", "lost", "mistake"),
    [
        (("i + 1", "i"), "positions", "counts-from-0"),
        (("*places", "*(places + [0] * 6)[:6]"), "positions", None),
        (("    else:\n", "    if True:\n"), "misses", None),
        (('f"{guess} is nowhere"', '""'), "misses", "silent-miss"),
        (('f"{guess} is nowhere"', '"at", -1', 'f"{guess} is there {len(places)} time(s):"', '"at"'), "misses", None),
        (("    else:\n", "    if word.find(guess) < 1:\n"), "misses", None),
        (
            (
                "places.append(i + 1)",
                'places.append(i + 1)\n        else:\n            print("Not at", i + 1)',
                'f"{guess} is nowhere"',
                '""',
            ),
            "misses",
            None,
        ),
        (("range(6)", "range(7)"), "six-guesses", "seven-guesses"),
        (("range(6)", "range(len(word))"), "six-guesses", None),
        (("range(6)", "range(5)", '"-", word)', '"-", word)\ninput("Press Enter")'), "six-guesses", None),
        (("answer == word", "answer != word"), "final-guess", "swapped-verdicts"),
        (("answer == word", "answer.startswith(word)"), "final-guess", None),
        (("answer == word", "sorted(answer) == sorted(word)"), "final-guess", None),
    ],
)
def test_one_bug_costs_once(grader, edits, lost, mistake):
    result = marks(grader, edited(PROGRAM, *edits))
    assert unpassed(result) == {lost: "failed"}
    assert mistake in (None, result[lost].mistake)


def test_a_loop_in_a_method_that_no_call_names_is_reviewed(grader):
    search = PROGRAM[PROGRAM.index("    places = []") : PROGRAM.index("    if places:")]
    finder = "class Finder:\n def __call__(self, guess):\n" + search + "    return places\nfind = Finder()\n"
    source = finder + edited(PROGRAM, search, "    places = find(guess)\n", PROGRAM.splitlines()[-3], "")
    assert unpassed(marks(grader, source)) == {"loops": "review"}


@pytest.mark.parametrize(
    "edits", [("is nowhere", "~"), ("is nowhere", "No.", "is there {len(places)} time(s):", "is No.")]
)
def test_a_miss_with_no_word_of_its_own_is_reviewed(grader, edits):
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == {"misses": "review"}


def test_the_extra_needs_all_three_entries_and_survives_a_known_mistake(grader):
    two = edited(PROGRAM, 'word: ")', 'word: ").lower()', '6: ")', '6: ").lower()')
    three = edited(two, 'word? ")', 'word? ").lower()')
    programs = (two, three, edited(three, "i + 1", "i"))
    assert [marks(grader, source)["any-case"].status for source in programs] == ["failed", "passed", "passed"]
