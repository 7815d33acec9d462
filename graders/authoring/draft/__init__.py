"""From a solution and a few example inputs to the sessions and facts of an exercise that is fair to any wording."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from graders.authoring.draft.facts import find_facts
from graders.authoring.draft.growing import MOST_DRAWS, RUNS, RUNS_OF_A_PROCESS, grow
from graders.authoring.draft.plays import Play, Solution
from graders.languages import Program
from graders.model.checks import DrawsCheck, Script
from graders.model.errors import BadInput
from graders.model.facts import AnyFact, ValueFact
from graders.model.session import BARE, FRACTION, Place
from graders.readers.templates import Template
from graders.readers.words import words

_FRENCH = frozenset(words("le la les un une des du de est sont votre vous entrez pas et au nombre"))
_ENGLISH = frozenset(words("the is are your you enter of not and to number"))


@dataclass(frozen=True)
class Draft:
    scripts: tuple[Script, ...]
    checks: tuple[AnyFact | DrawsCheck, ...]
    free: tuple[str, ...]  # lines of the solution that no program has to print
    french: bool = False
    examples: int = 0  # how many of the scripts, at their start, are the author's own
    decimals: Mapping[str, int] = field(default_factory=dict)  # of each value that always has as many


def draft(player: Program, source: str, examples: Mapping[str, Sequence[str]], arguments: Sequence[str] = ()) -> Draft:
    """`examples` are the lines typed in each run, by a name to tell the author."""
    solution = Solution(player, source, arguments)
    plays = list(dict.fromkeys(_example(solution, name, lines) for name, lines in examples.items()))
    grown = grow(solution, plays, RUNS if player.is_hosted else RUNS_OF_A_PROCESS)
    found = find_facts(grown.sure)
    scripts = [_script(play, arguments, ask=play in grown.doubtful) for play in (*grown.sure, *grown.doubtful)]
    said = words(" ".join(screen for play in plays for screen in play.screens))
    french = sum(word in _FRENCH for word in said) > sum(word in _ENGLISH for word in said)
    checks = (*found.facts[:-1], *_range_check(grown.sure), found.facts[-1])
    return Draft(tuple(scripts), checks, tuple(found.free), french, len(plays), _decimals(found.facts, grown.sure))


def _example(solution: Solution, name: str, lines: Sequence[str]) -> Play:
    play = solution.play(lines, is_example=True)
    if fault := play.transcript.fault:
        typed = f" after the lines {', '.join(map(repr, play.typed))}" if play.typed else ""
        raise BadInput(f"With {name}, the solution failed{typed}. {fault.text.en}\nMend the solution or that input.")
    return play


def _script(play: Play, arguments: Sequence[str], ask: bool) -> Script:
    """A draw is written as its value where that is plain, and otherwise as its place."""
    draws: list[str | Place] = []
    for drawn in play.transcript.drawn[:MOST_DRAWS]:
        is_plain = drawn.of not in (FRACTION, BARE) and re.fullmatch(r"-?\w{1,20}", drawn.value) and drawn.of <= 1000
        draws.append(drawn.value if is_plain else drawn.at)
    return Script(play.typed, arguments=tuple(arguments), ask=ask, draws=tuple(draws))


def _decimals(facts: Sequence[AnyFact], plays: Sequence[Play]) -> dict[str, int]:
    lines = {line for play in plays for turn in play.lines for line in turn}
    found = {}
    for text in (fact.value[0] for fact in facts if isinstance(fact, ValueFact)):
        items = (item for line in lines for filled in Template(text, True).values(line) for item in filled[0])
        if len(places := {getattr(item, "places", 0) for item in items}) == 1:
            found[text] = places.pop()
    return found


def _range_check(plays: Sequence[Play]) -> list[DrawsCheck]:
    """A check of the range of draws, if the solution's random call says how many values there are."""
    play = plays[0]
    drawn = play.transcript.drawn
    if not drawn or drawn[0].of in (FRACTION, BARE) or len({one.of for one in drawn}) > 1:
        return []
    return [DrawsCheck(draws="range", type=play.typed)]
