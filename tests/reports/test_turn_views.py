from reports_support import HOSTILE, RAW, evidence
from rich.cells import cell_len

from graders.model.result import Dialogue
from graders.model.session import Ending
from graders.reports.replay import turn_views


def test_each_turn_stands_beside_the_expected_one():
    views = turn_views(evidence().actual, evidence().expected, "en", width=73, wrong=2)
    assert views[1] == f"── Turn 2 of 3\n{'Paid? ‹300›':35} │ Paid: ‹300›\n"
    assert ["goes wrong here" in view for view in views] == [False, False, True]


def test_a_program_that_ends_early_leaves_its_side_empty():
    views = turn_views(Dialogue(("Bye\n",), (), Ending.EXITED), evidence().expected, "fr")
    assert "[le programme se termine]" in views[0]
    assert views[2].splitlines()[1].strip() == "│ You get 50 back"


def test_wide_and_long_lines_keep_the_columns_straight():
    (view,) = turn_views(Dialogue(("漢字e\u0301" * 20,), ()), Dialogue(("x" * 90,), ()), "en", width=45)
    assert {cell_len(line.partition("│")[0]) for line in view.splitlines()[1:]} == {22}
    assert view.count("漢") == 20


def test_one_dialogue_alone_takes_the_width_and_stays_text():
    text = "".join(turn_views(Dialogue((HOSTILE, HOSTILE), (HOSTILE,)), None, "en"))
    assert not [raw for raw in (*RAW, "│") if raw in text]
