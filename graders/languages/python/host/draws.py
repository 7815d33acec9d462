"""The `random` module's calls, served from the session's draws and reported to the driver.

Each call first draws as it always would, so that the seed decides the same things whether or not draws are listed.
"""

import sys
from _bisect import bisect_right as bisect
from _bisect import insort_right as insort

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

FRACTION = 2**53
MOST_DRAWS = 256
LONGEST_VALUE = 80


class Draws:
    """`report` is given each draw's place, the number of places, and the value as text."""

    def __init__(self, report: "Callable[[int, int, str], None]") -> None:
        self._report = report
        self._listed: Sequence[Sequence[int]] = ()
        self._made = 0
        self.passive = False  # inside another call, or past the last draw that is reported

    def begin(self, listed: "Sequence[Sequence[int]]") -> None:
        self._listed, self._made, self.passive = listed, 0, False

    def seeded(self, call: "Callable[..., Any]", *arguments: object, **named: object) -> "Any":
        passive, self.passive = self.passive, True
        try:
            return call(*arguments, **named)
        finally:
            self.passive = passive

    def place(self, seeded: int, among: int, value_at: "Callable[[int], object]") -> int:
        if self.passive or among > FRACTION:
            return seeded
        place = seeded
        if self._made < len(self._listed):
            wanted, of = self._listed[self._made]
            place = wanted if of == among else min(int((wanted + 0.5) * among / of), among - 1)
        self._made += 1
        self.passive = self._made >= MOST_DRAWS
        text = _text(value_at(place))
        self._report(place, among, text if len(text) <= LONGEST_VALUE else "")
        return place

    def pick(self, seeded: int, items: "Sequence[Any]") -> "Any":
        return items[self.place(seeded, len(items), items.__getitem__)]

    def deal(self, seeded: "list[int]", items: "Sequence[Any]") -> "list[Any]":
        """Each item in turn is one draw among those that are left, which keep their order."""
        taken: list[int] = []
        in_order: list[int] = []
        waiting = dict.fromkeys(seeded)

        def index(place: int) -> int:
            found = place
            while (further := place + bisect(in_order, found)) != found:
                found = further
            return found

        while len(taken) < min(len(seeded), len(items) - 1) and not self.passive:
            usual = next(iter(waiting))
            place = self.place(usual - bisect(in_order, usual), len(items) - len(taken), lambda at: items[index(at)])
            taken.append(index(place))
            insort(in_order, taken[-1])
            waiting.pop(taken[-1], None)
        return [items[n] for n in (*taken, *waiting)][: len(seeded)]


def own_draws(draws: Draws) -> None:
    """Call it before anything else imports `random`."""
    import random

    for cls in (random.Random, random.SystemRandom):
        for name, serve in _CALLS.items():
            if cls is random.Random or name in vars(cls):
                setattr(cls, name, _method(draws, serve, getattr(cls, name)))
    vars(random).update({name: getattr(vars(random)["_inst"], name) for name in _CALLS if name in vars(random)})


def _method(draws: Draws, serve: "Callable[..., Any]", real: "Callable[..., Any]") -> "Callable[..., Any]":
    def method(self: object, /, *arguments: object, **named: object) -> "Any":
        if draws.passive:
            return real(self, *arguments, **named)
        return serve(draws, lambda *a, **k: draws.seeded(real, self, *a, **k), *arguments, **named)

    return method


def _random(draws: Draws, seeded: "Any") -> float:
    return draws.place(int(seeded() * FRACTION), FRACTION, lambda place: place / FRACTION) / FRACTION


def _uniform(draws: Draws, seeded: "Any", a: float, b: float) -> float:
    def value(place: int) -> float:
        return a + (b - a) * (place / FRACTION)

    return value(draws.place(int(seeded(0, 1) * FRACTION), FRACTION, value))


def _randbelow(draws: Draws, seeded: "Any", n: int) -> int:
    return draws.place(seeded(n), n, int)


def _getrandbits(draws: Draws, seeded: "Any", k: int) -> int:
    return draws.place(seeded(k), 1 << k, int)


def _randrange(draws: Draws, seeded: "Any", start: int, stop: "int | None" = None, step: int = 1) -> int:
    usual = seeded(start, stop) if step == 1 else seeded(start, stop, step)
    values = range(int(start)) if stop is None else range(int(start), int(stop), int(step))
    return values[draws.place(values.index(usual), values.index(values[-1]) + 1, values.__getitem__)]


def _randint(draws: Draws, seeded: "Any", a: int, b: int) -> int:
    """From Python 3.14 it does not go through randrange."""
    usual, least = seeded(a, b), int(a)
    return least + draws.place(usual - least, int(b) - least + 1, lambda place: least + place)


def _choice(draws: Draws, seeded: "Any", seq: "Sequence[Any]") -> "Any":
    if not _is_sequence(seq):
        return seeded(seq)
    return draws.pick(seeded(range(len(seq))), seq)


def _choices(draws: Draws, seeded: "Any", population: "Sequence[Any]", weights: "Any" = None, **named: "Any") -> "Any":
    if not _is_sequence(population):
        return seeded(population, weights, **named)
    places = seeded(range(len(population)), weights, **named)
    if named.get("cum_weights") is not None or (weights is not None and not all(weights)):
        return [population[place] for place in places]  # a listed draw might be one that cannot happen
    return [draws.pick(place, population) for place in places]


def _sample(draws: Draws, seeded: "Any", population: "Sequence[Any]", k: int, **named: object) -> "Any":
    if named or not _is_sequence(population):
        return seeded(population, k, **named)
    return draws.deal(seeded(range(len(population)), k), population)


def _shuffle(draws: Draws, seeded: "Any", x: "list[Any]") -> None:
    if not isinstance(x, list):
        seeded(x)
        return
    order = list(range(len(x)))
    seeded(order)
    x[:] = draws.deal(order, x)


def _is_sequence(items: object) -> bool:
    """Anything else gets the library's own answer, which is mostly an error."""
    return isinstance(items, list | tuple | str | range)


def _text(value: object) -> str:
    """Empty for the program's own objects, whose code must not run."""
    if type(value) in (str, int, float, bool):
        return str(value)
    is_named = isinstance(value, getattr(sys.modules.get("enum"), "Enum", ()))
    return str(vars(value).get("_name_", "")) if is_named else ""


_CALLS: "dict[str, Callable[..., Any]]" = {
    "random": _random,
    "uniform": _uniform,
    "_randbelow": _randbelow,
    "getrandbits": _getrandbits,
    "randrange": _randrange,
    "randint": _randint,
    "choice": _choice,
    "choices": _choices,
    "sample": _sample,
    "shuffle": _shuffle,
}
