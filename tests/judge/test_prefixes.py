"""What an earlier run has shown is not asked of the program again, and comes out as if it had been."""

from dataclasses import replace

import pytest
from runtime_support import opened

from graders.judge import is_over
from graders.judge.players.prefixes import PrefixPlayer
from graders.model.session import Session

DICE = """
import random
while (line := input(f"{random.randint(1, 6)}? ")) != "stop":
    print(10 // int(line))
"""


class Counting:
    def __init__(self, program):
        self.program, self.sessions = program, []

    def play(self, session):
        self.sessions.append(session)
        return self.program.play(session)


@pytest.fixture(scope="module")
def dice():
    with opened(DICE) as program:
        yield program


@pytest.mark.parametrize("last", ["5", "stop", "0"], ids=["waits", "exits", "crashes"])
def test_a_shorter_session_is_read_from_a_longer_one(dice, last):
    player = PrefixPlayer(counting := Counting(dice))
    lines = ("1", "2", last)
    for count in (3, 2, 1, 0):
        assert player.play(Session(lines[:count])).transcript == dice.play(Session(lines[:count]))
    assert counting.sessions == [Session(lines)]


def test_lines_that_come_after_the_end_need_no_run(dice):
    player = PrefixPlayer(counting := Counting(dice))
    player.play(Session(("1", "stop", "2")))
    assert player.play(Session(("1", "stop", "3"))).transcript == dice.play(Session(("1", "stop", "3")))
    assert len(counting.sessions) == 1


@pytest.mark.parametrize("other", [{"lines": ("2",)}, {"lines": ("1", "2", "5")}, {"seed": 1}, {"end_input": True}])
def test_any_other_session_is_played(dice, other):
    player = PrefixPlayer(counting := Counting(dice))
    player.play(Session(("1", "2")))
    player.play(session := replace(Session(("1",)), **other))
    assert counting.sessions[1:] == [session]


def test_a_file_is_not_taken_to_be_written_before_it_was():
    with opened("input()\ninput()\nopen('out.txt', 'w').write('a')") as program:
        player = PrefixPlayer(program)
        assert player.play(Session(("a", "b"))).transcript.written
        assert not player.play(Session(("a",))).transcript.written


def test_asking_whether_a_game_is_over_costs_only_its_probes(dice):
    player = PrefixPlayer(counting := Counting(dice))
    assert not is_over(player, Session(("1",)), ("3", "4"))
    assert [session.lines for session in counting.sessions] == [("1", "3"), ("1", "4")]


def test_a_question_that_ended_one_game_is_probed_once_after_the_next():
    game = "while input('Guess: ') != 'won': pass\ninput('Again (y/n)? ')\nprint('Bye')"
    with opened(game) as program:
        player = PrefixPlayer(counting := Counting(program))
        assert all(is_over(player, Session(lines), ("a", "b", "won")) for lines in [("won",), ("c", "won")])
        assert len(counting.sessions) == 3 + 1
        assert not is_over(player, Session(("c",)), ("a", "b", "won"))


def test_a_question_that_is_part_of_the_game_is_not_taken_for_its_end():
    game = "for n in (1, 2):\n    said = input('Again (y/n)? ')\n    print('Hit' if said == 'b' and n == 2 else 'Miss')"
    with opened(game + "\n    print('Over' * (n == 2))") as program:
        player = PrefixPlayer(program)
        assert is_over(player, Session(), ("a", "b", "c"))
        assert not is_over(player, Session(("a",)), ("a", "b", "c"))
