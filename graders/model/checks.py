"""The ways in which a criterion is checked. Field names are spec keys, with `-` for `_`.

The docstring under each field is its description in the JSON Schema.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from graders.model.session import Place, Signature

Comparison = Literal[
    "loose", "exact", "pattern", "numbers", "words", "mask", "letters",
    "remark", "outcome", "no-win", "ending",
]  # fmt: skip
# These read nothing from one session alone.
NEED_TWINS = ("letters", "remark", "outcome", "no-win")

# An argument as the spec spells it; the function's signature gives it a type.
Written: TypeAlias = "str | tuple[Written, ...]"


@dataclass(frozen=True)
class Script:
    """A session as a spec writes it."""

    type: tuple[str, ...] = ()
    """The lines to type, exactly as written."""
    twin: tuple[str, ...] | None = None
    """The lines of a second session, which differs in the fact under test alone."""
    spare: tuple[str, ...] = ()
    """Typed in place of the line `...`, as many of them as the program takes."""
    probes: tuple[str, ...] = ()
    """Lines that would change something if the program were still playing after the last line."""
    arguments: tuple[str, ...] = ()
    """The arguments of the exercise's entry function, or else the command line."""
    files: Mapping[str, str] = field(default_factory=dict)
    """Files to put in the working folder: name and text."""
    end_input: bool = False
    """After the last line, the program meets end of input."""
    final_newline: bool = True
    """With `end-input`: false if the last line ends without a line break."""
    where: str | None = None
    """Play this on a seed for which the discovered value of this name is not empty."""
    ask: bool = False
    """The handout may not cover this input: what goes wrong here alone goes to review. For facts only."""
    draws: tuple[str | Place, ...] = ()
    """What is drawn: for each random call of the reference, the value that it returns or that value's place."""


@dataclass(frozen=True)
class Pick:
    """One generated line. A plain string stands for `choice` of that string alone."""

    between: tuple[int, int] | None = None
    """A whole number from the first to the second."""
    decimal: tuple[float, float] | None = None
    """A number with decimals, from the first to the second."""
    places: int = 2
    """For `decimal`: how many digits follow the point."""
    letters: tuple[int, int] | None = None
    """A lower-case word with this many letters, at least and at most."""
    choice: tuple[str, ...] = ()
    """One of these."""
    per_line: tuple[int, int] | None = None
    """How many stand on the line with spaces between, at least and at most."""
    times: tuple[int, int] = (1, 1)
    """How many such lines, at least and at most."""


@dataclass(frozen=True)
class Generate:
    """Seeded cases on top of the written ones, the same for the whole class."""

    count: int = 10
    """How many cases. The first are edge cases, unless `python` makes them."""
    type: tuple[Pick, ...] = ()
    """The lines to type."""
    python: str | None = None
    """A function of rules.py that makes one case from a Draw."""


@dataclass(frozen=True, kw_only=True)
class Conditional:
    when: str | None = None
    """Run this check only if that criterion is earned."""
    unless: str | None = None
    """Run this check only if that criterion is lost."""


@dataclass(frozen=True, kw_only=True)
class DialogueCheck(Conditional):
    sessions: tuple[Script, ...] = ()
    """Written sessions. A plain list of lines stands for `type`."""
    generate: Generate | None = None
    """Generated sessions."""
    compare: Comparison = "loose"
    """What must agree with the reference."""
    turns: Literal["all", "replies", "last", "whole"] = "all"
    """Which turns count: all, those after a typed line, the one after the last line, or the whole output as one."""
    skip: int = 0
    """Leave out the turns before this many lines have been typed."""
    tolerance: float = 0
    """How far a number may be from the reference's."""
    pattern: str | None = None
    """For `pattern`: a regular expression whose matches must be the reference's."""
    words: tuple[str, ...] = ()
    """For `words`: each must show wherever the reference shows it."""
    any_order: bool = False
    """For `numbers`: they may come in any order."""
    exit_code: bool = False
    """The exit code must be the reference's."""


@dataclass(frozen=True, kw_only=True)
class FunctionCheck(Conditional):
    function: Signature
    """The function, such as `count(words: str[], letter: char) -> int`."""
    cases: tuple[tuple[Written, ...], ...] = ()
    """The arguments of each written call."""
    generate: Generate | None = None
    """Generated calls; without `python`, the arguments follow from their types."""
    ignore: tuple[Literal["case", "spaces", "arguments"], ...] = ()
    """What is free: the case or the spaces of strings, or what the function does to its arguments."""
    tolerance: float = 0
    """How far a number may be from the reference's."""


@dataclass(frozen=True, kw_only=True)
class DrawsCheck(Conditional):
    draws: str
    """What the program draws: the reference's `range`, the session's `mask` or `output`, or a discovered value."""
    at_least: int = 2
    """How many different ones there must be."""
    type: tuple[str, ...] = ()
    """For `range`, `mask` and `output`: the lines to type into the program's own main."""


@dataclass(frozen=True, kw_only=True)
class PythonCheck(Conditional):
    python: str
    """A function of rules.py that judges a Trial."""
