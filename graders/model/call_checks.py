"""The checks on calls and on written files. As in checks.py, field names are spec keys."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from typing import Literal

from graders.model.calls import outer_names, parse
from graders.model.checks import Conditional, FunctionCheck, Generate, Script
from graders.model.frozen import frozen

Likeness = Literal["exact", "lines", "loose", "csv", "free"]


@frozen(kw_only=True)
class CallsCheck(Conditional):
    calls: tuple[str, ...]
    """The cases: calls in Python's notation, one on each line or separated by `;`. `any.` makes random values."""
    generate: Generate | None = None
    """How many cases are made from each one that has an `any.`, or a function of rules.py that makes a case."""
    returned: Likeness = "exact"
    """How text that a step returns must agree with the reference's."""
    printed: Likeness | None = None
    """How text that a step prints must agree. By default `lines`, or `free` if the spec has `wording: free`."""
    words: tuple[str, ...] = ()
    """For `free`: words that must show wherever the reference shows them."""
    tolerance: float = 0
    """How far a number may be from the reference's."""
    files: Mapping[str, str] = field(default_factory=dict)
    """Files to put in the working folder: name and text."""


@frozen(kw_only=True)
class FilesCheck(Conditional):
    writes: tuple[str, ...]
    """The files that must be as the reference leaves them. A pattern such as `*.csv` means those that it writes."""
    sessions: tuple[Script, ...] = ()
    """Written sessions. A plain list of lines stands for `type`."""
    generate: Generate | None = None
    """Generated sessions."""
    compare: Likeness = "lines"
    """How a file's text must agree with the reference's."""
    words: tuple[str, ...] = ()
    """For `free`: words that must show wherever the reference shows them."""
    tolerance: float = 0
    """How far a number may be from the reference's."""


def called_names(checks: Iterable[object]) -> list[str]:
    """The functions and classes that these checks call by name."""
    names = []
    for check in checks:
        if isinstance(check, FunctionCheck):
            names.append(check.function.name)
        elif isinstance(check, CallsCheck):
            names += (name for case in check.calls for name in outer_names(parse(case)))
    return list(dict.fromkeys(names))
