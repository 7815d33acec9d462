from dataclasses import replace

import pytest
from grading_support import unusable
from reports_support import criterion, failed, untested

from graders.grading import evidence
from graders.grading.marks import criterion_result, marked
from graders.model.session import Ending, Fault, Session, Transcript
from graders.model.text import Text
from graders.model.verdict import Finding, Status, Verdict
from graders.spec import load

WRONG = Finding(Text("Wrong.", "Faux."))


@pytest.fixture
def exercise(course):
    return load(course.path / "exercises/sums")


def transcript(*turns):
    return Transcript(tuple(map(str, range(len(turns) - 1))), turns, turns, Ending.EXITED)


def test_a_known_mistake_gives_its_hint_in_place_of_the_criterions(exercise):
    unknown = criterion_result(exercise, "sum", Verdict(Status.FAILED, 0, WRONG), "fr", "python")
    known = criterion_result(exercise, "sum", Verdict(Status.FAILED, 0, WRONG, "subtracts"), "fr", "python")
    assert (unknown.message, unknown.hint, unknown.mistake) == ("Faux.", "Regardez votre addition.", None)
    assert (known.hint, known.mistake, known.mistake_title) == ("Mettez + à la place de -.", "subtracts", "soustrait")


def test_an_error_carried_forward_costs_nothing_and_is_named(exercise):
    carried = criterion_result(exercise, "product", Verdict(Status.PASSED, 1, mistake="subtracts"), "en", "python")
    assert (carried.points, carried.carried, carried.mistake, carried.hint) == (3, "subtracts", None, None)
    assert "counted under another criterion (subtracts)" in carried.message


def test_a_share_gives_rounded_points_and_a_doubt_gives_them_all(exercise):
    assert criterion_result(exercise, "sum", Verdict(Status.PARTIAL, 1 / 3, WRONG), "en", "python").points == 0.67
    doubt = criterion_result(exercise, "sum", Verdict(Status.REVIEW, 1, replace(WRONG, lines=("Hm",))), "en", "python")
    assert (doubt.points, doubt.lines, doubt.hint) == (2, ("Hm",), None)


def test_a_crash_gives_its_place(exercise):
    finding = replace(WRONG, fault=Fault(Text.same("Crashed."), file="sums.py", line=4))
    crashed = criterion_result(exercise, "sum", Verdict(Status.FAILED, 0, finding), "en", "python")
    assert (crashed.file, crashed.line) == ("sums.py", 4)


def test_dialogues_stop_at_the_wrong_turn_and_lose_their_colours():
    actual, expected = transcript("\x1b[31ma\x1b[0m", "b", "c"), transcript("a", "B")
    kept = evidence.evidence(replace(WRONG, session=Session(), actual=actual, expected=expected, turn=1))
    assert (kept.actual.turns, kept.actual.typed, kept.actual.ending) == (("a", "b"), ("0",), None)
    assert (kept.expected.turns, kept.expected.ending) == (("a", "B"), Ending.EXITED)


def test_a_flood_is_cut_down_to_its_two_ends():
    flood = "first\n" + "again and again and again and again and again\n" * 5000 + "last"
    turns = evidence.dialogue(transcript(*[flood] * 30)).turns
    assert sum(map(len, turns)) < 1.1 * evidence.DIALOGUE_CHARS
    assert all(turn.startswith("first") and turn.endswith("last") and "[...]" in turn for turn in turns)


def test_sources_are_bounded_and_short_ones_stay_whole():
    files = {"big.py": b"x = 1\n" * 50_000, "small.py": "é\r\n".encode("cp1252"), "words.txt": b"data"}
    big, small = evidence.sources(files, (".py",))
    assert (small.name, small.text) == ("small.py", "é\n")
    assert big.text.endswith("[...]\n") and 0.99 < len(big.text) / evidence.SOURCE_CHARS < 1.01


def test_a_longer_twin_is_shown_to_its_end_when_the_ending_is_in_question():
    finding = replace(WRONG, session=Session(), actual=transcript("a", "won"), twin=transcript("a", "b", "lost"))
    assert evidence.evidence(replace(finding, turn=1)).twin.turns == ("a", "b", "lost")
    assert evidence.evidence(replace(finding, turn=0)).twin.turns == ("a",)


@pytest.mark.parametrize(("sign", "kept"), [("é", 40_000), ("€", 40_000), ("🎲", 20_000)])
def test_source_that_is_costly_to_hold_is_cut_sooner(sign, kept):
    (source,) = evidence.sources({"a.py": (sign + "x" * 50_000).encode()}, [".py"])
    assert source.text.index("\n[...]") == kept


def test_extra_credit_and_withheld_points_stay_out_of_the_score():
    core = [criterion("a"), failed("b"), untested("c", max_points=3)]
    extras = [criterion("d", extra=True, points=0.5, max_points=0.5), untested("e", extra=True)]
    result = marked(unusable("Al"), core + extras)
    assert (result.score, result.extra, result.withheld) == (2, 0.5, 3)
