"""What is stored in results.json and rendered by every report. All text is in the run's language."""

from enum import StrEnum

from graders.model.frozen import frozen
from graders.model.session import Ending, Session
from graders.model.submission import Origin
from graders.model.text import Lang
from graders.model.verdict import Status

RESULTS_FORMAT = 1
FOCUS_CHARS = 240


def spaced(line: str) -> str:
    """The form in which a dialogue's focus holds a line."""
    return " ".join(line[:FOCUS_CHARS].split())


@frozen
class Dialogue:
    """turns[0], typed[0], turns[1] ... up to the first wrong turn, which is the last. Colour codes are gone."""

    turns: tuple[str, ...]
    typed: tuple[str, ...]
    ending: Ending | None = None  # None when the dialogue was cut before the program's end
    focus: tuple[str, ...] = ()  # the lines that must stay in sight


@frozen
class Evidence:
    session: Session  # enough to play it again
    actual: Dialogue
    expected: Dialogue | None = None  # the reference's
    twin: Dialogue | None = None  # the program's own in a second session, which the message speaks of
    in_a_file: bool = False  # what is wrong was written to a file, so no turn is marked


class Symptom(StrEnum):
    """The failures that cause others, in the order in which to mend them."""

    UNWRITTEN = "unwritten"  # a function is missing or gives nothing, or the program does nothing
    CALL_STOPPED = "call-stopped"  # by a crash or a limit
    CALL_WRONG = "call-wrong"
    STOPPED = "stopped"


@frozen
class FailureKind:
    key: str  # the same for programs that go wrong in the same way, whatever their wording
    title: str


@frozen
class Item:
    """A line of a rubric."""

    id: str
    text: str
    deduct: float = 0


@frozen(kw_only=True)
class CriterionResult:
    id: str
    title: str
    status: Status
    points: float
    max_points: float
    extra: bool = False
    hidden: bool = False  # a student may see the title and the status, and nothing else
    message: str = ""
    hint: str | None = None
    mistake: str | None = None  # the id of the known mistake behind a failure
    mistake_title: str | None = None
    carried: str | None = None  # the id of the known mistake that was carried forward, and so costs nothing here
    evidence: Evidence | None = None
    lines: tuple[str, ...] = ()  # for `review`: the wording in question
    file: str | None = None
    line: int | None = None
    code: str = ""  # what stands on that line
    placed: bool = False  # the message says all there is to say of that place
    symptom: Symptom | None = None
    override: str | None = None  # the instructor's comment, when the verdict is theirs
    untested: bool = False  # for `review`: nothing could be tried, so the points are withheld
    kind_of_failure: FailureKind | None = None
    manual: bool = False  # marked by a person; until then it is `untested`
    picked: tuple[Item, ...] = ()  # from its rubric
    answered: bool = False  # `override` is the comment on an answer to a review
    to_student: str = ""  # the comment that is meant for the student
    author: str = ""  # of the decision

    @property
    def unmarked(self) -> bool:
        return self.manual and self.untested

    @property
    def earned(self) -> bool:
        return self.status.earned and not self.untested


class Standing(StrEnum):
    GRADED = "graded"
    UNUSABLE = "unusable"
    NOT_GRADED = "not-graded"


@frozen
class SourceFile:
    name: str
    text: str


@frozen
class LineComment:
    id: str
    file: str
    line: int
    code: str  # the line as the marker saw it
    text: str
    author: str = ""


@frozen(kw_only=True)
class Lateness:
    """What the late policy made of a submission."""

    raw_score: float
    raw_extra: float = 0
    due: str  # ISO 8601, with the student's extension
    extended: bool = False
    handed_in: str | None = None  # in the course's zone
    unknown: bool = False  # the source gives no time, and nobody has
    minutes: int = 0
    grace_days: int = 0  # spent on it
    penalty: float = 0
    cut_off: bool = False
    told: str = ""  # how it was worked out, for the student


@frozen(kw_only=True)
class SubmissionResult:
    student: str
    status: Standing
    score: float | None  # without extra credit; None unless graded
    max_score: float
    extra: float = 0
    withheld: float = 0  # the points of untested core criteria; with any, the score is provisional
    criteria: tuple[CriterionResult, ...] = ()
    reason: str | None = None  # why it is not graded
    language: str | None = None
    graded_files: tuple[str, ...] = ()  # the source files that were run, the one with the program's start first
    build_error: str | None = None  # shown once, not under each criterion
    advice: tuple[str, ...] = ()  # beginners' slips that were spotted, explained
    notes: tuple[str, ...] = ()  # for the instructor: files left out, guessed turns, stale overrides
    override: str | None = None  # the instructor's comment, when the score is theirs
    stale_override: bool = False  # the submission has changed since one of its overrides was written
    origin: Origin = Origin()
    digest: str = ""  # of the submission's files
    sources: tuple[SourceFile, ...] = ()
    to_student: str = ""  # the comment on the score that is meant for the student
    author: str = ""  # of the score, when it was set by hand
    comments: tuple[LineComment, ...] = ()
    lateness: Lateness | None = None  # None when the exercise has no due date
    disputed: bool = False  # markers disagree about something that bears on it
    left_unscored: bool = False  # a marker has confirmed that it gets no score

    @property
    def unmarked(self) -> bool:
        """Its score waits for a manual criterion, and must not be exported."""
        return self.override is None and any(c.unmarked and not c.extra for c in self.criteria)


@frozen(kw_only=True)
class Column:
    """A criterion of the exercise, so that a class with nothing graded still has its columns."""

    id: str
    title: str
    max_points: float
    extra: bool = False
    hidden: bool = False
    manual: bool = False
    rubric: tuple[Item, ...] = ()

    def criterion(self, status: Status, points: float) -> CriterionResult:
        facts = {name: value for name, value in vars(self).items() if name != "rubric"}
        return CriterionResult(**facts, status=status, points=points)


@frozen(kw_only=True)
class ClassResult:
    format: int = RESULTS_FORMAT
    exercise: str
    title: str
    sandbox: str
    lang: Lang = "en"
    columns: tuple[Column, ...] = ()
    submissions: tuple[SubmissionResult, ...] = ()
