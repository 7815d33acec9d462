"""What the judge found, before it is put into one language and stored."""

from collections.abc import Hashable
from dataclasses import dataclass
from enum import StrEnum

from graders.model.session import Fault, Session, Transcript
from graders.model.text import Text


class Status(StrEnum):
    PASSED = "passed"
    PARTIAL = "partial"
    FAILED = "failed"
    REVIEW = "review"  # unsure: the points are awarded for now

    @property
    def earned(self) -> bool:
        return self in (Status.PASSED, Status.REVIEW)


@dataclass(frozen=True)
class Finding:
    """Something wrong or doubtful. A case that passes has none."""

    message: Text  # what was expected and what the program did
    unsure: bool = False
    lines: tuple[str, ...] = ()  # when unsure, the wording in question, less what was typed
    observed: Hashable = None  # what the program did, free of wording: the same for the same mistake
    session: Session | None = None
    actual: Transcript | None = None
    expected: Transcript | None = None  # the reference's
    twin: Transcript | None = None  # the program's own, in the twin session
    turn: int | None = None  # the first wrong turn, where the dialogue is cut
    fault: Fault | None = None
    file: str = ""
    line: int | None = None


@dataclass(frozen=True)
class Verdict:
    status: Status
    share: float  # of the criterion's points
    finding: Finding | None = None
    mistake: str | None = None  # the known mistake that explains the failure, or that was carried forward
