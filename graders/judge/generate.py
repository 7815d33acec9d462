"""Generated cases: seeded by the criterion's id, and so the same for the whole class."""

import string
from collections.abc import Callable, Iterator, Mapping, Sequence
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
        span = high - low
        # random() is the one method whose results are the same in every version of Python.
        choice = int(self._random.random() * (span + 1)) if self._random else next(self._given, 0)
        self.choices.append(min(choice, span))
        return low + self.choices[-1]

    def choice(self, options: Sequence[T]) -> T:
        return options[self.between(0, len(options) - 1)]

    def sample(self, options: Sequence[T], count: int) -> list[T]:
        """So many different options, in any order."""
        left = list(options)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(count)]

    def word(self, shortest: int, longest: int, alphabet: str = string.ascii_lowercase) -> str:
        return "".join(self.choice(alphabet) for _ in range(self.between(shortest, longest)))

    def require(self, condition: object) -> None:
        """Give this case up unless the condition holds."""
        if not condition:
            raise Rejected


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
        return tuple(map(_written, rules[generate.python or ""](draw)))

    return from_rules if generate.python else partial(_arguments, function)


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


def _written(value: Any) -> Written:
    if isinstance(value, list | tuple):
        return tuple(map(_written, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _script(picks: tuple[Pick, ...], draw: Draw) -> Script:
    return Script(tuple(_line(pick, draw) for pick in picks for _ in range(draw.between(*pick.times))))


def _line(pick: Pick, draw: Draw) -> str:
    if pick.between:
        return str(draw.between(*pick.between))
    return draw.word(*pick.letters) if pick.letters else draw.choice(pick.choice)


def _arguments(signature: Signature, draw: Draw) -> Arguments:
    return tuple(_of_type(parse_type(parameter.type), draw) for parameter in signature.valued)


def _of_type(name: Type, draw: Draw) -> Written:
    if isinstance(name, ArrayOf):
        return tuple(_of_type(name.item, draw) for _ in range(draw.between(1, 6)))
    if name == "bool":
        return draw.choice(("false", "true"))
    if name in ("int", "float"):
        number = draw.between(0, 100) * draw.choice((1, 1, -1))
        return str(number if name == "int" else number / 4)
    # A small alphabet, so that letters meet again.
    return draw.word(1, 1 if name == "char" else 8, "abcde")
