"""Dates and lengths of time, as people type them and spreadsheets save them."""

import re
import unicodedata
from datetime import datetime, timedelta, tzinfo

from graders.readers.table import number

_DATE = re.compile(
    r"(?P<first>\d{1,4})(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)(?P<third>\d{1,4})"
    r"(?:(?:T|,? +)(?P<hour>\d\d?)[:h](?P<minute>\d\d)(?::(?P<seconds>\d\d)(?:[.,]\d+)?)?"
    r" *(?:(?P<half>[ap])\.?m\.?)? *(?P<offset>Z|UTC|[+-]\d\d(?::?\d\d)?)?)?",
    re.IGNORECASE,
)
_LENGTH = re.compile(
    r"(?P<count>[\d.,]+(?:e[+-]?\d+)?) *(?:(?P<days>d|days?|j|jours?)|h|hours?|heures?)", re.IGNORECASE
)
_LONGEST_DAYS = 3660


def moment(text: str, zone: tzinfo) -> datetime | None:
    """`2025-03-04 23:59`, in `zone` unless it gives an offset. A date alone lasts until 23:59.

    None also for `03/04/2025`, which can be read in two ways.
    """
    found = _DATE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    if not found:
        return None
    first, second, third = int(found["first"]), int(found["second"]), int(found["third"])
    if len(found["first"]) == 4:
        year, month, day = first, second, third
    elif found["mark"] == "." or first > 12 or first == second:
        year, month, day = third, second, first
    elif second > 12:
        year, month, day = third, first, second
    else:
        return None
    hour, minute = (int(found["hour"]), int(found["minute"])) if found["hour"] else (23, 59)
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"].lower() == "p")
    try:
        if offset := found["offset"]:
            zone = datetime.fromisoformat("2000-01-01T00:00" + ("Z" if offset.isalpha() else offset)).tzinfo or zone
        read = datetime(year, month, day, hour, minute, int(found["seconds"] or 0), tzinfo=zone)
    except ValueError:
        return None
    return read if 1970 < year < 3000 else None


def length(text: str) -> timedelta | None:
    """`3 days` or `36 h`."""
    found = _LENGTH.fullmatch(unicodedata.normalize("NFKC", text).strip())
    count = number(found["count"]) if found else None
    if not found or count is None or count > _LONGEST_DAYS:
        return None
    return timedelta(days=count) if found["days"] else timedelta(hours=count)
