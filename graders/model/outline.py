"""What a program's source holds, in the same terms for every language."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from graders.model.frozen import frozen
from graders.model.linting import LintCheck, LintRun

Kind = Literal[
    "class",  # its facts run when it is made
    "method",  # its facts run when it is called
    "loop",  # named `for` or `while`; its facts run on each pass
    "construct",  # named as in source_rules.Construct
    "call",  # named with its receiver, such as `Arrays.sort`
    "mention",  # a method or class of the program's that may run without a call in sight
    "type",
    "read",  # takes input
    "match",  # tests one variable against another
]


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Fact:
    kind: Kind
    name: str
    file: str
    line: int
    parent: "Fact | None" = None  # the nearest class, method or loop around it
    arity: int = 0  # of a method or a call
    implicit: bool = False  # a method that the language calls by itself, such as a constructor
    idle: bool = False  # a loop that only repeats or counts, whatever the program's data
    fingerprint: Callable[[], str] | None = None  # of a method; few rules need it, so it is made on demand


@frozen
class Outline:
    language: str
    facts: tuple[Fact, ...] = ()
    readable: bool = True  # False for a language whose syntax is unknown
    too_large: bool = False  # and so not read at all
    starter: "Outline | None" = None  # of the code that was handed out in this language
    lint: Callable[[LintCheck], LintRun] | None = None  # without one, the style is taken to be good

    def methods(self, name: str) -> list[Fact]:
        return [fact for fact in self.facts if fact.kind == "method" and fact.name == name]
