"""The choices behind a generated case. Smaller choices make simpler cases, which is all that shrinking needs."""

import string
from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Rejected(Exception):
    """These choices make no valid case."""


class Draw:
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
