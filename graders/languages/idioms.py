"""How a language with braces says things, for `grade verify` to make variants of a reference in it."""

from collections.abc import Mapping
from dataclasses import field

from graders.model.frozen import frozen

# A regular expression for the whole of an expression, and what takes its place.
Rewrites = Mapping[str, str]


@frozen(kw_only=True)
class Idioms:
    """`prints`, `writes` and `chores` are regular expressions for what stands before a call's arguments."""

    prints: str
    writes: str  # may write to a file, in a program that `opens` one
    opens: str  # a regular expression for source that opens a file for writing
    chores: str  # calls that a program can do without
    true: str  # conditions that the compiler takes anywhere
    false: str
    trap: str  # a statement that ends the run visibly, and that other statements may follow
    numbers: tuple[str, ...]  # the node types of literals
    left_alone: tuple[str, ...]  # node types in which nothing is changed
    guard: str = "(?!)"  # a regular expression for a statement that only gives up on unreadable input
    slips: Rewrites = field(default_factory=dict)
    other_order: Rewrites = field(default_factory=dict)  # give an unordered collection another order
