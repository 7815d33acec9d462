"""Rules on a program's source. Field names are spec keys, with `-` for `_`."""

from typing import Literal

from graders.model.checks import Conditional
from graders.model.frozen import frozen

Loop = Literal["for", "while", "loop"]
Construct = Literal[
    "for", "while", "loop", "do-while", "for-each", "comprehension", "if", "switch", "break", "continue",
    "goto", "try", "lambda", "class", "array", "global", "recursion",
]  # fmt: skip


@frozen
class Uses:
    constructs: tuple[Construct, ...] = ()
    """Parts of the language."""
    calls: tuple[str, ...] = ()
    """Functions, by the end of their dotted name: `sort` or `Arrays.sort`."""
    types: tuple[str, ...] = ()
    """Types, such as `ArrayList` or `dict`."""


@frozen
class Unchanged:
    methods: tuple[str, ...]
    """The methods that must be the starter's, comments and layout aside."""
    accept: tuple[str, ...] = ()
    """Other editions of them that are right too, as `grade fingerprint` prints them."""


@frozen
class SourceRule:
    nested: tuple[Loop, ...] = ()
    """Loops that run one inside the other, outermost first, also through helpers: for, while or loop."""
    outer_reads: bool = False
    """The outermost of the nested loops reads input."""
    inner_searches: bool = False
    """The innermost of the nested loops looks for a match; one that only prints or pauses does not count."""
    require: Uses = Uses()
    """Each of these must be used by code that can run."""
    forbid: Uses = Uses()
    """None of these may be used."""
    within: str | None = None
    """Apply `nested`, `require` and `forbid` to this method and what it calls, not to the whole program."""
    methods: tuple[str, ...] = ()
    """Methods or functions that must be defined."""
    unchanged: Unchanged | None = None
    """Methods that must stay as handed out."""
    languages: tuple[str, ...] = ()
    """Apply the rule to these languages only. Programs in the others earn it."""


@frozen(kw_only=True)
class SourceCheck(Conditional):
    source: SourceRule
    """What the source must and must not hold."""
