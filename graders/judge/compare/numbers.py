"""The numbers that a program reports, whatever the words round them."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import replace
from functools import partial
from itertools import islice

from graders.judge.compare.pair import NOTHING_TO_JUDGE, Pair
from graders.judge.phrases import listed, moment, where_they_differ
from graders.judge.run import Run
from graders.model.text import tr
from graders.model.verdict import Finding, Outcome
from graders.readers.numbers import NUMBER, SPELLINGS, Figure, bare, lists, numbers_in, show, tidied, with_points
from graders.readers.templates import lines_of
from graders.readers.words import words

WRONG = tr("{when}, your program should have reported {expected}, but it reported {actual}.")
ABSENT = tr("{when}, your program should have reported {expected}, but it did not.")
UNCALLED_FOR = tr("{when}, your program reported {actual}, where there was no such number to report.")
CONTRADICTS = tr("{when}, your program should have reported {expected} alone, but it gave several answers: {actual}.")
OTHER_ORDER = tr(
    "{when}, your program reported {actual}, where the reference reports {expected}. Does the order matter?"
)
_PIECES = re.compile(r"\n|\t|  +")
# A number's ending, which changes with its value and says nothing of what the line is about.
_ORDINALS = frozenset(("st", "nd", "rd", "th", "er", "re", "ere", "eme", "ieme"))


def numbers(pair: Pair) -> Outcome:
    return pair.turn_by_turn(lambda turn: (_by_twins if pair.has_twin_at(turn) else _directly)(pair, turn))


def _directly(pair: Pair, turn: int) -> Outcome | Finding | None:
    """The reference's numbers stand among the program's, and nothing beside them gives another answer."""
    expected, said = with_points(pair.reference.run.turns[turn]), pair.student.run.turns[turn]
    if not expected:
        return NOTHING_TO_JUDGE
    readings = [text for text in (spell(said) for spell in SPELLINGS) if _among(pair, expected, numbers_in(text))]
    if not readings:
        actual = with_points(said)
        nearest = min(actual, key=lambda number: abs(number - expected[0]), default=None)
        found = _finding(pair, turn, *_answers(pair, turn, expected, actual), (turn, nearest))
        return replace(found, omission=not actual)
    for text in readings:
        slots = _slots(text)
        rivals = {slot for slot, number in slots if not any(pair.close(wanted, number) for wanted in expected)}
        if _among(pair, expected, [number for slot, number in slots if slot not in rivals]):
            return None
    return _contradiction(pair, turn, expected, _slots(readings[0]))


def _answers(pair: Pair, turn: int, expected: list[float], actual: list[float]) -> tuple[list[float], list[float]]:
    """The numbers to quote: not those of a menu or a prompt, which the opening has too."""

    def without_opening(run: Run) -> list[float]:
        opening = set(lines_of(run.whole.turns[0])) if turn and run.whole.taken else set()
        return with_points("\n".join(line for line in run.turns[turn].split("\n") if line.strip() not in opening))

    wanted, given = without_opening(pair.reference.run), without_opening(pair.student.run)
    return (expected, actual) if _among(pair, wanted, given) else (wanted, given)


def _slots(spelling: str) -> list[tuple[object, float]]:
    """Each number with its place: its line's words and what stands on either side. A list is one place."""
    slots: list[tuple[object, float]] = []
    for line in spelling.split("\n"):
        pieces, form = re.split(f"({NUMBER})", line), tuple(words(line))
        gaps = [piece.strip() for piece in pieces[::2]]
        is_list = len(gaps) > 4 and len(set(gaps[1:-1])) == 1 and gaps[1] in ("", ",", ";")
        for n, number in enumerate(pieces[1::2]):
            slots.append(((form, None if is_list else (n, gaps[n], gaps[n + 1])), Figure.read(number)))
    return slots


def _contradiction(pair: Pair, turn: int, expected: list[float], slots: list[tuple[object, float]]) -> Finding:
    """A running total that ends on the right number may be no fault, but an answer that ends on a wrong one is."""

    def is_expected(number: float) -> bool:
        return any(pair.close(wanted, number) for wanted in expected)

    places = dict.fromkeys(slot for slot, number in slots if is_expected(number))
    answers = ([number for slot, number in slots if slot == place] for place in places)
    mixed = next((given for given in answers if not all(map(is_expected, given))), expected)
    run = pair.student.run
    shown = {"expected": listed(map(show, expected)), "actual": listed(map(show, mixed[:20]))}
    message = CONTRADICTS.format(when=moment(run, turn), **shown)
    return run.doubt(message, turn=turn) if is_expected(mixed[-1]) else run.finding(message, turn, (turn, *mixed))


def _among(pair: Pair, expected: Sequence[float], actual: Sequence[float]) -> bool:
    if pair.check.any_order:
        expected, actual = sorted(expected), sorted(actual)
    rest = iter(actual)
    return all(any(pair.close(wanted, number) for number in rest) for wanted in expected)


