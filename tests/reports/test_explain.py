import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reports_support import RAW, criterion, evidence, failed, graded, hostile, secretive, unbuilt, unscored, unsure

from graders.model.result import Dialogue, Standing
from graders.model.session import Call, Ending, Parameter, Session, Signature
from graders.model.submission import Origin
from graders.model.verdict import Status
from graders.readers.terminal import plain
from graders.reports.terminal import explain, plain_feedback


def told(*criteria, lang="en", **options):
    return explain(graded(*criteria), "Shop", lang, False, **options)


def shown(**changes):
    return told(failed(evidence=evidence(**changes)))


def in_order(text, *parts):
    places = [text.index(part) for part in parts]
    return places == sorted(places)


def test_a_failure_reads_as_score_criteria_dialogue_message_and_hint():
    assert told(criterion("greets"), failed(hint="Subtract.")).splitlines() == [
        "Shop   2/4",
        "",
        "  ✓ 2/2  Title of greets",
        "  ✗ 0/2  Title of change",
        "",
        "── Mend this first: Title of change",
        "",
        "  Your program",
        "        │ Shop",
        "  typed │ Price? ‹250›",
        "  typed │ Paid? ‹300›",
        "      ✗ ┃ Change: 40",
        "",
        "  At that point, a correct program, for example",
        "      ✓ ┃ You get 50 back",
        "      ✓ ┃ [the program ends]",
        "",
        "  Message of change.",
        "  Hint: Subtract.",
    ]


def test_french_feedback_has_french_words_and_decimal_commas():
    text = told(criterion(status=Status.PARTIAL, points=0.5, message="Non.", evidence=evidence()), lang="fr")
    assert in_order(text, "0,5/2", "réussi en partie", "Corrigez ceci en premier : ", "Votre programme", "saisi │")


def test_only_the_first_core_failure_is_to_be_mended_first():
    text = told(failed("bonus", extra=True), failed("a"), failed("b"))
    assert text.count("Mend this first") == 1
    assert in_order(text, "Mend this first: Title of a", "Then: Title of b", "Extra credit")
    assert text.endswith("0/4. Start with the first failure above: Title of a\n")


def test_a_build_error_is_told_once_and_first():
    result = unbuilt("a", "b", advice=("End each statement.",))
    result = replace(result, criteria=(*result.criteria, failed("rule", evidence=None, file="Shop.java", line=9)))
    text = explain(result, "Shop", "en", False)
    assert text.count("';' expected") == 1
    assert "Not built." not in text
    assert in_order(text, "Mend this first", "';' expected", "End each", "Then: Title of rule", "Shop.java, line 9")
    assert "';' expected" in plain_feedback(result, result.criteria[1], "en")


@pytest.mark.parametrize("cause", [{"message": "Same."}, {"mistake": "short"}])
def test_one_cause_is_told_once(cause):
    text = told(failed("a", **cause), failed("b"), failed("c", **cause))
    assert text.count("Your program") == 2
    assert in_order(text, "For the same reason:\n    ✗ Title of c", "Then: Title of b")


def test_a_mistake_carried_forward_is_said_to_cost_once():
    assert "✓ 2/2  Title of b (same mistake, counted only once)" in told(failed("a"), criterion("b", carried="short"))


def test_a_missed_extra_is_a_brief_mention_beside_full_marks():
    text = told(criterion(), failed("bonus", extra=True, hint="Try it."))
    assert in_order(text, "Full marks", "not needed for full marks", "○ Title of bonus — Try it.")
    assert "✗" not in text
    assert "Price?" not in text


def test_a_missed_extra_does_not_speak_of_a_dialogue_that_is_not_shown():
    assert told(failed(extra=True)).endswith("○ Title of change\n")
    assert told(failed(extra=True, evidence=None)).endswith("— Message of change.\n")


def test_a_place_is_named_once():
    assert told(failed(message="shop.py, line 4: no loop.", file="shop.py", line=4, placed=True)).count("shop.py") == 1
    assert "shop.py, line 4 │ x = 1" in told(failed(message="See shop.py.", file="shop.py", line=4, code="x = 1"))


def test_review_is_explained_with_the_wording_in_question():
    text = told(unsure())
    assert in_order(text, "? 2/2", "Off you go", "You have the points for now")
    assert "Full marks" not in text


def test_a_hidden_criterion_shows_its_title_and_status_only():
    result = secretive()
    text = explain(result, "Shop", "en", False)
    assert "✗ hidden  Title of edge" in text
    assert "shows no details" in text
    assert "SECRET" not in text + plain_feedback(result, result.criteria[1], "en")


