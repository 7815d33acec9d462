"""Criteria that a person marks. Field names are spec keys, with `-` for `_`."""

from collections.abc import Mapping
from dataclasses import field

from graders.model.frozen import frozen
from graders.model.text import Text


@frozen(kw_only=True)
class RubricItem:
    text: Text
    """What the student is told. Plain text stands for an item with no deduction."""
    deduct: float = 0
    """The points that it costs. With none, it is a remark."""


@frozen(kw_only=True)
class ManualCriterion:
    title: Text | None = None
    """What the criterion asks, in a few words; by default its id."""
    points: float = 1
    """What it is worth."""
    extra: bool = False
    """Extra credit, never needed for full marks."""
    rubric: Mapping[str, RubricItem] = field(default_factory=dict)
    """The deductions and remarks that a marker picks from, by id."""
