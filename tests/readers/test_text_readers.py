import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from graders.model.exercise import Vocabulary
from graders.readers import numbers
from graders.readers.encoding import decode_file, decode_output
from graders.readers.masks import likeliest, masks
from graders.readers.outcome import BAD, GOOD, LOSS, NEUTRAL, WIN, clauses, tone
from graders.readers.terminal import plain
from graders.readers.words import ECHO, fold, mentions, without_echo

seeded = settings(derandomize=True, max_examples=60, deadline=None)


@seeded
@given(
    st.text("abc éàç€’\n", max_size=40),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
def test_a_file_reads_the_same_however_it_was_saved(text, encoding, line_end):
    source = "# a source file starts with plain letters, as this one does\n" + text
    assert decode_file(source.replace("\n", line_end).encode(encoding)) == source


def test_output_may_mix_two_encodings():
    assert decode_output("déjà ".encode() + "vu à".encode("cp1252")) == "déjà vu à"


@seeded
@given(st.binary(max_size=200))
def test_any_output_can_be_read_and_leaves_no_control_character(data):
    text = plain(decode_output(data))
    assert not [c for c in text if (c < " " and c not in "\n\t") or "\x7f" <= c <= "\x9f"]
    assert all(isinstance(n, int | float) for spell in numbers.SPELLINGS for n in numbers.numbers_in(spell(text)))
    assert all("_" in mask.cells for mask in masks(text))
    assert LOSS <= tone(clauses(text), Vocabulary()) <= WIN
    assert without_echo(text, ["ab"]).count("\n") == text.count("\n")


def test_colours_vanish_and_a_cleared_screen_starts_a_line():
    assert plain("\x1b[1;31m3\x1b[0m4\x1b[H\x1b[2J5\x07\r\n\x1b]0;title\x07") == "34\n5\n"


@pytest.mark.parametrize(
    ("read", "text", "expected"),
    [
        (numbers.with_points, "-2.5, 3-4 and the 2nd.", [-2.5, 3, 4, 2]),
        (numbers.with_points, "2,5,8", [2, 5, 8]),
        (numbers.with_points, "-$5.50, -€2, $-3, −4, -CHF 7 and –8", [-5.5, -2, -3, -4, -7, -8]),
        (numbers.with_points, "Balance - $5, pages 3–4", [5, 3, 4]),
        (numbers.with_points, ".25 or -.5 or $.75, wait...5", [0.25, -0.5, 0.75, 5]),
        (numbers.with_points, "3.086,25 and 3,086.25 and $1,200 and 1.000.000", [3086.25, 3086.25, 1200, 10**6]),
        (numbers.with_points, "3.086", [3.086]),
        (numbers.with_points, "12345678901234567891", [12345678901234567891]),
        (numbers.spelled, "Seven left, troisième essai, 4", [7, 3, 4]),
        (numbers.bare, "-2-5.8", [2, 5, 8]),
    ],
)
def test_numbers_are_read_in_each_way(read, text, expected):
    assert read(text) == expected


@pytest.mark.parametrize(
    ("text", "meant"), [("2,5 euros", [2.5]), ("1,000 or 12 500", [1000, 12500]), ("1'200.50", [1200.5])]
)
def test_a_number_that_can_be_read_in_several_ways_is_read_in_each(text, meant):
    assert meant in [numbers.numbers_in(spell(text)) for spell in numbers.SPELLINGS]


@seeded
@given(
    st.text("ab_", min_size=3, max_size=12).filter(lambda cells: "_" in cells),
    st.sampled_from("_-*.?■"),
    st.sampled_from(["", " ", "  ", "|", "][", "', '", " | "]),
    st.sampled_from(["", "Word: ", "Guess a: ", "______________\n"]),
)
def test_a_mask_is_found_in_any_style_and_one_blank_more_is_not(cells, sign, gap, label):
    text = label + gap.join(cells.upper().replace("_", sign)) + "\nLetter? "
    assert any(mask.shows(cells) for mask in masks(text))
    assert not any(mask.shows(cells + "_") for mask in masks(text))


@pytest.mark.parametrize(
    "text", ["_ a_ a", "__ a __ a", "- a - a - tried: z", "_a_aGuess:", "the word is _ a _ a I think"]
)
def test_untidy_masks_are_found(text):
    assert any(mask.shows("_a_a") for mask in masks(text))


def test_a_longer_mask_does_not_pass_for_a_shorter():
    assert not any(mask.shows("_a_") for mask in masks("_ a _ _  Lives: 3"))
    assert likeliest("==========\n_ a _ _", length=3).cells == "_a__"


def test_words_are_matched_whatever_their_form():
    assert fold("GAGNÉ, j’ai") == "gagne, j'ai"
    assert mentions("It was [S, P, A, I, N]. Spain!", "spain") == 2
    assert without_echo("Not c a t, nor CATS, nor scatter", ["cat", "cats"]) == f"not {ECHO}, nor {ECHO}, nor scatter"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("You won!", WIN),
        ("Vous avez gagner", WIN),
        ("Correct.", GOOD),
        ("That is incorrect", LOSS),
        ("That isn't right", BAD),
        ("Vous n'avez pas gagné", BAD),
        ("Nobody wins today", BAD),
        ("Nice try", BAD),
        ("Good, but you lose", LOSS),
        ("I win", LOSS),
        ("Six essais pour gagner", NEUTRAL),
        ("Parties gagnées : 0", NEUTRAL),
        ("3 wins", NEUTRAL),
        ("The correct word was x", NEUTRAL),
        ("Did you win?", NEUTRAL),
        ("Zort", NEUTRAL),
    ],
)
def test_the_tone_of_an_ending(text, expected):
    assert tone(clauses(text), Vocabulary()) == expected


def test_a_spec_can_add_phrases():
    extra = Vocabulary(win=("Zort",), loss=("player 1 wins",))
    assert (tone(clauses("ZORT!"), extra), tone(clauses("Player 1 wins"), extra)) == (WIN, LOSS)
