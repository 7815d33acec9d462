"""Time as a program sees it, which is the same in every language."""

from datetime import date
from enum import StrEnum

# `EARLIEST SPAN`, in seconds. A session starts at EARLIEST + (its mixed seed, as nanoseconds, modulo SPAN), in UTC.
CLOCK_VARIABLE = "GRADER_CLOCK"
HOUR = 3600


class Pace(StrEnum):
    """When a sleep can be skipped without changing the order of events."""

    ALONE = "alone"  # always: nothing else goes on, so the clock moves only when the program does something
    THREADS = "threads"  # while every other thread sleeps for longer or has joined another; real time counts too
    REAL = "real"  # never: something that the host cannot see may be at work


def clock_setting(day: date | None) -> dict[str, str]:
    """On a given day sessions start from 08:00 to 18:00. Otherwise it is from November 2023 to January 2027."""
    if day is None:
        return {CLOCK_VARIABLE: "1700000000 100000000"}
    return {CLOCK_VARIABLE: f"{((day - date(1970, 1, 1)).days * 24 + 8) * HOUR} {10 * HOUR}"}
