"""The shortest case that shows a failure."""

from collections.abc import Sequence
from itertools import islice

from graders.judge.cases import Cases
from graders.judge.draw import Draw, Rejected
from graders.judge.generate import generated
from graders.judge.shrink import Failing, shrink
from graders.judge.trial import Trial
from graders.model.errors import GraderFault
from graders.model.session import Ending, NotRecorded
from graders.model.verdict import Finding

# Generated cases tried for one that fails, when a written case did.
SEARCH = 20


def is_costly(found: Finding) -> bool:
    """Whether showing this failure again would mean waiting for a limit, or could tell nothing more."""
    ending = found.actual.ending if found.actual else found.observed
    ending = ending[0] if isinstance(ending, tuple) and ending else ending
    return isinstance(ending, Ending) and (ending.is_limit or ending is Ending.MISSING)


def shortest(found: Finding, cases: Cases, trial: Trial) -> Finding:
    """Without a generator, or with only recordings of the reference, a failure is just cut at its first wrong turn."""
    make = cases.make
    if make is None or is_costly(found):
        return found

    def attempt(choices: Sequence[int]) -> Failing[Finding] | None:
        draw = Draw(choices)
        try:
            again = cases.judge(make(draw), trial)
        except (Rejected, GraderFault):
            return None
        if again and is_costly(again):
            raise _TooCostly
        # A crash and a wrong answer are different failures, and the hint is about the first one found.
        if again is None or again.unsure or (again.fault is None) != (found.fault is None):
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
