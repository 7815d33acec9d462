"""Tells from a program's text what may go on while it sleeps."""

import re

from graders.driver.pace import Pace

_THREADS = {"threading", "concurrent", "queue", "select", "selectors"}
_UNSEEN = {"_thread", "asyncio", "multiprocessing", "sched"}
_UNSEEN_CALLS = re.compile(r"\b(ProcessPoolExecutor|Popen|os\.fork|signal\.alarm|setitimer|SIGALRM)\b")
# A wait of ten seconds or more is a stall in any case.
_TIMED = re.compile(
    r"\b(sleep|Timer|timeout|alarm|setitimer|sched|call_later)\b|\.wait\(\s*(?!\d\d)[^)\s]|\.join\(\s*\d"
)


def pace_of(text: str, imports: set[str]) -> Pace:
    if imports & _UNSEEN or _UNSEEN_CALLS.search(text):
        return Pace.REAL
    return Pace.THREADS if imports & _THREADS else Pace.ALONE


def has_timed_waits(text: str) -> bool:
    return bool(_TIMED.search(text))
