"""Facts: what matters in the reference's output, which the judge finds in each program's, whatever its wording.

Field names are spec keys, with `-` for `_`. A template is a line of the reference, or a part of one, in which `{}`
stands for a number or a list of them, `{text}` for any text, and `...` for anything that does not matter.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from graders.model.checks import Conditional


@dataclass(frozen=True, kw_only=True)
class Fact(Conditional):
    absent: tuple[str, ...] = ()
    """Words that a program must not say in the turns in which this fact shows."""
    ask: bool = False
    """The handout may not demand this: a program that leaves it out goes to review. A wrong one still fails."""
    file: str | None = None
    """The fact stands in this file, as each session leaves it, and not on the screen."""


@dataclass(frozen=True, kw_only=True)
class ValueFact(Fact):
    value: tuple[str, ...]
    """The reference's lines that give the value, such as `Balance: {}`. Several values in one turn are a list."""
    none: tuple[str, ...] = ()
    """The reference's lines that say that the value is 0, or that the list is empty."""
    decimals: tuple[int, int] | None = None
    """How many decimals a number must show: one count, or the least and the most."""
    tolerance: float = 0
    """How far a number may be from the reference's, besides rounding."""
    any_order: bool = False
    """A list may be in any order."""
    exact_case: bool = False
    """Upper and lower case count in a text."""
    only: bool = False
    """The value must not be given in a turn in which the reference does not give it."""
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a text of the reference, others that may stand for it."""


@dataclass(frozen=True, kw_only=True)
class ChoiceFact(Fact):
    messages: tuple[tuple[str, ...], ...]
    """The reference's messages. Those in one inner list may be worded alike; those listed apart must differ."""
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """For a word of those messages, others that mean the same."""


@dataclass(frozen=True, kw_only=True)
class TableFact(Fact):
    table: str
    """The reference's rows, such as `{}` for lines of numbers alone. Headings and borders are free."""


@dataclass(frozen=True, kw_only=True)
class GridFact(Fact):
    grid: tuple[str, ...]
    """The marks that the cells of a board can hold, such as `[X, O]`. Lines and empty cells are free."""


@dataclass(frozen=True, kw_only=True)
class DrawingFact(Fact):
    drawing: str
    """The characters that a drawing is made of, such as `*`. Its lines must be exact, but for spaces at their ends."""


@dataclass(frozen=True, kw_only=True)
class FlowFact(Fact):
    flow: bool
    """The program reads, goes on and ends where the reference does, and does not crash."""


AnyFact = ValueFact | ChoiceFact | TableFact | GridFact | DrawingFact | FlowFact
