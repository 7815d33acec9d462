"""What late work costs, and the words that tell a student how it was worked out."""

import math
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from graders.grading.marks import tidy
from graders.model.course import LatePolicy
from graders.model.result import Lateness, SubmissionResult
from graders.model.text import Lang, Text, tr
from graders.readers.dates import length, moment
from graders.readers.table import number

ON_TIME = "on time"  # in place of a time, when a marker has said so

_DAY, _HOUR = timedelta(days=1), timedelta(hours=1)
_TIMES = tr("Due {due}{extended}; handed in {handed_in} ({zone}).")
_EXTENDED = tr(", with your extension")
_LATE_BY = tr("That is {delay} late.")
_IN_TIME = tr("That is on time.")
_GRACE = tr("Grace days used: {used}; left for the term: {left}.")
_STARTED = {
    "day": tr("Each started day costs {rate}: {units} × {each} = {cost}."),
    "hour": tr("Each started hour costs {rate}: {units} × {each} = {cost}."),
}
_OF_MAXIMUM = tr("{share}% of {maximum}")
_FREE = tr("There is no penalty.")
_CUT_OFF = tr("Work that is more than {limit} late earns nothing.")
_SUM = tr("Score before the penalty: {raw}. After it: {final}.")
_BY_HAND = tr("The score was set by hand, so no penalty is taken from it.")
_ONLY_A_MARK = tr("The work is marked as late, but its time is not known. No penalty has been worked out yet.")
_NO_TIME = tr("The time at which the work was handed in is not known, so no penalty has been worked out.")
_GRACE_UNKNOWN = tr("Your grace days are not known here, so your instructor will work out any penalty.")


@dataclass(frozen=True)
class Deadline:
    """One student's due date and late policy for one exercise."""

    zone: str
    due: str  # ISO 8601
    policy: LatePolicy
    extended: bool = False
    grace_left: int | None = 0  # None where the rest of the term cannot be seen

    def local(self, time: str) -> datetime | None:
        zone = ZoneInfo(self.zone)
        read = moment(time, zone)
        return read and read.astimezone(zone)

    def delay(self, handed_in: str | None) -> timedelta | None:
        """How late the work is, in whole minutes: 23:59 lasts until midnight, and most sources give no seconds."""
        times = [self.local(time) for time in (handed_in or "", self.due)]
        if times[0] is None or times[1] is None:
            return None
        # In UTC, or an hour that the clocks skipped would count.
        at, due = (time.astimezone(UTC).replace(second=0) for time in (times[0], times[1]))
        return max(at - due, timedelta())

    def is_cut_off(self, delay: timedelta) -> bool:
        limit = length(self.policy.cut_off or "")
        return limit is not None and delay > limit

    def grace_used(self, handed_in: str | None) -> int:
        """The grace days that this work spends. None are spent on work that they cannot help."""
        delay = self.delay(handed_in)
        if not delay or self.is_cut_off(delay) or not number(self.policy.penalty.removesuffix("%")):
            return 0
        return min(math.ceil(delay / _DAY), self.grace_left or 0)


def with_lateness(result: SubmissionResult, deadline: Deadline, handed_in: str | None, lang: Lang) -> SubmissionResult:
    """The result less its penalty. `handed_in` is the source's time, or the one that a marker gave."""
    if result.score is None:
        return result
    raw, delay = result.score, deadline.delay(handed_in)
    late = Lateness(raw_score=raw, raw_extra=result.extra, due=deadline.due)
    if delay is None:
        if handed_in == ON_TIME or result.origin.late is False or result.override is not None:
            return replace(result, lateness=late)
        told = _ONLY_A_MARK if result.origin.late else _NO_TIME
        return replace(result, lateness=replace(late, unknown=True, told=told.pick(lang)))

    def shown(time: str | None) -> str:
        return f"{deadline.local(time or ''):%Y-%m-%d %H:%M}"

    extended = _EXTENDED if deadline.extended else ""
    told = _TIMES.format(due=shown(deadline.due), extended=extended, handed_in=shown(handed_in), zone=deadline.zone)
    late = replace(late, handed_in=shown(handed_in), extended=deadline.extended)
    if not delay:
        said = (told + _IN_TIME).pick(lang) if deadline.extended or result.origin.late else ""
        return replace(result, lateness=replace(late, told=said))

    told += _LATE_BY.format(delay=span(delay))
    if used := deadline.grace_used(handed_in):
        told += _GRACE.format(used=used, left=(deadline.grace_left or 0) - used)
    cost, why = _cost(result, deadline, delay, used)
    final = tidy(max(raw - cost, 0))
    extra = 0 if math.isinf(cost) else result.extra
    told += why + _SUM.format(raw=_figure(raw), final=_figure(final)) if cost else why
    minutes = int(delay.total_seconds() // 60)
    late = replace(
        late,
        minutes=minutes,
        grace_days=used,
        penalty=tidy(raw - final),
        cut_off=math.isinf(cost),
        told=told.pick(lang),
    )
    return replace(result, score=final, extra=extra, lateness=late)


def _cost(result: SubmissionResult, deadline: Deadline, delay: timedelta, grace: int) -> tuple[float, Text]:
    policy = deadline.policy
    if result.override is not None:
        return 0, _BY_HAND
    if deadline.is_cut_off(delay):
        return math.inf, _CUT_OFF.format(limit=span(length(policy.cut_off or "") or timedelta()))
    units = math.ceil(max(delay - grace * _DAY, timedelta()) / (_DAY if policy.per == "day" else _HOUR))
    each = number(policy.penalty.removesuffix("%")) or 0
    if not (units and each):
        return 0, _FREE
    if deadline.grace_left is None:
        return 0, _GRACE_UNKNOWN
    rate = _figure(each)
    if policy.penalty.endswith("%"):
        rate, each = _OF_MAXIMUM.format(share=rate, maximum=_figure(result.max_score)), each * result.max_score / 100
    cost = tidy(units * each)
    return cost, _STARTED[policy.per].format(rate=rate, units=units, each=_figure(each), cost=_figure(cost))


def span(delay: timedelta) -> Text:
    """`1 d 2 h 5 min`"""
    counts = (delay.days, delay.seconds // 3600, delay.seconds // 60 % 60)

    def written(*units: str) -> str:
        return " ".join(f"{count} {unit}" for count, unit in zip(counts, units, strict=True) if count) or "0 min"

    return Text(written("d", "h", "min"), written("j", "h", "min"))


def _figure(value: float) -> Text:
    digits = f"{value:.4f}".rstrip("0").rstrip(".")
    return Text(digits, digits.replace(".", ","))
