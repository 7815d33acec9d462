"""From a failing case to a short one that still fails."""

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")

# Candidates, not seconds, so that a busy machine shows the same case.
BUDGET = 300


class Failing(NamedTuple, Generic[T]):
    size: tuple[int, ...]  # of what the student would be shown
    choices: tuple[int, ...]
    found: T

    def simpler_than(self, other: "Failing[T]") -> bool:
        return (self.size, len(self.choices), self.choices) < (other.size, len(other.choices), other.choices)


def shrink(start: Failing[T], attempt: Callable[[Sequence[int]], Failing[T] | None]) -> Failing[T]:
    """Take any simpler failure that a small change of the choices gives, until none does or the budget is spent."""
    best, tried = start, {start.choices}
    while True:
        for choices in _changes(best.choices):
            if choices in tried:
                continue
            if len(tried) > BUDGET:
                return best
            tried.add(choices)
            if (found := attempt(choices)) and found.simpler_than(best):
                best = found
                break
        else:
            return best


def _changes(choices: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """The boldest first."""
    kept = 0
    while kept < len(choices):
        yield choices[:kept]
        kept = kept * 2 + 1
    for at, value in enumerate(choices):
        before, after = choices[:at], choices[at + 1 :]
        step = value
        while step:
            yield (*before, value - step, *after)
            step //= 2
        # A choice may be a length: lower it together with one of the items that it counts.
        if 0 < value <= len(after):
            for item in range(min(value + 3, len(after))):
                yield (*before, value - 1, *after[:item], *after[item + 1 :])
    for at in range(len(choices)):
        yield choices[:at] + choices[at + 1 :]
