"""The ways in which a criterion is checked. Field names are spec keys, with `-` for `_`.

The docstring under each field is its description in the JSON Schema.
"""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal, TypeAlias

from graders.model.frozen import frozen
from graders.model.session import Place, Signature

Comparison = Literal[
    "loose", "exact", "pattern", "numbers", "words", "mask", "letters",
    "remark", "outcome", "no-win", "ending",
]  # fmt: skip
# These read nothing from one session alone.
NEED_TWINS = ("letters", "remark", "outcome", "no-win")

# An argument as the spec spells it; the function's signature gives it a type.
Written: TypeAlias = "str | tuple[Written, ...]"


@frozen
class Script:
    """A session as a spec writes it."""

    type: tuple[str, ...] = ()
    """The lines to type, exactly as written."""
    twin: tuple[str, ...] | None = None
    """The lines of a second session that differs in one respect, so that the two answers can be compared."""
    spare: tuple[str, ...] = ()
    """Filler lines for the `...` in `type` and `twin`. List more than enough: each program gets as many as it needs."""
    probes: tuple[str, ...] = ()
    """Each is tried as one more line. If they all get the same reply, the program counts as finished."""
    arguments: tuple[str, ...] = ()
    """The arguments of the exercise's entry function, or else the command line."""
    files: Mapping[str, str] = field(default_factory=dict)
    """Files to put in the working folder: name and text."""
    end_input: bool = False
    """After the last line the input ends, as when Ctrl-D is pressed."""
    final_newline: bool = True
    """With `end-input`: false if the last line ends without a line break."""
    where: str | None = None
    """A name that `discover` returns. The session is played on a seed for which its value is not empty."""
    ask: bool = False
    """For facts: the handout may not cover this input, so a program that goes wrong only here goes to review."""
    draws: tuple[str | Place, ...] = ()
    """What each random call of the reference returns, in order: a value, or a place such as `{place: 4, of: 6}`."""


@frozen
class Pick:
    """One generated line. A plain string stands for `choice` of that string alone."""

    between: tuple[int, int] | None = None
    """A whole number between these two, both included."""
    decimal: tuple[float, float] | None = None
    """A number with decimals, between these two."""
    places: int = 2
    """For `decimal`: how many digits follow the point."""
    letters: tuple[int, int] | None = None
    """A lower-case word. Give the least and the most letters."""
    choice: tuple[str, ...] = ()
    """One of these."""
    per_line: tuple[int, int] | None = None
    """Puts several values on the line, with spaces between. Give the least and the most."""
    times: tuple[int, int] = (1, 1)
    """Makes several such lines. Give the least and the most."""


@frozen
class Generate:
    """Seeded cases on top of the written ones, the same for the whole class."""

    count: int = 10
    """How many cases. The first are edge cases, unless `python` makes them."""
    type: tuple[Pick, ...] = ()
    """The lines to type."""
    python: str | None = None
    """A function of rules.py that makes one case from a Draw."""


@frozen(kw_only=True)
class Conditional:
    when: str | None = None
    """Run this check only if that criterion is earned."""
    unless: str | None = None
    """Run this check only if that criterion is lost."""


@frozen(kw_only=True)
class DialogueCheck(Conditional):
    sessions: tuple[Script, ...] = ()
    """Written sessions. A plain list of lines stands for `type`."""
    generate: Generate | None = None
    """Generated sessions."""
    compare: Comparison = "loose"
    """What must agree with the reference."""
    turns: Literal["all", "replies", "last", "whole"] = "all"
    """What is compared: `all` turns, the `replies` to typed lines, the `last` turn, or the `whole` output as one."""
    skip: int = 0
    """Compare nothing until this many lines have been typed."""
    tolerance: float = 0
    """How far a number may be from the reference's."""
    pattern: str | None = None
    """For `pattern`: a regular expression whose matches must be the reference's."""
    words: tuple[str, ...] = ()
    """For `compare: words`: words that the program must print wherever the reference does."""
    any_order: bool = False
    """For `numbers`: they may come in any order."""
    exit_code: bool = False
    """The exit code must be the reference's."""


@frozen(kw_only=True)
class FunctionCheck(Conditional):
    function: Signature
    """The function, such as `count(words: str[], letter: char) -> int`."""
    cases: tuple[tuple[Written, ...], ...] = ()
    """The arguments of each written call."""
    generate: Generate | None = None
    """Generated calls; without `python`, the arguments follow from their types."""
    ignore: tuple[Literal["case", "spaces", "arguments"], ...] = ()
    """What does not matter: the `case` or the `spaces` of strings, or changes to the `arguments`."""
    tolerance: float = 0
    """How far a number may be from the reference's."""


@frozen(kw_only=True)
class DrawsCheck(Conditional):
    draws: str
    """`range` demands the reference's random range. `output`, `mask` or a discovered name must vary between runs."""
    at_least: int = 2
    """How many different values the program must be able to draw."""
    type: tuple[str, ...] = ()
    """For `range`, `mask` and `output`: the lines that get the program to draw and to show the result."""


@frozen(kw_only=True)
class PythonCheck(Conditional):
    python: str
    """A function of rules.py that is given a Trial, and returns a Finding or None for a pass."""
