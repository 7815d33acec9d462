"""One run of a program: what it is given, and what it did."""

from collections.abc import Sequence
from enum import StrEnum
from typing import TYPE_CHECKING, Protocol, TypeAlias

from graders.model.frozen import frozen
from graders.model.text import Text

if TYPE_CHECKING:
    from graders.model.suites import Suite, SuiteRun

# Arrays and lists are tuples, and a char is a string of one.
Value: TypeAlias = "bool | int | float | str | tuple[Value, ...] | None"


@frozen
class Parameter:
    """`type` is int, float, bool, str or char, with `[]` for each dimension of an array.

    The type `input` stands for Java's Scanner. It takes no value, and other languages leave it out.
    """

    name: str
    type: str


@frozen
class Signature:
    name: str
    parameters: tuple[Parameter, ...] = ()
    returns: str = "void"

    @property
    def valued(self) -> tuple[Parameter, ...]:
        return tuple(p for p in self.parameters if p.type != "input")


@frozen
class Call:
    signature: Signature
    arguments: tuple[Value, ...] = ()  # one for each of signature.valued


# How many places a fraction has (`random()`, `Math.random()`), and a number with no bound (`rand()`, `nextInt()`).
FRACTION = 2**53
BARE = 2**31
# Later random calls of a run are neither served nor logged.
MOST_DRAWS = 256


@frozen
class Place:
    """A draw by its place: `{place: 4, of: 6}` is the fourth of six possible values."""

    place: int
    """Which value is drawn, counting from 1."""
    of: int
    """How many values there are."""


@frozen
class Drawn:
    """One random call of a run. A shuffle or a sample is one for each item, among the items that are left."""

    place: int  # from 1
    of: int  # how many values there were to choose from, or FRACTION or BARE
    value: str  # empty when it has no short text
    turn: int  # how many lines had been typed

    @property
    def at(self) -> Place:
        return Place(self.place, self.of)


@frozen
class Session:
    lines: tuple[str, ...] = ()
    arguments: tuple[str, ...] = ()  # the command line
    entry: Call | None = None  # start here, not at main
    files: tuple[tuple[str, str], ...] = ()  # name and text, put in the working folder
    end_input: bool = False  # a read past the last line meets end of input; otherwise it ends the session
    seed: int = 0  # decides chance and the clock
    set_order: int = 0  # decides the order of sets; a new value may cost a new host
    draws: tuple[Place, ...] = ()  # what the first random calls take; the seed decides the rest
    calls: str = ""  # steps to take in place of main, as model.calls reads them
    final_newline: bool = True  # False: with end_input, the last line has no line feed


class Ending(StrEnum):
    EXITED = "exited"  # by itself, with any exit code
    WAITING = "waiting"  # asked for a line after the last one
    CRASHED = "crashed"  # an uncaught exception or a fatal signal
    MISSING = "missing"  # no such function or main, or one declared differently
    NEEDS_TERMINAL = "needs-terminal"  # cannot be run over pipes, which is no fault of the program
    COMPUTING = "computing"  # the CPU limit
    STALLED = "stalled"  # the wall-clock limit
    PRINTING = "printing"  # the output limit
    MEMORY = "memory"
    FILES = "files"
    PROCESSES = "processes"

    @property
    def is_limit(self) -> bool:
        return self.value in ("computing", "stalled", "printing", "memory", "files", "processes")


@frozen
class Fault:
    """Why a run was cut short. `text` is a whole sentence that names the limit, or the error and its place."""

    text: Text
    error: str = ""  # the exception's or signal's short name
    file: str = ""  # the student's own, relative to the submission
    line: int | None = None
    said: str = ""  # the exception's name and message, while its cause is unknown


@frozen
class Absent:
    """What a step needs and the program lacks."""

    kind: str  # function, class, constructor, method or field
    name: str
    owner: str  # the class of a member
    found: str  # how a namesake is declared, or empty


@frozen
class Answer:
    """What came of one step of a session's calls."""

    value: Value = None  # a term of model.calls
    printed: str = ""  # on standard output
    raised: tuple[str, ...] = ()  # the exception's class, then those that it inherits from
    fault: Fault | None = None  # that exception, told as a crash
    absent: Absent | None = None


@frozen
class WrittenFile:
    name: str  # relative to the working folder, with / between folders
    text: str | None  # None for one that was there and is gone
    cut: bool = False  # it is longer than the limit on output


@frozen
class Transcript:
    """`turns[n]` is all that was printed once n lines had been typed, so there is one more turn than lines.

    Turns end their lines with LF, keep colour codes, and hold no echo of what was typed.
    """

    typed: tuple[str, ...]
    turns: tuple[str, ...]  # standard output and error, as a terminal shows them
    stdout: tuple[str, ...]  # the same turns without standard error
    ending: Ending
    exit_code: int | None = None
    fault: Fault | None = None  # set unless the ending is EXITED or WAITING
    used_chance: bool = True  # False only when the seed is known to have played no part
    may_use_set_order: bool = False  # another set_order might give another run
    guessed: bool = False  # a quiet period decided when the program was reading
    not_run: bool = False  # given up on after earlier sessions hit this limit, so it is evidence of nothing
    drawn: tuple[Drawn, ...] = ()
    answers: tuple[Answer, ...] = ()  # one for each step of the session's calls that came to an end
    written: tuple[WrittenFile, ...] = ()  # the files that are not as the session found them

    @property
    def is_idle(self) -> bool:
        """It ended by itself, and had read, printed and written nothing."""
        return self.ending is Ending.EXITED and not (self.typed or self.turns[0].strip() or self.written)


@frozen
class Reply:
    """What came of one call. `ending` is EXITED when the function returned, WAITING when it tried to read."""

    ending: Ending
    value: Value = None
    arguments: tuple[Value, ...] = ()  # as the function left them
    printed: str = ""
    fault: Fault | None = None
    not_run: bool = False  # as in Transcript


class Player(Protocol):
    """A student's program, the reference, a known mistake or a recording."""

    def play(self, session: Session) -> Transcript: ...

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        """One reply for each call. Once one hits a limit, later calls of that function are `not_run`."""
        ...

    def run_tests(self, suite: "Suite") -> "SuiteRun": ...


class NotRecorded(Exception):
    """A recording was asked for a session or a call that it does not hold."""
