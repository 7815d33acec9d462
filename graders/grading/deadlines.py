"""Each student's deadline for an exercise: the course's, with their extension and their grace days."""

import contextlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from graders.grading import names
from graders.grading.codec import encode
from graders.grading.folder import ResultsFolder, folders_in
from graders.grading.lateness import Deadline
from graders.grading.people import same_people
from graders.grading.sheet import SPLIT_NUMBER, Entry, Sheet
from graders.grading.store import json_bytes, read_versioned, write_atomically
from graders.model.course import COURSE_FILE, EXTENSIONS_FILE, Course
from graders.model.errors import BadInput
from graders.model.submission import Origin
from graders.model.text import Text, tr
from graders.readers.dates import length, moment
from graders.spec.term import load_course

DEADLINES_FORMAT = 1

_NOBODY = tr("the student is missing.")
_NO_EXERCISE = tr("course.yaml has no exercise '{name}' with a due date. Those that have one are: {known}.")
_ONE_OF = tr("give either `until` or `days`.")
_UNTIL_ALL = tr("a date is for one exercise: name it.")
_BAD_DATE = tr("'{written}' is not a date that can be read in one way only. Write it like 2025-03-04 23:59.")
_BAD_DAYS = tr("'{written}' is not a number of days.")
_NOT_APPLIED = tr("not applied to {exercise}: {why}")
_UNCOUNTED = tr(
    "No results of {other} were found, so grace days that were spent on it may be missed. Grade it, or name its "
    "folder with `results:` in course.yaml."
)
_TWO_FOLDERS = tr(
    "Several folders hold results of {exercise}: {folders}. Name the one that counts with `results:` in course.yaml."
)
_DAMAGED = tr("Run `grade run` into that folder again.")


@dataclass(frozen=True)
class Arrival:
    """What the term's later exercises need to know of a submission."""

    student: str
    origin: Origin
    handed_in: str | None  # None when it has no score, and so spends no grace day


@dataclass(frozen=True)
class _Arrivals:
    arrivals: tuple[Arrival, ...]
    format: int = DEADLINES_FORMAT


@dataclass(frozen=True)
class _StudentDeadline:
    student: str
    deadline: Deadline


@dataclass(frozen=True)
class _SavedDeadlines:
    """The deadlines as last worked out, for a copy of the results folder that is away from its course."""

    deadlines: tuple[_StudentDeadline, ...]
    format: int = DEADLINES_FORMAT


@dataclass(frozen=True)
class _Extension:
    entry: Entry
    exercise: str | None  # None for every exercise
    until: datetime | None
    more: timedelta


def deadlines(
    folder: ResultsFolder, exercise: str, arrivals: Sequence[Arrival]
) -> tuple[dict[str, Deadline], list[Text]]:
    """Each student's deadline, and warnings. There are none when the exercise has no due date."""
    _save_if_changed(folder.arrivals, _Arrivals(tuple(arrivals)))
    home = folder.course()
    if home is None or (course := load_course(home)) is None:
        return _saved_deadlines(folder), []
    if exercise not in course.exercises or course.exercises[exercise].due is None:
        folder.deadlines.unlink(missing_ok=True)
        return {}, []
    extensions, students = read_extensions(home, course), {a.student: a.origin for a in arrivals}
    found, warnings = own_deadlines(course, exercise, students, extensions), []
    for extension in extensions:
        if extension.exercise in (None, exercise) and not names.student(extension.entry["student"], students):
            why = names.no_student(extension.entry["student"], students)
            warnings.append(_sheet(home).at(extension.entry, _NOT_APPLIED.format(exercise=exercise, why=why)))

    left = dict.fromkeys(students, course.grace_days)
    order, unseen = by_due_date(course), []
    for other in order[: order.index(exercise)] if course.grace_days else ():
        place = folder_of(other, course, home, folders_in(folder.path.resolve().parent))
        if place is None or (earlier := _arrivals(place)) is None:
            unseen.append(other)
            continue
        theirs = {name: arrival.origin for name, arrival in earlier.items()}
        their_deadlines = own_deadlines(course, other, theirs, extensions)
        for student, name in same_people(students, theirs).items():
            left[student] -= replace(their_deadlines[name], grace_left=left[student]).grace_used(
                earlier[name].handed_in
            )
    if unseen:  # in a marker's copy, the days that the whole term left are still known
        kept = {student: deadline.grace_left or 0 for student, deadline in _saved_deadlines(folder).items()}
        left = {student: min(days, kept.get(student, days)) for student, days in left.items()}
        warnings += (_UNCOUNTED.format(other=other) for other in unseen)
    found = {student: replace(deadline, grace_left=left[student]) for student, deadline in found.items()}
    _save_if_changed(folder.deadlines, _SavedDeadlines(tuple(_StudentDeadline(*pair) for pair in found.items())))
    return found, warnings


