"""Exit codes, which are the same for every command."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `grade --help` needs the codes alone
    from graders.model.result import SubmissionResult

OK, TOO_LOW, BAD_INPUT, OUR_FAULT, INTERRUPTED = 0, 1, 2, 3, 130


@dataclass(frozen=True)
class MinScore:
    amount: float
    percent: bool = False

    def reached_by(self, result: "SubmissionResult") -> bool:
        needed = result.max_score * self.amount / 100 if self.percent else self.amount
        return result.score is not None and result.score >= round(needed, 6)


FULL_MARKS = MinScore(100, percent=True)


def exit_code(results: Sequence["SubmissionResult"], least: MinScore | None) -> int:
    from graders.model.result import Standing

    if any(result.status is Standing.NOT_GRADED for result in results):
        return OUR_FAULT
    return TOO_LOW if least and not all(map(least.reached_by, results)) else OK
