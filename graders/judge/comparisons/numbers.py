"""The numbers that a program reports, whatever the words round them."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from graders.judge.comparisons.turns import first_wrong_turn
from graders.judge.phrases import listed, moment
from graders.judge.scene import Scene
from graders.model.text import Text
from graders.model.verdict import Finding
from graders.readers.numbers import READINGS, Reading, bare, lists, show, with_points
from graders.readers.words import words

WRONG = Text(
    "{when}, your program should have reported {expected}, but it reported {actual}.",
    "{when}, votre programme devait indiquer {expected}, mais il a indiqué {actual}.",
)
ABSENT = Text(
    "{when}, your program should have reported {expected}, but it did not.",
    "{when}, votre programme devait indiquer {expected}, mais il ne l'a pas fait.",
)
UNCALLED_FOR = Text(
    "{when}, your program reported {actual}, where there was no such number to report.",
    "{when}, votre programme a indiqué {actual}, alors qu'il n'y avait pas de tel nombre à indiquer.",
)
_PIECES = re.compile(r"\n|\t|  +")
# A number's ending, which changes with its value and says nothing of what the line is about.
_ORDINALS = frozenset(("st", "nd", "rd", "th", "er", "re", "ere", "eme", "ieme"))


def close(a: float, b: float, tolerance: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-12, abs_tol=tolerance * (1 + 1e-9))


def numbers(scene: Scene) -> Finding | None:
    return first_wrong_turn(scene, partial(_by_twins if scene.has_twin else _directly, scene))


def _directly(scene: Scene, turn: int) -> Finding | None:
    """The reference's numbers stand among the program's, in their order."""
    expected, said = with_points(scene.reference.run.turns[turn]), scene.student.run.turns[turn]
    if any(in_order(expected, read(said), scene.check.tolerance) for read in READINGS):
        return None
    actual = with_points(said)
    nearest = min(actual, key=lambda number: abs(number - expected[0]), default=None)
    return _finding(scene, turn, expected, actual, (turn, nearest))


def in_order(expected: Sequence[float], actual: Sequence[float], tolerance: float = 0) -> bool:
    rest = iter(actual)
    return all(any(close(wanted, number, tolerance) for number in rest) for wanted in expected)


def _by_twins(scene: Scene, turn: int) -> Finding | None:
    """The numbers that differ between the program's two runs are those that differ between the reference's."""
    ours = scene.reference.run.turns[turn]
    expected = _difference(ours, scene.reference.twin.turns[turn], with_points)
    if not any(expected):
        return None
    first, second = scene.student.run.turns[turn], scene.student.twin.turns[turn]
    for read in (*READINGS, bare):
        for one, other in _views(first, second):
            if _agree(expected, _difference(one, other, read), scene.check.tolerance):
                return _padded(scene, turn, with_points(ours))
    actual = _difference(first, second, with_points)
    if _agree(expected[:1], actual[:1], scene.check.tolerance):
        return _finding(scene, turn, expected[1], actual[1], (turn, actual), in_twin=True)
    return _finding(scene, turn, expected[0], actual[0], (turn, actual))


def _difference(first: str, second: str, read: Reading) -> tuple[tuple[float, ...], ...]:
    one, other = Counter(read(first)), Counter(read(second))
    return tuple(sorted(one - other)), tuple(sorted(other - one))


def _agree(expected: Sequence[Sequence[float]], actual: Sequence[Sequence[float]], tolerance: float) -> bool:
    return all(len(a) == len(b) and in_order(a, b, tolerance) for a, b in zip(expected, actual, strict=True))


def _views(first: str, second: str) -> Iterator[tuple[str, str]]:
    """The whole turns, their lines of each kind, then each list: a summary or a drawing may have numbers too."""
    yield first, second
    kinds: dict[frozenset[str], tuple[list[str], list[str]]] = {}
    for side, text in enumerate((first, second)):
        for line in filter(re.compile(r"\d").search, text.split("\n")):
            # The line's own single letters stay, as they may be what it reports on.
            kinds.setdefault(frozenset(words(line)) - _ORDINALS, ([], []))[side].append(line)
    for one, other in kinds.values():
        if one != other:
            yield "\n".join(one), "\n".join(other)
    for line, twin_line in zip(_PIECES.split(first), _PIECES.split(second), strict=False):
        if len(bare(line)) > 1:
            yield line, twin_line


def _padded(scene: Scene, turn: int, expected: list[float]) -> Finding | None:
    """A number that is the same in both runs cancels out, yet inside the very list it is reported too."""
    for items in lists(scene.student.run.turns[turn]) if len(expected) > 1 else ():
        if set(items) > set(expected) and items != [len(expected), *expected] and _in_twin_too(scene, turn, items):
            return _finding(scene, turn, expected, items, (turn, "padded"))
    return None


def _in_twin_too(scene: Scene, turn: int, items: list[float]) -> bool:
    """Whether the twin has another list of that length in its place. A ruler is the same list in both."""
    others = lists(scene.student.twin.turns[turn])
    if any(sorted(other) == sorted(items) for other in others):
        return False
    exact = with_points(scene.reference.run.turns[turn])
    return exact not in lists(scene.student.run.turns[turn]) and any(len(other) == len(items) for other in others)


def _finding(
    scene: Scene, turn: int, expected: Sequence[float], actual: Sequence[float], observed: object, in_twin: bool = False
) -> Finding:
    run = scene.student.twin if in_twin else scene.student.run
    template = WRONG if expected and actual else ABSENT if expected else UNCALLED_FOR
    shown = {"expected": listed(map(show, expected)), "actual": listed(map(show, actual[:20]))}
    return run.finding(template.format(when=moment(run, turn), **shown), turn, observed)
