import pytest
from judge_support import edited, marks, unpassed

EXERCISE = "disappearing-player"
PROGRAM = r'''
import random
WORDS = """ORANGE YELLOW NOODLE TRAIN GRAIN BRAIN APPLE BANANA CHERRY DAISY EAGLE FALCON GUITAR HAMMER IGLOO
JUNGLE KITTEN LEMON MIRROR PIANO""".split()
name = input("Who is it? ")
score = [0, 0]
while True:
    word, right, wrong = random.choice(WORDS), "", []
    while len(wrong) < 8 and not set(word) <= set(right):
        body = "0/|+!<>="[: 8 - len(wrong)].ljust(8)
        print(f" {body[0]}\n{body[1:4]}    {name}, {8 - len(wrong)} of 8 left\n {body[4]}\n{body[5:]}")
        print(" ".join(c if c in right else "-" for c in word), "- missed:", "/".join(wrong))
        guess = input("> ").upper()
        if guess == word or (len(guess) == 1 and guess in word):
            right += guess
        else:
            wrong.append(guess)
            print(random.choice(["Ouch!", "Oh no...", "Hm, well."]))
    score[len(wrong) == 8] += 1
    print("Gone! It was " + " ".join(word) if len(wrong) == 8 else "Saved")
    if input("More? ").lower() == "n":
        break
print(f"losses {score[1]}, wins {score[0]}")
'''
SHUFFLED = (
    "score = [0, 0]",
    "score, left = [0, 0], []",
    "    word, right",
    "    left = left or random.sample(WORDS, 20)\n    word, right",
    "random.choice(WORDS)",
    "left.pop()",
)


@pytest.mark.parametrize(
    "edits",
    [
        (),
        ("import random", "import random, time", "random.choice(WORDS)", "WORDS[time.time_ns() % 20]"),
        (
            "score = [0, 0]",
            "score, coins = [0, 0], 0",
            "right += guess",
            "right += guess; coins += word.count(guess)",
            "of 8 left",
            "of 8 left, ${coins}",
        ),
        (".split()", ".lower().split()", 'input("> ").upper()', 'input("> ")'),
        ('    if input("More', '    input("Press Enter")\n    if input("More'),
    ],
)
def test_wording_costs_nothing(grader, edits):
    result = marks(grader, edited(PROGRAM, *edits))
    assert (unpassed(result), result["no-repeats"].status) == ({}, "failed")


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        (('input("Who is it? ")', '"Player"'), "greeting"),
        (
            (
                "c if c in right else",
                "c if c in right and word.index(c) == i else",
                "for c in word",
                "for i, c in enumerate(word)",
            ),
            "letters",
        ),
        (("c if c in right else", "c if False else"), "letters"),
        (("c if c in right else", "c if True else"), "letters"),
        (("{8 - len(wrong)} of", "{len(wrong)} of"), "body-parts"),
        (("[: 8 - len(wrong)]", ""), "figure"),
        (("[: 8 - len(wrong)]", "[: max(0, 8 - len(wrong) - len(right))]"), "figure"),
        (("join(wrong)", "join(wrong[-1:])"), "wrong-list"),
        (("join(wrong)", "join(wrong[:1] + list(right) + wrong[1:])"), "wrong-list"),
        (("score = [0, 0]", 'score, right = [0, 0], ""', 'WORDS), "", []', "WORDS), right, []"), "replay"),
        (
            (
                "score = [0, 0]",
                "score, words = [0, 0], []",
                "    while len",
                "    words.append(word)\n    while len",
                '" ".join(word) if',
                "words[0] if",
            ),
            "defeat",
        ),
        (("        else:\n", "        elif len(guess) == 1:\n"), "word-guess"),
        (
            (
                "guess == word",
                "len(guess) > 1 and guess in word",
                "right += guess",
                "right += word if guess[1:] else guess",
            ),
            "word-guess",
        ),
        (("not set(word) <= set(right)", "word not in right", "right += guess", 'right += guess + " "'), "last-letter"),
        (('"Gone! It was " + " ".join(word)', '"Gone!"'), "defeat"),
        (('.lower() == "n"', ' == "n"'), "replay"),
        (("losses {score[1]}, wins {score[0]}", "losses {score[0]}, wins {score[1]}"), "replay"),
        (
            ("score = [0, 0]", "score, drawn = [0, 0], random.choice(WORDS)", "= random.choice(WORDS), ", "= drawn, "),
            "replay",
        ),
        ((" PIANO", ""), "word-list"),
        (("import random", "import random\nrandom.seed(4)"), "word-list"),
    ],
)
def test_one_bug_costs_once(grader, edits, lost):
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == {lost: "failed"}


def test_a_count_that_is_not_reset_fails_the_replay(grader):
    edits = (
        "score = [0, 0]",
        "score, lost = [0, 0], 0",
        "{8 - len(wrong)} of",
        "{8 - lost} of",
        "wrong.append(guess)",
        "wrong.append(guess); lost += 1",
    )
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == {"replay": "failed"}


def test_no_repeats_needs_play_to_go_on_after_the_list(grader):
    shuffled = edited(PROGRAM, *SHUFFLED)
    runs_dry = edited(shuffled, "left or random.sample(WORDS, 20)", "left if sum(score) else random.sample(WORDS, 20)")
    assert [marks(grader, source)["no-repeats"].status for source in (shuffled, runs_dry)] == ["passed", "failed"]


def test_a_list_too_long_to_play_through_is_reviewed(grader):
    longer = edited(
        PROGRAM,
        *SHUFFLED,
        ".split()",
        '.split()\nWORDS = [w + c for w in WORDS for c in "ABCDEFG"]',
        "WORDS, 20",
        "WORDS, 140",
    )
    result = marks(grader, longer)["no-repeats"]
    assert (result.status, "too long" in result.message) == ("review", True)


def test_a_figure_inside_a_sentence_is_reviewed(grader):
    drawing = PROGRAM[PROGRAM.index(" {body[0]}") : PROGRAM.index("{body[5:]}")] + "{body[5:]}"
    source = edited(
        PROGRAM,
        drawing,
        "{name}, {8 - len(wrong)} left and looking like {body}",
        '"Ouch!", "Oh no...", "Hm, well."',
        '"Ow", "Dreadful"',
    )
    assert unpassed(marks(grader, source)) == {"figure": "review"}


def test_a_program_that_hides_its_word_by_swapping_hits_and_misses_still_fails(grader):
    assert marks(grader, edited(PROGRAM, "guess in word", "guess not in word"))["letters"].status == "failed"


def test_a_draw_that_the_grader_does_not_own_is_reviewed(grader):
    source = edited(PROGRAM, "random.choice(WORDS)", "WORDS[open('/dev/urandom', 'rb').read(1)[0] % 20]")
    result = marks(grader, source)
    assert set(unpassed(result).values()) == {"review"}
    assert "behaved differently" in result["letters"].message


def test_a_program_that_plays_no_game_earns_nothing_for_behaviour(grader):
    assert set(marks(grader, "while True: input()")) - set(unpassed(marks(grader, "while True: input()"))) == {
        "shell",
        "no-repeats",
    }