def test_the_instructor_sees_hidden_sessions_notes_overrides_and_origin():
    origin = Origin("moodle", "4711", "Ada_4711", "ada@example.org", "2025-03-04T21:05:09", True)
    result = replace(secretive(), origin=origin, override="Agreed in class")
    text = explain(result, "Shop", "en", False, instructor=True)
    for part in ("Ada Example", "‹SECRET›", "SECRET note", "Title of edge: SECRET", "Agreed in class", "4711", "late"):
        assert part in text
    assert "2025-03-04 21:05:09" in text
    assert "Your instructor set this mark" in explain(result, "Shop", "en", False)


@pytest.mark.parametrize(("status", "excused"), [(Standing.NOT_GRADED, True), (Standing.UNUSABLE, False)])
def test_no_score_is_never_a_zero(status, excused):
    text = explain(unscored(status=status), "Shop", "en", False)
    assert "No JDK" in text
    assert "0" not in text
    assert ("no fault of your program" in text) is excused


def test_how_the_program_was_started_is_told():
    call = Call(Signature("sell", (Parameter("item", "str"), Parameter("coins", "int[]"))), ("thé", (1, 2)))
    text = shown(session=Session(entry=call, arguments=("-n", "a b"), files=(("stock.txt", "tea\n"),), end_input=True))
    assert in_order(text, 'sell("thé", [1, 2])', "-n 'a b'", "input ends", "stock.txt", "│ tea", "Your program")
    assert "Started" not in shown()


def test_a_long_dialogue_is_folded_and_loses_no_typed_line():
    typed = tuple(map(str, range(40)))
    text = shown(actual=Dialogue((*["Menu\n1. Buy\n2. Quit\n> "] * 40, "Oops\n"), typed), expected=None)
    assert "142 lines not shown" in text
    assert in_order(text, *(f"‹{line}›" for line in typed), "┃ Oops")
    assert len(text.splitlines()) < 35


def test_a_long_wrong_turn_stays_open_where_it_differs():
    right = [f"line {n}" for n in range(60)]
    wrong = [*right[:30], "slip", *right[31:]]
    text = shown(actual=Dialogue(("\n".join(wrong),), ()), expected=Dialogue(("\n".join(right),), ()))
    assert in_order(text, "lines not shown", "✗ ┃ slip", "✓ ┃ line 30")
    assert "line 10" not in text


def test_blank_runs_fold_and_trailing_spaces_show_on_the_wrong_turn_only():
    actual = Dialogue(("Hello  \n" + "\n" * 50 + "> ", "Total  \nx\t\n"), ("",))
    text = shown(actual=actual, expected=Dialogue(("> ", "Total\nx\n"), ("",)))
    assert in_order(text, "│ Hello\n", "[50 blank lines]", "> ‹›", "Total··", "x→", "· is a space")


def test_silence_and_a_limit_are_put_in_words():
    text = shown(actual=Dialogue(("> ", ""), ("1",), Ending.COMPUTING))
    assert in_order(text, "[nothing is printed]", "[the program is stopped here]")


def test_the_twin_is_called_the_second_run():
    text = shown(twin=Dialogue(("Price? ", "Change: 40\n"), ("7",)))
    assert in_order(text, "first run", "‹250›", "second run", "‹7›", "Message of")


def test_the_reference_is_left_out_after_a_crash_and_whole_when_other_lines_were_typed():
    assert "correct program" not in shown(actual=Dialogue(("Price? ", ""), ("250",), Ending.CRASHED))
    assert "Paid: ‹300›" in shown(actual=Dialogue(("Price? ", "Bye\n"), ("250",), Ending.EXITED))


def test_a_program_that_could_not_start_has_no_dialogue():
    assert "Your program" not in shown(actual=Dialogue(("",), (), Ending.MISSING))


def test_prose_wraps_to_the_width():
    assert max(map(len, told(failed(message="word " * 60), width=60).splitlines())) <= 60


def test_colour_adds_nothing_but_colour():
    result = graded(failed(hint="Subtract."), unsure("b"))
    coloured = explain(result, "Shop", "en", True)
    assert "\x1b[31m" in coloured
    assert plain(coloured) == explain(result, "Shop", "en", False)


def test_plain_feedback_stands_alone_and_is_empty_for_a_pass():
    result = graded(criterion("a"), failed("b"))
    assert plain_feedback(result, result.criteria[0], "en") == ""
    assert in_order(plain_feedback(result, result.criteria[1], "en"), "‹250›", "Message of b.")


@pytest.mark.parametrize("instructor", [False, True])
def test_control_characters_are_spelled_out(instructor):
    text = "".join(explain(s, "Shop", "en", False, instructor) for s in hostile().submissions)
    assert not [raw for raw in RAW if raw in text]
    assert r"\x1b[2J\x9b\x00\u202e\ud800" in text


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.text(st.characters(exclude_categories=())))
def test_any_text_can_be_explained_and_encoded(text):
    assert b"\x1b" not in explain(hostile(text).submissions[0], text, "fr", False, True, 40).encode()


def test_explaining_imports_no_heavy_library():
    code = "import sys, graders.reports.terminal; print({'rich', 'jinja2'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
