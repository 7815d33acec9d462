"""Dates and lengths of time, as people type them, as spreadsheets save them, and as an LMS writes them for people."""

import re
import unicodedata
from contextlib import suppress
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


# In English, French, German or Spanish.
_MONTHS = (
    "jan|ene",
    "feb|f[ée]v",
    "m[aä]r(?!di|tes)",
    "a[pvb]r",
    "ma[iy]",
    "jun|juin",
    "jul|juil",
    "aug|ao[uû]|ago",
    "sep",
    "o[ck]t",
    "nov",
    "d[eéi][cz]",
)
_DAY_AND_TIME = re.compile(
    r"(?P<day>.*?)\b(?P<year>\d{4})\b\D+(?P<hour>\d{1,2})\s?[:h]?\s?(?P<minute>\d\d)(?::\d\d)?(?!\d)"
    r"\s*(?:(?P<half>[ap])\.?\s?m)?"
)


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


def iso_time(text: str) -> str | None:
    """`Mar 4, 2025 905 PM` or `mardi 4 mars 2025, 21:05` in ISO 8601. None for `03/04/2025`, which is ambiguous."""
    if re.match(r"\d{4}-\d\d-\d\d[ T]\d\d:\d\d", text):
        with suppress(ValueError):
            return datetime.fromisoformat(text).isoformat()
    found = _DAY_AND_TIME.match(text.lower())
    if not found:
        return None
    months = [n for n, spelling in enumerate(_MONTHS, 1) if re.search(rf"\b(?:{spelling})", found["day"])]
    days = re.findall(r"\d+", found["day"])
    if len(months) != 1 or len(days) != 1:
        return None
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + (12 if found["half"] == "p" else 0)
    try:
        return datetime(int(found["year"]), months[0], int(days[0]), hour, int(found["minute"])).isoformat()
    except ValueError:
        return None