def lone_deadline(home: Path, exercise: str, student: str, origin: Origin) -> Deadline | None:
    """The deadline for an autograder, which sees one submission and nothing of the term's other exercises."""
    course = load_course(home)
    if course is None or exercise not in (order := by_due_date(course)):
        return None
    deadline = own_deadlines(course, exercise, {student: origin}, read_extensions(home, course))[student]
    return replace(deadline, grace_left=None if course.grace_days and exercise != order[0] else course.grace_days)


def watched(folder: ResultsFolder) -> list[Path]:
    """The files that `deadlines` reads, for a caller that keeps its answer until one of them changes."""
    home = folder.course()
    if home is None or not (home / COURSE_FILE).exists():
        return [folder.deadlines]
    course = load_course(home) or Course()
    named = [ResultsFolder(home / one.results) for one in course.exercises.values() if one.results]
    others = [
        other for other in (*folders_in(folder.path.resolve().parent), *named) if other.path != folder.path.resolve()
    ]
    return [home / COURSE_FILE, home / EXTENSIONS_FILE, *(other.arrivals for other in others)]


def by_due_date(course: Course) -> list[str]:
    """The exercises that have a due date, the earliest first."""
    dated = {name: _due(course, name) for name, assignment in course.exercises.items() if assignment.due}
    return sorted(dated, key=dated.__getitem__)


def folder_of(exercise: str, course: Course, home: Path, around: Sequence[ResultsFolder]) -> ResultsFolder | None:
    if (assignment := course.exercises.get(exercise)) and assignment.results:
        named = ResultsFolder(home / assignment.results)
        return named if named.exercise() == exercise else None
    found = [folder for folder in around if folder.exercise() == exercise]
    found = [folder for folder in found if folder.path.name == exercise] or found
    if found[1:]:
        raise BadInput(_TWO_FOLDERS.format(exercise=exercise, folders=", ".join(str(folder.path) for folder in found)))
    return found[0] if found else None


def own_deadlines(
    course: Course, exercise: str, students: Mapping[str, Origin], extensions: Sequence[_Extension]
) -> dict[str, Deadline]:
    """Each student's deadline before grace days. Of several extensions, the longest counts."""
    due = _due(course, exercise)
    usual = Deadline(course.zone or "UTC", due.isoformat(), course.exercises[exercise].late or course.late)
    latest: dict[str, datetime] = {}
    for extension in extensions:
        if extension.exercise in (None, exercise) and (student := names.student(extension.entry["student"], students)):
            latest[student] = max(latest.get(student, due), extension.until or due + extension.more)
    extended = {
        student: replace(usual, due=until.isoformat(), extended=True)
        for student, until in latest.items()
        if until > due
    }
    return dict.fromkeys(students, usual) | extended


def read_extensions(home: Path, course: Course) -> list[_Extension]:
    """BadInput lists every bad row."""
    found, problems, dated = [], [], by_due_date(course)
    for entry in _sheet(home).read():
        exercise = names.match(entry["exercise"], dated)
        until = moment(entry["until"], ZoneInfo(course.zone) if course.zone else UTC)
        more = length(entry["days"]) or length(f"{entry['days']} days")
        faults = {
            _NOBODY: not entry["student"],
            _NO_EXERCISE.format(name=entry["exercise"], known=", ".join(dated)): entry["exercise"] and not exercise,
            SPLIT_NUMBER.format(written=entry.split_number("days")): entry.split_number("days"),
            _ONE_OF: bool(entry["until"]) == bool(entry["days"]),
            _BAD_DATE.format(written=entry["until"]): entry["until"] and not until,
            _BAD_DAYS.format(written=entry["days"]): entry["days"] and more is None,
            _UNTIL_ALL: until and not exercise,
        }
        problems += [(entry, fault) for fault, holds in faults.items() if holds][:1]
        found.append(_Extension(entry, exercise, until, more or timedelta()))
    _sheet(home).refuse(problems)
    return found


def _sheet(home: Path) -> Sheet:
    return Sheet(home / EXTENSIONS_FILE, ("student", "exercise"), ("until", "days", "comment"))


def _due(course: Course, exercise: str) -> datetime:
    due = moment(course.exercises[exercise].due or "", ZoneInfo(course.zone or "UTC"))
    assert due  # load_course has read it
    return due


def _arrivals(folder: ResultsFolder) -> dict[str, Arrival] | None:
    with contextlib.suppress(BadInput):
        return {a.student: a for a in read_versioned(folder.arrivals, _Arrivals, DEADLINES_FORMAT).arrivals}
    return None


def _saved_deadlines(folder: ResultsFolder) -> dict[str, Deadline]:
    if not folder.deadlines.exists():
        return {}
    try:
        return {
            own.student: own.deadline
            for own in read_versioned(folder.deadlines, _SavedDeadlines, DEADLINES_FORMAT).deadlines
        }
    except BadInput as error:
        raise BadInput(error.text + _DAMAGED) from error


def _save_if_changed(path: Path, value: object) -> None:
    """Rewriting the same bytes would make those who watch the file read it again."""
    data = json_bytes(encode(value))
    if not path.is_file() or path.read_bytes() != data:
        write_atomically(path, data)
