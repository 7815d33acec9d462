"""A course's term, as loaded from course.yaml. Field names are its keys, with `-` for `_`."""

from collections.abc import Mapping
from dataclasses import field
from typing import Literal

from graders.model.frozen import frozen

COURSE_FILE = "course.yaml"
EXTENSIONS_FILE = "extensions.csv"
COURSE_FORMAT = 1


@frozen(kw_only=True)
class LatePolicy:
    penalty: str = "0"
    """What each started day or hour costs: a share of the exercise's maximum, such as `10%`, or points."""
    per: Literal["day", "hour"] = "day"
    """The unit of the penalty."""
    cut_off: str | None = None
    """Work that is later than this, such as `3 days` or `36 hours`, earns nothing."""


@frozen(kw_only=True)
class Assignment:
    due: str | None = None
    """Such as `2025-03-04 23:59`, in the course's zone. With none, nothing is late."""
    late: LatePolicy | None = None
    """In place of the course's policy."""
    weight: float = 1
    """Its weight within its group, or within the term when there are no groups."""
    group: str | None = None
    """One of `groups`."""
    results: str | None = None
    """Its results folder, from the course's. By default it is looked for beside the others."""


@frozen(kw_only=True)
class Weighting:
    weight: float = 1
    """The group's weight in the term."""
    drop_lowest: int = 0
    """How many of each student's lowest scores in the group do not count."""


@frozen(kw_only=True)
class Course:
    """The whole of course.yaml."""

    format: int = COURSE_FORMAT
    """The version of this file's format."""
    zone: str | None = None
    """The time zone of the due dates, and of hand-in times that name none, such as `Europe/Paris`."""
    late: LatePolicy = LatePolicy()
    """What late work costs."""
    grace_days: int = 0
    """Late days that cost nothing, for each student over the whole term."""
    drop_lowest: int = 0
    """When there are no groups: how many of each student's lowest scores do not count."""
    groups: Mapping[str, Weighting] = field(default_factory=dict)
    """Kinds of work, such as labs and projects, by name."""
    exercises: Mapping[str, Assignment] = field(default_factory=dict)
    """The term's exercises, by id."""
