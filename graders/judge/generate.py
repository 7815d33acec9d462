"""Generated cases: seeded by the criterion's id, and so the same for the whole class."""

import math
import string
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from decimal import Decimal
from functools import partial
from random import Random
from typing import Any, TypeVar

from graders.model.checks import Generate, Pick, Script, Written
from graders.model.errors import GraderFault
from graders.model.session import Signature
from graders.model.values import ArrayOf, Type, parse_type

T = TypeVar("T")


class Rejected(Exception):
    """These choices make no valid case."""


class Draw:
    """The choices behind a case. Smaller choices make simpler cases, which is all that shrinking needs."""

    def __init__(self, source: Random | Sequence[int]) -> None:
        """Choose at random, or repeat the given choices and go on with the simplest."""
        self._random = source if isinstance(source, Random) else None
        self._given: Iterator[int] = iter(() if isinstance(source, Random) else source)
        self.choices: list[int] = []

    def between(self, low: int, high: int) -> int:
        """A whole number, both ends included."""
        self.require(low <= high)
        choice = _any(self._random, 0, high - low) if self._random else next(self._given, 0)
        return self._take(low + choice, low, high)

    def length(self, low: int, high: int) -> int:
        """How many of something there are."""
        return self.between(low, high)

    def signed(self, most: int) -> int:
        """A whole number that shrinks towards 0."""
        return self.between(0, most) * self.choice((1, 1, -1))

    def choice(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """So many different options, in any order."""
        left = list(options)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]

    def word(self, shortest: int, longest: int, alphabet: str = string.ascii_lowercase) -> str:
        return "".join(self.choice(alphabet) for _ in range(self.length(shortest, longest)))

    def require(self, condition: object) -> None:
        """Give this case up unless the condition holds."""
        if not condition:
            raise Rejected

    def _take(self, wanted: int, low: int, high: int) -> int:
        taken = min(max(wanted, low), high)
        self.choices.append(taken - low)
        return taken


# A value, from a source of chance, its bounds, and the values so far.
_Aim = Callable[[Random, int, int, Sequence[int]], int]


class _EdgeDraw(Draw):
    """Aims every value at one kind of edge. Its choices replay and shrink like any others."""

    def __init__(self, random: Random, aim: _Aim, fullness: float) -> None:
        """`fullness` is where lengths stand: 0 at their least, 1 at their most."""
        super().__init__(())
        self._aim, self._fullness, self._values = partial(aim, random), fullness, list[int]()

    def between(self, low: int, high: int) -> int:
        self._values.append(self._take(self._aim(low, high, self._values), low, high))
        return self._values[-1]

    def length(self, low: int, high: int) -> int:
        return self._take(low + math.ceil((high - low) * self._fullness), low, high)

    def signed(self, most: int) -> int:
        value = self.between(-most, most)
        self.choices[-1:] = abs(value), 2 * (value < 0)
        return value


def _any(random: Random, low: int, high: int) -> int:
    # random() is the one method whose results are the same in every version of Python.
    return low + int(random.random() * (high - low + 1))


def _repeating(period: int) -> _Aim:
    def aim(random: Random, low: int, high: int, earlier: Sequence[int]) -> int:
        repeats = len(earlier) >= period and low <= earlier[-period] <= high
        return earlier[-period] if repeats else _any(random, low, high)

    return aim


def _any_edge(random: Random, low: int, high: int, _: Sequence[int]) -> int:
    edges = [edge for edge in (low, high, 0, 1, -1, low + 1, high - 1) if low <= edge <= high]
    return edges[_any(random, 0, len(edges) - 1)]


# Each aim with its fullness. A small count takes the first ones.
_EDGES: Sequence[tuple[_Aim, float]] = (
    (lambda random, low, high, earlier: low, 0),
    (lambda random, low, high, earlier: high, 1),
    (lambda *_: 0, 0.3),
    (_repeating(1), 0.3),
    (_repeating(2), 1),
    (lambda *_: -1, 0.3),
    (lambda *_: 1, 0.3),
    (_any_edge, 0.6),
    (lambda random, low, high, earlier: _any(random, low, high), 1),
    (_any_edge, 1),
)
# Of a generator's cases, at most. The rest are left to chance, which finds other bugs.
EDGE_SHARE = 3 / 4


Rules = Mapping[str, Callable[..., Any]]
Arguments = tuple[Written, ...]

TRIES = 1000


def script_generator(generate: Generate, rules: Rules) -> Callable[[Draw], Script]:
    def from_rules(draw: Draw) -> Script:
        made = rules[generate.python or ""](draw)
        return made if isinstance(made, Script) else Script(tuple(map(str, made)))

    return from_rules if generate.python else partial(_script, generate.type)


def arguments_generator(generate: Generate, function: Signature, rules: Rules) -> Callable[[Draw], Arguments]:
    def from_rules(draw: Draw) -> Arguments:
        return tuple(map(written, rules[generate.python or ""](draw)))

    return from_rules if generate.python else partial(_arguments, function)


def edge_cases(make: Callable[[Draw], T], generate: Generate, criterion: str) -> list[tuple[T, tuple[int, ...]]]:
    """As `generated`, each once. None for a generator in Python, whose choices may mean anything."""
    random, found = Random(criterion), dict[str, tuple[T, tuple[int, ...]]]()
    for aim, fullness in () if generate.python else _EDGES:
        with suppress(Rejected):
            case = make(draw := _EdgeDraw(random, aim, fullness))
            found.setdefault(repr(case), (case, tuple(draw.choices)))
    return list(found.values())[: int(generate.count * EDGE_SHARE)]


def generated(make: Callable[[Draw], T], criterion: str) -> Iterator[tuple[T, tuple[int, ...]]]:
    """Cases without end, each with the choices that made it."""
    random = Random(criterion)
    rejected = 0
    while rejected < TRIES:
        draw = Draw(random)
        try:
            yield make(draw), tuple(draw.choices)
            rejected = 0
        except Rejected:
            rejected += 1
    raise GraderFault(f"The generator of '{criterion}' rejected {TRIES} cases in a row.")


def written(value: Any) -> Written:
    if isinstance(value, list | tuple):
        return tuple(map(written, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _script(picks: tuple[Pick, ...], draw: Draw) -> Script:
    return Script(tuple(_line(pick, draw) for pick in picks for _ in range(draw.length(*pick.times))))


def _line(pick: Pick, draw: Draw) -> str:
    return " ".join(_item(pick, draw) for _ in range(draw.length(*pick.per_line) if pick.per_line else 1))


def _item(pick: Pick, draw: Draw) -> str:
    if pick.decimal:
        low, high = (round(Decimal(str(bound)).scaleb(pick.places)) for bound in pick.decimal)
        return f"{Decimal(draw.between(low, high)).scaleb(-pick.places):f}"
    if pick.between:
        return str(draw.between(*pick.between))
    return draw.word(*pick.letters) if pick.letters else draw.choice(pick.choice)


def _arguments(signature: Signature, draw: Draw) -> Arguments:
    return tuple(_of_type(parse_type(parameter.type), draw) for parameter in signature.valued)


def _of_type(name: Type, draw: Draw) -> Written:
    if isinstance(name, ArrayOf):
        return tuple(_of_type(name.item, draw) for _ in range(draw.length(1, 6)))
    if name == "bool":
        return draw.choice(("false", "true"))
    if name in ("int", "float"):
        number = draw.signed(100)
        return str(number if name == "int" else number / 4)
    # A small alphabet, so that letters meet again.
    return draw.word(1, 1 if name == "char" else 8, "abcde")
