"""The session's clock. graders.driver.pace says how it treats sleeps, and when it starts."""

import _thread
import gc
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any

SECOND = 10**9
# A look at the clock takes about a microsecond, as on a real machine. Past so many of them the program is only
# waiting for the clock, and each takes about a millisecond.
TRUE_LOOKS = 500_000
DATETIME_LOOKS = 4  # datetime.now() is that much slower
LONGEST_NAP = 0.01

_real = dict(vars(time))
_replaced: "list[object]" = []  # the interpreter's caches may still point at these


class Clock:
    """`bits` gives seeded bits, and tells the driver that the seed was consulted."""

    def __init__(self, bits: "Callable[[int], int]", pace: str, skips: bool = True) -> None:
        self._bits = bits
        self.runs = pace != "alone"  # real time counts too
        self._skips = skips and pace != "real"
        self._earliest, self._span = (int(word) * SECOND for word in os.environ["GRADER_CLOCK"].split())
        self._wakes: dict[int, int] = {}  # by thread, for those that sleep
        self.waits: dict[int, Callable[[], bool]] = {}  # by thread: whether what it has joined is still going
        self.begin(0)

    def begin(self, seed: int) -> None:
        self._seed, self._gained, self._looks = seed, 0, 0
        self._start = self._earliest + seed % self._span
        self._began = _real["monotonic_ns"]()

    def now(self, looks: int = 1) -> int:
        self._looks += looks
        # An even tick would walk through a list without ever repeating.
        tick = self._bits(20)
        self._gained += (tick >> 10) + 500 if self._looks < TRUE_LOOKS else tick
        return self._start + (self._elapsed() if self.runs else self._gained)

    def typed(self) -> None:
        """A line takes half a second or more to type, unless a thread could tell."""
        if not self.runs:
            self._gained += SECOND // 2 + (self._seed + self._gained) * 7919 % (SECOND // 2)

    def sleep(self, seconds: float, /) -> None:
        if not isinstance(seconds, int | float) or not 0 <= seconds < 2**33:
            _real["sleep"](seconds)  # mostly to raise its error
        elif self.runs:
            self._sleep_among_threads(self._elapsed() + int(seconds * SECOND))
        else:
            if not self._skips:
                _real["sleep"](seconds)
            self._gained += int(seconds * SECOND)

    def _elapsed(self) -> int:
        return int(self._gained + _real["monotonic_ns"]() - self._began)

    def _sleep_among_threads(self, wake: int) -> None:
        me, nap = _thread.get_ident(), LONGEST_NAP / 64
        self._wakes[me] = wake
        try:
            while (left := wake - self._elapsed()) > 0:
                if self._skips and self._is_next(me, wake):
                    self._gained += max(0, wake - self._elapsed())
                else:
                    _real["sleep"](min(left / SECOND, nap := min(2 * nap, LONGEST_NAP)))
        finally:
            del self._wakes[me]

    def _is_next(self, me: int, wake: int) -> bool:
        """Whether it is certain that no other thread can do anything before this one wakes."""
        wakes, waits = dict(self._wakes), dict(self.waits)
        return all(
            (wakes[other], other) >= (wake, me) if other in wakes else other in waits and waits[other]()
            for other in sys._current_frames()
        )


def own_time(clock: Clock, student_files: "Container[str]") -> None:
    """Call it once the program's imports are loaded."""
    now = clock.now

    def stopwatch(name: str, unit: int) -> "Callable[[], float]":
        def read() -> "Any":
            # The library's timeouts wait for real, and must be measured so.
            if sys._getframe(1).f_code.co_filename not in student_files:
                return _real[name]()
            return now() - 1_700_000_000 * SECOND if unit == 1 else (now() - 1_700_000_000 * SECOND) / unit

        return read

    def of_now(name: str) -> "Callable[..., Any]":
        return lambda seconds=None: _real[name](now() / SECOND if seconds is None else seconds)

    ours: dict[str, Callable[..., Any]] = {
        **{name: stopwatch(name, SECOND) for name in ("monotonic", "perf_counter")},
        **{name: stopwatch(name, 1) for name in ("monotonic_ns", "perf_counter_ns")},
        **{name: of_now(name) for name in ("localtime", "gmtime", "ctime")},
        "time": lambda: now() / SECOND,
        "time_ns": lambda: now(),
        "asctime": lambda moment=None: _real["asctime"](moment or time.localtime()),
        "strftime": lambda form, moment=None: _real["strftime"](form, moment or time.localtime()),
    }
    # As with a built-in, one that a class keeps must not become a method.
    vars(time).update({name: staticmethod(function) for name, function in ours.items()}, sleep=clock.sleep)
    if "datetime" in sys.modules:
        _own_datetime(clock)
    if clock.runs and "threading" in sys.modules:
        _watch_joins(clock)
    if uuid := sys.modules.get("uuid"):
        vars(uuid).update(_generate_time_safe=None, _has_uuid_generate_time_safe=False, _node=1)


def _own_datetime(clock: Clock) -> None:
    """Its classes go straight to the system. A subclass would not do: pickle and sqlite3 tell it from the real one."""
    import datetime

    def now(cls: "Any", tz: "datetime.tzinfo | None" = None) -> "Any":
        return cls.fromtimestamp(clock.now(DATETIME_LOOKS) / SECOND, tz)

    def utcnow(cls: "Any") -> "Any":
        return now(cls, datetime.UTC).replace(tzinfo=None)

    def today(cls: "Any") -> "Any":
        return cls.fromtimestamp(clock.now(DATETIME_LOOKS) / SECOND)

    for cls, method in ((datetime.datetime, now), (datetime.datetime, utcnow), (datetime.date, today)):
        (members,) = gc.get_referents(vars(cls))
        _replaced.append(members[method.__name__])
        members[method.__name__] = classmethod(method)
    (getattr(sys, "_clear_internal_caches", None) or sys._clear_type_cache)()


def _watch_joins(clock: Clock) -> None:
    threading: Any = sys.modules["threading"]
    join, shutdown = threading.Thread.join, threading._shutdown

    def waiting(going: "Callable[[], bool]", wait: "Callable[[], object]") -> None:
        clock.waits[_thread.get_ident()] = going
        try:
            wait()
        finally:
            clock.waits.pop(_thread.get_ident(), None)

    def is_going(thread: "Any") -> bool:
        return thread.ident in sys._current_frames()

    def our_join(self: "Any", timeout: "float | None" = None) -> None:
        waiting(lambda: timeout is None and is_going(self), lambda: join(self, timeout))

    def others_going() -> bool:
        return any(is_going(t) and not t.daemon and t is not threading.main_thread() for t in threading.enumerate())

    threading.Thread.join = our_join
    threading._shutdown = lambda: waiting(others_going, shutdown)
