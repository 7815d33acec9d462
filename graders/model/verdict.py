"""What the judge found, before it is put into one language and stored."""

from collections.abc import Hashable, Iterable
from enum import StrEnum

from graders.model.diagnosis import Failure
from graders.model.frozen import frozen
from graders.model.session import Fault, Session, Transcript
from graders.model.text import Text


class Status(StrEnum):
    PASSED = "passed"
    PARTIAL = "partial"
    FAILED = "failed"
    REVIEW = "review"  # for the instructor to decide

    @property
    def earned(self) -> bool:
        return self in (Status.PASSED, Status.REVIEW)


@frozen
class Finding:
    """Something wrong or doubtful, with its evidence."""

    message: Text  # what was expected and what the program did; rules.py may give a plain string
    unsure: bool = False
    lines: tuple[str, ...] = ()  # when unsure, the wording in question, less what was typed
    observed: Hashable = None  # what the program did, free of wording: the same for the same mistake
    session: Session | None = None
    actual: Transcript | None = None
    expected: Transcript | None = None  # the reference's
    twin: Transcript | None = None  # the program's own, in the twin session
    turn: int | None = None  # the first wrong turn, where the dialogue is cut
    fault: Fault | None = None
    stopped: Failure | None = None  # the run that hit a limit, be it a dialogue or a call
    file: str = ""
    line: int | None = None
    placed: bool = False  # the message says all there is to say of that place
    about: tuple[str, ...] = ()  # the printed lines that the message speaks of, which are never folded away
    in_a_file: bool = False  # what is wrong was written to a file, and the screen may be right
    omission: bool = False  # rests only on what the program did not do: silence, a crash or an early end
    costly: bool = False  # showing it again would mean waiting for a limit, or could tell nothing more
    # Extra questions shift the program's turns, so these say where the other two dialogues are cut.
    expected_turn: int | None = None
    twin_turn: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "message", Text.of(self.message))


class State(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    UNSURE = "unsure"
    UNTESTED = "untested"


@frozen
class Outcome:
    """What one case came to. All but a pass have a finding."""

    state: State
    finding: Finding | None = None
    # The case could not be put to the program. An untested case that is not blocked had nothing to judge.
    blocked: bool = False
    not_run: bool = False  # blocked because the program was given up on, after it had hit limits

    @classmethod
    def of(cls, found: "Finding | Outcome | None") -> "Outcome":
        """For a search that had something to look at: finding nothing wrong is a pass."""
        if isinstance(found, Finding):
            return cls(State.UNSURE if found.unsure else State.FAILED, found)
        return found or PASSED


PASSED = Outcome(State.PASSED)


def untested(why: Text | str | Finding, *, blocked: bool = False) -> Outcome:
    """The outcome of a case that gives no evidence either way."""
    return Outcome(State.UNTESTED, why if isinstance(why, Finding) else Finding(Text.of(why), unsure=True), blocked)


def decisive(outcomes: Iterable[Outcome]) -> Outcome | None:
    """The one that speaks for them all. It looks no further than the first failure."""

    def weight(outcome: Outcome) -> int:
        return 3 if outcome.blocked else {State.UNSURE: 2, State.PASSED: 1, State.UNTESTED: 0}[outcome.state]

    others = []
    for outcome in outcomes:
        if outcome.state is State.FAILED:
            return outcome
        others.append(outcome)
    return max(others, key=weight, default=None)


@frozen
class Verdict:
    status: Status
    share: float  # of the criterion's points
    finding: Finding | None = None
    mistake: str | None = None  # the known mistake that explains the failure, or that was carried forward
    outcomes: tuple[Outcome, ...] = ()  # of each case that was judged

    @property
    def untested(self) -> bool:
        """In review, with its points withheld."""
        return self.status is Status.REVIEW and not self.share

    @property
    def earned(self) -> bool:
        return self.status.earned and not self.untested
