"""Chance and time, decided by the session's seed."""

import _random
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container
    from typing import Any

SECOND = 10**9
EARLIEST = 1_700_000_000 * SECOND
SPAN = 100_000_000 * SECOND  # about three years
TICK = 1_000_003  # about a millisecond, and prime, so that the last digits move too

_Twister = _random.Random


class Fate:
    """`tell` is called when a session first consults its seed."""

    def __init__(self, tell: "Callable[[], None]") -> None:
        self._tell = tell
        self._seed = self._elapsed = 0
        self._stream: _random.Random | None = None

    def begin(self, seed: int) -> None:
        self._seed, self._elapsed, self._stream = seed, 0, None
        if random := sys.modules.get("random"):
            random.seed()
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed(self.bits(32))

    def bits(self, count: int) -> int:
        if self._stream is None:
            self._stream = _Twister(self._seed)
            self._tell()
        return self._stream.getrandbits(count)

    def now(self) -> int:
        self._elapsed += self.bits(20)  # an even tick would walk through a list without ever repeating
        return EARLIEST + self._seed % SPAN + self.elapsed()

    def elapsed(self) -> int:
        self._elapsed += TICK
        return self._elapsed

    def sleep(self, seconds: float) -> None:
        if not hasattr(seconds, "__float__"):
            raise TypeError(f"'{type(seconds).__name__}' object cannot be interpreted as an integer")
        if seconds < 0:
            raise ValueError("sleep length must be non-negative")
        self._elapsed += int(seconds * SECOND)


def own_chance(fate: Fate) -> None:
    """Call it before `random` is imported: that, `secrets` and `uuid` are built on these two."""

    class Random(_Twister):
        _unseeded = True  # it takes its seed at the first draw, so that an import alone consults nothing

        def seed(self, n: object = None) -> None:
            self._unseeded = n is None
            if n is not None:
                super().seed(n)

        def random(self) -> float:
            return _Twister.random(self._seeded())

        def getrandbits(self, k: int) -> int:
            return _Twister.getrandbits(self._seeded(), k)

        def getstate(self) -> "Any":
            return _Twister.getstate(self._seeded())

        def setstate(self, state: "Any") -> None:
            self._unseeded = False
            super().setstate(state)

        def _seeded(self) -> "Random":
            if self._unseeded:
                Random.seed(self, fate.bits(64))
            return self

    vars(_random)["Random"] = Random
    vars(os)["urandom"] = lambda size: fate.bits(8 * size).to_bytes(size, "little")


def own_time(fate: Fate, student_files: "Container[str]") -> None:
    """Call it once the program's imports are loaded."""
    real = dict(vars(time))

    def stopwatch(name: str) -> "Callable[[], float]":
        def read() -> "Any":
            # The library's timeouts wait for real, and must be measured so.
            if sys._getframe(1).f_code.co_filename not in student_files:
                return real[name]()
            return fate.now() - EARLIEST if name.endswith("_ns") else (fate.now() - EARLIEST) / SECOND

        return read

    def of_now(name: str) -> "Callable[..., Any]":
        return lambda seconds=None: real[name](time.time() if seconds is None else seconds)

    vars(time).update(
        {name: stopwatch(name) for name in ("monotonic", "monotonic_ns", "perf_counter", "perf_counter_ns")},
        **{name: of_now(name) for name in ("localtime", "gmtime", "ctime")},
        time=lambda: fate.now() / SECOND,
        time_ns=fate.now,
        sleep=fate.sleep,
        asctime=lambda moment=None: real["asctime"](moment or time.localtime()),
        strftime=lambda form, moment=None: real["strftime"](form, moment or time.localtime()),
    )
    if "datetime" in sys.modules:
        _own_datetime()
    if uuid := sys.modules.get("uuid"):
        vars(uuid).update(_generate_time_safe=None, _has_uuid_generate_time_safe=False, _node=1)


def _own_datetime() -> None:
    """`today` asks time.time, but `now` goes straight to the system."""
    import datetime

    class Moment(datetime.datetime):
        @classmethod
        def now(cls, tz: "datetime.tzinfo | None" = None) -> "Any":
            return cls.fromtimestamp(time.time(), tz)

        @classmethod
        def utcnow(cls) -> "Any":
            return cls.now(datetime.UTC).replace(tzinfo=None)

    Moment.__name__ = Moment.__qualname__ = "datetime.datetime"
    vars(datetime)["datetime"] = Moment
