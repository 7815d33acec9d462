"""Rules on a program's source. Field names are spec keys, with `-` for `_`."""

from dataclasses import dataclass

from graders.model.checks import Conditional


@dataclass(frozen=True)
class SourceRule:
    nested: tuple[str, ...] = ()
    """Loops that run one inside the other, outermost first, also through helpers: for, while or loop."""


@dataclass(frozen=True, kw_only=True)
class SourceCheck(Conditional):
    source: SourceRule
    """What the source must and must not hold."""
