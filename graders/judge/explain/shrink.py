"""The shortest case that shows a failure."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

from graders.judge.checks import AnyCases
from graders.judge.generate import Draw, Rejected, generated
from graders.judge.trial import Trial
from graders.model.errors import GraderFault
from graders.model.session import NotRecorded
from graders.model.verdict import Finding, State

T = TypeVar("T")

# Generated cases tried for one that fails, when a written case did.
SEARCH = 20
# Candidates, not seconds, so that a busy machine shows the same case.
BUDGET = 300


def shortest(found: Finding, cases: AnyCases, trial: Trial) -> Finding:
    """Without a generator, or with only recordings of the reference, a failure is just cut at its first wrong turn."""
    make = cases.make
    if make is None or found.costly:
        return found

    def attempt(choices: Sequence[int]) -> Failing[Finding] | None:
        draw = Draw(choices)
        try:
            outcome = cases.judge(make(draw), trial)
        except (Rejected, GraderFault):
            return None
        again = outcome.finding
        if again and again.costly:
            raise _TooCostly
        # A crash and a wrong answer are different failures, and the hint is about the first one found.
        if again is None or outcome.state is not State.FAILED or (again.fault is None) != (found.fault is None):
            return None
        return Failing(_size(again), tuple(draw.choices), again)

    try:
        starts = (*cases.choices, *(choices for _, choices in islice(generated(make, ""), SEARCH)))
        start = next(filter(None, map(attempt, starts)), None)
        return min(found, shrink(start, attempt).found, key=_size) if start else found
    except (NotRecorded, _TooCostly):
        return found


class _TooCostly(Exception):
    """A candidate hit a limit, and more of them would too."""


def _size(found: Finding) -> tuple[int, ...]:
    """Fewer lines, then fewer characters."""
    if found.session is None:
        return 0, len(found.message.en)
    lines = found.session.lines[: found.turn]
    given = found.session.entry.arguments if found.session.entry else found.session.arguments
    return len(lines), sum(len(str(text)) for text in (*lines, *given))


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
