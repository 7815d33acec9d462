"""Times as an LMS writes them for people, in English, French, German or Spanish."""

import re
from contextlib import suppress
from datetime import datetime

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
