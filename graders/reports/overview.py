"""A class in figures and groups."""

import math
import re
import statistics
from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from graders.grading.reviews import is_open
from graders.model.result import ClassResult, Column, CriterionResult, FailureKind, Standing, SubmissionResult
from graders.model.text import Lang, Text, tr
from graders.readers.words import fold
from graders.reports import words
from graders.reports.feedback import checked, is_doubt, is_lost, is_overridden, lost_to_build

_MOST_BARS = 21
_GRADED = tr("graded: {value}")
_MEAN = tr("mean: {value}")
_MEDIAN = tr("median: {value}")
_FULL = tr("full marks: {value}")
_REVIEW = tr("to review: {value}")
_PROVISIONAL = tr("provisional: {value}")
_UNUSABLE = tr("nothing to grade: {value}")
_NOT_GRADED = tr("not graded: {value}")
_OVERRIDES = tr("overrides: {value}")
_STALE = tr("stale: {value}")
# Letters that have no accent to take off. grid.js folds the same ones.
_LETTERS = str.maketrans({"œ": "oe", "æ": "ae", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"})
_VARIOUS = tr("{title}: each in a way of their own")


class Figures(NamedTuple):
    """Students with no score are left out of the mean and the median."""

    graded: int
    out_of: float
    mean: float | None
    median: float | None
    full_marks: int
    to_review: int
    provisional: int
    unusable: int
    not_graded: int


class Rate(NamedTuple):
    column: Column
    counts: Counter[str]  # by look
    percent: int | None  # of students who earned it


class Bar(NamedTuple):
    low: int
    high: int  # the last whole score that it holds
    students: int


@dataclass
class Group:
    title: str
    example: CriterionResult | None = None  # the first member's, when a criterion is the cause
    known: bool = False  # the cause is known, not just the criterion
    members: list[int] = field(default_factory=list)  # places in ClassResult.submissions


def figures(results: ClassResult) -> Figures:
    everyone = results.submissions
    scores = [s.score for s in everyone if s.score is not None]
    return Figures(
        graded=len(scores),
        out_of=max((s.max_score for s in everyone), default=0),
        mean=statistics.fmean(scores) if scores else None,
        median=statistics.median(scores) if scores else None,
        full_marks=sum(s.score is not None and s.score >= s.max_score for s in everyone),
        to_review=sum(any(is_open(s, c) for c in s.criteria) for s in everyone),
        provisional=sum(bool(s.withheld) for s in everyone),
        unusable=sum(s.status is Standing.UNUSABLE for s in everyone),
        not_graded=sum(s.status is Standing.NOT_GRADED for s in everyone),
    )


def headline(results: ClassResult) -> list[str]:
    """The figures in words, less those that have nothing to say."""
    found = figures(results)
    values = {
        _GRADED: found.graded,
        _MEAN: found.mean,
        _MEDIAN: found.median,
        _FULL: found.full_marks or None,
        _REVIEW: found.to_review or None,
        _PROVISIONAL: found.provisional or None,
        _OVERRIDES: overrides(results)[0] or None,
        _STALE: overrides(results)[1] or None,
        _UNUSABLE: found.unusable or None,
        _NOT_GRADED: found.not_graded or None,
    }
    lang = results.lang
    return [text.pick(lang).format(value=words.number(n, lang)) for text, n in values.items() if n is not None]


def looks(results: ClassResult, submission: SubmissionResult) -> list[str]:
    """How the submission did in each column; empty where it has no verdict."""
    by_id = {criterion.id: words.look(criterion) for criterion in checked(submission)}
    return [by_id.get(column.id, "") for column in results.columns]


def is_late(submission: SubmissionResult) -> bool:
    """Whether the work is late by the course's policy or, where that cannot tell, by the LMS's own mark."""
    late = submission.lateness
    return late.minutes > 0 if late and not late.unknown else bool(submission.origin.late)


def tags(submission: SubmissionResult) -> list[tuple[str, Text]]:
    """What stands beside a score, each with its look."""
    found = {
        (words.UNTESTED, words.PROVISIONAL): bool(submission.withheld),
        (words.UNTESTED, words.UNMARKED): submission.unmarked,
        ("", words.OVERRIDDEN): is_overridden(submission),
        ("partial", words.STALE): submission.stale_override,
        ("failed", words.DISPUTED): submission.disputed,
    }
    if submission.unmarked:
        found[words.UNTESTED, words.PROVISIONAL] = any(
            c.untested and not (c.manual or c.extra) for c in submission.criteria
        )
    return [tag for tag, holds in found.items() if holds]


def overrides(results: ClassResult) -> tuple[int, int]:
    """How many students have one, and how many have one that is stale."""
    return sum(map(is_overridden, results.submissions)), sum(s.stale_override for s in results.submissions)


def in_order(results: ClassResult) -> list[int]:
    """The places of the students in alphabetical order, where É is with E."""
    return sorted(range(len(results.submissions)), key=lambda index: alphabetical(results.submissions[index].student))


def keywords(submission: SubmissionResult, lang: Lang) -> str:
    """What a search finds a student by, besides the name."""
    origin = submission.origin
    found = [origin.email, origin.lms_id, submission.language, words.LATE.pick(lang) if is_late(submission) else None]
    found += [tag.pick(lang) for _, tag in tags(submission)]
    if submission.score is None:
        found.append(words.score(submission, lang))
    if submission.build_error:
        found.append(words.DOES_NOT_BUILD.pick(lang))
    for c in checked(submission):
        if is_open(submission, c):
            found.append(words.LOOKS["review"].pick(lang))
        elif is_lost(c) and not c.extra:
            found += [c.id, c.mistake_title or (c.kind_of_failure.title if c.kind_of_failure else None)]
    return " ".join(filter(None, found))


def rates(results: ClassResult) -> list[Rate]:
    counts: dict[str, Counter[str]] = {column.id: Counter() for column in results.columns}
    for submission in results.submissions:
        for column, look in zip(results.columns, looks(results, submission), strict=True):
            if look and not (column.manual and look == words.UNTESTED):
                counts[column.id][look] += 1
    return [Rate(column, counts[column.id], _percent(counts[column.id])) for column in results.columns]


def distribution(results: ClassResult) -> list[Bar]:
    """A bar a point, or a bar for several when there would be too many. Scores are rounded down."""
    scores = [s.score for s in results.submissions if s.score is not None]
    top = math.floor(max([0, *scores, *(s.max_score for s in results.submissions)]))
    step = top // _MOST_BARS + 1
    counts = Counter(max(score, 0) // step for score in scores)
    return [Bar(low, min(low + step - 1, top), counts[low // step]) for low in range(0, top + 1, step)]


def mistakes(results: ClassResult) -> list[Group]:
    """Who lost core points for what, the commonest first.

    A student is under each of their known mistakes, and under the first failure that none of those explains, since
    later failures mostly follow from it. Those who share that failure with nobody are put together by criterion.
    """
    groups: dict[Hashable, Group] = {}
    first: dict[int, CriterionResult] = {}
    for index, submission in enumerate(results.submissions):
        if submission.build_error:
            _join(groups, "build", Group(words.DOES_NOT_BUILD.pick(results.lang), known=True), index)
        for c in checked(submission):
            if c.extra or c.manual or not is_lost(c) or lost_to_build(submission, c):
                continue
            if c.mistake:
                _join(groups, ("known", c.mistake), Group(c.mistake_title or c.mistake, c, known=True), index)
            else:
                first.setdefault(index, c)
    sharing = Counter(_kind(c).key for c in first.values())
    alone = Counter(c.id for c in first.values() if sharing[_kind(c).key] == 1)
    for index, c in first.items():
        kind = _kind(c)
        if sharing[kind.key] > 1 or alone[c.id] == 1:
            _join(groups, ("kind", kind.key), Group(kind.title, c), index)
        else:
            _join(groups, ("various", c.id), Group(_VARIOUS.format(title=c.title).pick(results.lang)), index)
    return _largest_first(groups)


def _kind(c: CriterionResult) -> FailureKind:
    """Results that were saved without the kind go by their message."""
    return c.kind_of_failure or FailureKind(f"{c.id} {c.message}", c.message.partition("\n")[0] or c.title)


def review_queue(results: ClassResult) -> list[Group]:
    """One group for each wording that the grader was unsure of."""
    groups: dict[Hashable, Group] = {}
    for index, submission in enumerate(results.submissions):
        for c in checked(submission):
            if is_doubt(c):
                _join(groups, (c.id, c.lines or c.message), Group(c.title, c), index)
    return _largest_first(groups)


def untested(results: ClassResult) -> list[Group]:
    """Who has points withheld, one group for each thing that blocked a test."""
    groups: dict[Hashable, Group] = {}
    for index, submission in enumerate(results.submissions):
        for c in checked(submission):
            if c.untested and is_open(submission, c):
                _join(groups, c.message, Group(c.message, c), index)
    return _largest_first(groups)


def unscored(results: ClassResult) -> list[Group]:
    """The students with no score, one group for each reason."""
    groups: dict[Hashable, Group] = {}
    for index, submission in enumerate(results.submissions):
        if submission.score is None:
            _join(groups, (submission.status, submission.reason), Group(submission.reason or ""), index)
    return _largest_first(groups)


@lru_cache(maxsize=8192)
def alphabetical(name: str) -> tuple[list[str], str]:
    """A key to sort names by. Numbers go by their value."""
    parts = re.split(r"(\d+)", fold(name).translate(_LETTERS))
    return [part.zfill(12) if part.isdigit() else part for part in parts], name


def _percent(counts: Counter[str]) -> int | None:
    if not counts:
        return None
    earned = counts["passed"] + counts["review"]
    return 100 if earned == counts.total() else min(round(100 * earned / counts.total()), 99)


def _join(groups: dict[Hashable, Group], key: Hashable, new: Group, student: int) -> None:
    members = groups.setdefault(key, new).members
    if members[-1:] != [student]:
        members.append(student)


def _largest_first(groups: dict[Hashable, Group]) -> list[Group]:
    return sorted(groups.values(), key=lambda group: -len(group.members))
