"""Facts: what matters in the reference's output, which the judge finds in each program's, whatever its wording.

Field names are spec keys, with `-` for `_`. A template is a line of the reference, or a part of one, in which `{}`
stands for a number or a list of them, `{text}` for any text, and `...` for anything that does not matter.
"""

from collections.abc import Mapping
from dataclasses import field

from graders.model.checks import Conditional
from graders.model.frozen import frozen


@frozen(kw_only=True)
class Fact(Conditional):
    absent: tuple[str, ...] = ()
    """Words that the program must not print in the same turn as this fact."""
    ask: bool = False
    """The handout may not demand this: a program that leaves it out goes to review. A wrong one still fails."""
    file: str | None = None
    """Look for the fact in this file once each session has ended, not on the screen."""


@frozen(kw_only=True)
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
    """The program must not give the value when the reference does not, as after a refused entry."""
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Other texts that are as good as one of the reference's, such as `{odd: [uneven]}`."""


@frozen(kw_only=True)
class ChoiceFact(Fact):
    messages: tuple[tuple[str, ...], ...]
    """The reference's messages. A program needs a different one for each, but one may serve for an inner list."""
    synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Other words for a word of those messages, such as `{obese: [obesity]}`."""


@frozen(kw_only=True)
class TableFact(Fact):
    table: str
    """The reference's rows, such as `{}` for lines of numbers alone. Headings and borders are free."""


@frozen(kw_only=True)
class GridFact(Fact):
    grid: tuple[str, ...]
    """The marks that the cells of a board can hold, such as `[X, O]`. Lines and empty cells are free."""


@frozen(kw_only=True)
class DrawingFact(Fact):
    drawing: str
    """The characters that a drawing is made of, such as `*`. Its lines must be exact, but for spaces at their ends."""


@frozen(kw_only=True)
class FlowFact(Fact):
    flow: bool
    """The program reads, goes on and ends where the reference does, and does not crash."""


AnyFact = ValueFact | ChoiceFact | TableFact | GridFact | DrawingFact | FlowFact
