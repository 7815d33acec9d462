"""course.yaml, read and checked."""

from datetime import UTC
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

from graders.model.course import COURSE_FILE, Assignment, Course, LatePolicy, Weighting
from graders.readers.dates import length, moment
from graders.readers.table import number
from graders.spec.problems import closest, quoted, suggest
from graders.spec.reader import Document


def load_course(home: Path) -> Course | None:
    """None when the folder has no course.yaml. BadInput lists every problem."""
    if not (home / COURSE_FILE).is_file():
        return None
    document = Document(home / COURSE_FILE, Course)
    _zone(document)
    _policies(document)
    _weights(document)
    return document.accepted()


def _zone(document: Document[Course]) -> None:
    zone = document.sound.get(("zone",), "UTC")
    try:
        ZoneInfo(zone)
    except (KeyError, ValueError, OSError):
        near = closest(zone, available_timezones())
        advice = f"did you mean {near!r}?" if near else "name it like Europe/Paris or America/New_York"
        document.report(("zone",), f"unknown time zone {quoted(zone)}", advice)
    for trail, assignment in document.each(Assignment):
        if assignment.due is None:
            if assignment.late:
                document.report(trail, "this late policy has no due date", "add 'due: 2025-03-04 23:59'")
        elif moment(assignment.due, UTC) is None:
            what = f"{quoted(assignment.due)} is not a date that can be read in one way only"
            document.report((*trail, "due"), what, "write it like 2025-03-04 23:59")
        elif ("zone",) not in document.positions:
            document.report((*trail, "due"), "a due date needs a time zone", "add 'zone: Europe/Paris' at the top")


def _policies(document: Document[Course]) -> None:
    for trail, policy in document.each(LatePolicy):
        amount = number(policy.penalty.removesuffix("%"))
        if amount is None or (policy.penalty.endswith("%") and amount > 100):
            advice = "write a share of the maximum, such as 10%, or points, such as 0.5"
            document.report((*trail, "penalty"), f"{quoted(policy.penalty)} is not a penalty", advice)
        if policy.cut_off is not None and length(policy.cut_off) is None:
            what = f"{quoted(policy.cut_off)} is not a length of time"
            document.report((*trail, "cut_off"), what, "write it like 3 days or 36 hours")


def _weights(document: Document[Course]) -> None:
    for trail, value in document.sound.items():
        if isinstance(value, int | float) and value < 0:
            document.report(trail, "this cannot be negative", "write 0 or more")
    groups = document.names_under("groups")
    if groups and document.sound.get(("drop_lowest",)):
        document.report(("drop_lowest",), "with groups, each has its own 'drop-lowest'", "move it into a group")
    for trail, assignment in document.each(Assignment):
        if assignment.group is None and groups:
            document.report(trail, "this exercise is in no group", f"add 'group:' with one of: {', '.join(groups)}")
        elif assignment.group is not None and assignment.group not in groups:
            advice = suggest(assignment.group, groups, "list it under 'groups'")
            document.report((*trail, "group"), f"no group is named {quoted(assignment.group)}", advice)


def weightings(course: Course) -> dict[str | None, Weighting]:
    """Each group's weighting, by name. With no groups, the whole term is one."""
    named: dict[str | None, Weighting] = dict(course.groups.items())
    return named or {None: Weighting(drop_lowest=course.drop_lowest)}