def _by_twins(pair: Pair, turn: int) -> Outcome | Finding | None:
    """The numbers that differ between the program's two runs are those that differ between the reference's."""
    ours, our_twin = pair.reference.run.turns[turn], pair.reference.twin.turns[turn]
    expected = _difference(ours, our_twin, with_points)
    if not any(expected):
        return NOTHING_TO_JUDGE
    first, second = pair.student.run.turns[turn], pair.student.twin.turns[turn]
    readings: list[Callable[[str], list[float]]] = [*(partial(_read, spell) for spell in SPELLINGS), bare]
    agreeing = (
        read(one)
        for read in readings
        for one, other in _views(first, second)
        if _agree(pair, expected, _difference(one, other, read))
    )
    if (reported := next(agreeing, None)) is not None:
        wanted = [number for number in with_points(ours) if number in expected[0]]
        in_order = _among(pair, wanted, reported) or any(_among(pair, wanted, other) for other in agreeing)
        doubt = None if in_order else _other_order(pair, turn, wanted, reported)
        return _padded(pair, turn, with_points(ours)) or _repeated(pair, turn, wanted) or doubt
    actual = _difference(first, second, with_points)
    if _agree(pair, expected[:1], actual[:1]):
        return _finding(pair, turn, expected[1], actual[1], (turn, actual), in_twin=True)
    return _finding(pair, turn, expected[0], actual[0], (turn, actual))


def _repeated(pair: Pair, turn: int, expected: list[float]) -> Finding | None:
    """An answer that is given twice in one place. Giving it again in other words is no fault."""
    said = Counter(_slots(tidied(pair.student.run.turns[turn])))
    in_twin = Counter(_slots(tidied(pair.student.twin.turns[turn])))
    for (place, number), times in (said - in_twin).items():
        if 0 < expected.count(number) < times:
            given = [value for (slot, value), count in said.items() if slot == place for _ in range(count)]
            return _finding(pair, turn, expected, given, (turn, "repeated"))
    return None


def _read(spell: Callable[[str], str], text: str) -> list[float]:
    return numbers_in(spell(text))


def _other_order(pair: Pair, turn: int, expected: Sequence[float], reported: Sequence[float]) -> Finding:
    actual = [number for number in reported if any(pair.close(wanted, number) for wanted in expected)]
    shown = {"expected": listed(map(show, expected)), "actual": listed(map(show, actual))}
    return pair.student.run.doubt(OTHER_ORDER.format(when=moment(pair.student.run, turn), **shown), turn=turn)


def _difference(first: str, second: str, read: Callable[[str], list[float]]) -> tuple[tuple[float, ...], ...]:
    one, other = Counter(read(first)), Counter(read(second))
    return tuple(sorted(one - other)), tuple(sorted(other - one))


def _agree(pair: Pair, expected: Sequence[Sequence[float]], actual: Sequence[Sequence[float]]) -> bool:
    return all(len(a) == len(b) and all(map(pair.close, a, b)) for a, b in zip(expected, actual, strict=True))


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


def _padded(pair: Pair, turn: int, expected: list[float]) -> Finding | None:
    """A number that is the same in both runs cancels out, yet inside the very list it is reported too."""
    for items in lists(pair.student.run.turns[turn]) if len(expected) > 1 else ():
        if set(items) > set(expected) and items != [len(expected), *expected] and _in_twin_too(pair, turn, items):
            return _finding(pair, turn, expected, items, (turn, "padded"))
    return None


def _in_twin_too(pair: Pair, turn: int, items: list[float]) -> bool:
    """Whether the twin has another list of that length in its place. A ruler is the same list in both."""
    others = lists(pair.student.twin.turns[turn])
    if any(sorted(other) == sorted(items) for other in others):
        return False
    exact = with_points(pair.reference.run.turns[turn])
    return exact not in lists(pair.student.run.turns[turn]) and any(len(other) == len(items) for other in others)


def _finding(
    pair: Pair, turn: int, expected: Sequence[float], actual: Sequence[float], observed: object, in_twin: bool = False
) -> Finding:
    run = pair.student.twin if in_twin else pair.student.run
    template = WRONG if expected and actual else ABSENT if expected else UNCALLED_FOR
    message = template.format(when=moment(run, turn), **where_they_differ(expected, actual, show))
    # The example's first line with a number that is lacking, and the program's first with one that is not wanted.
    ours = pair.reference.twin if in_twin else pair.reference.run
    sides = (ours, set(expected) - set(actual)), (run, set(actual) - set(expected))
    about = [line for one, odd in sides for line in islice(lines_with(odd, lines_of(one.turns[turn])), 1)]
    return run.finding(message, turn, observed, omission=not actual, about=about)


def lines_with(numbers: Set[object], lines: Iterable[str]) -> Iterator[str]:
    return (line for line in lines if not numbers.isdisjoint(with_points(line)))
