"""Chance, decided by the session's seed."""

import _random
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_Twister = _random.Random


class Fate:
    """`tell` is called when a session first consults its seed."""

    def __init__(self, tell: "Callable[[], object]") -> None:
        self._tell = tell
        self._seed = 0
        self._stream: _random.Random | None = None

    def begin(self, seed: int) -> None:
        self._seed, self._stream = seed, None
        if random := sys.modules.get("random"):
            random.seed()
        if numpy_random := sys.modules.get("numpy.random"):
            numpy_random.seed(self.bits(32))

    def bits(self, count: int) -> int:
        if self._stream is None:
            self._stream = _Twister(self._seed)
            self._tell()
        return self._stream.getrandbits(count)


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
