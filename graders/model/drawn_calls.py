"""The generators that calls may hold, such as `any.list(any.int(-9, 9), 1, 6)`."""

import string
from collections.abc import Iterator
from typing import Any, Protocol

from graders.model.calls import exact, parse, split, walk
from graders.model.session import Value

MOST_ITEMS = 200  # of one list
MOST_DRAWN = 2000  # of one case
TRIES = 30  # for each item that must be new

USAGE = {
    "int": "any.int(least, most)",
    "float": "any.float(least, most)",
    "word": 'any.word(shortest, longest) or any.word(shortest, longest, "letters")',
    "choice": "any.choice(one, another, ...)",
    "list": "any.list(item, fewest, most)",
    "set": "any.set(item, fewest, most)",
    "dict": "any.dict(key, value, fewest, most)",
    "grid": "any.grid(item, fewest, most)",
    "steps": "any.steps(step, another, ..., fewest, most), alone on its line",
}


class Chooser(Protocol):
    def between(self, low: int, high: int) -> int: ...

    def length(self, low: int, high: int) -> int: ...

    def require(self, condition: object) -> None: ...


def is_drawn(case: str) -> bool:
    return any(kind == "any" for step in parse(case) for kind, _ in walk(step))


def vet(case: str) -> None:
    """Raises ValueError, which says how a generator is misused."""
    for step in parse(case):
        for n, (kind, parts) in enumerate(walk(step)):
            if kind == "any" and parts[0] not in USAGE:
                raise ValueError(f"there is no generator any.{parts[0]}; there are: {', '.join(USAGE)}")
            if kind == "any" and (not _fits(parts[0], parts[2:]) or (n and parts[0] == "steps")):
                raise ValueError(f"this generator is written {USAGE[parts[0]]}, with {MOST_ITEMS} items at most")
            if kind == "any" and parts[1] and parts[0] not in ("list", "dict"):
                raise ValueError("distinct=True is for any.list and any.dict")
    if is_drawn(case) and sum(map(_most, parse(case))) > MOST_DRAWN:
        raise ValueError(f"this could draw more than {MOST_DRAWN} values for one case")


def _fits(name: str, given: tuple[Any, ...]) -> bool:
    match name, given:
        case "int" | "float", (int(least), int(most)):
            return least <= most
        case "choice", _:
            return bool(given)
        case "word", (int(), int(), str(letters)):
            return bool(letters) and _fits(name, given[:2])
        case _, (*items, int(fewest), int(most)) if name not in ("int", "float"):
            wanted = {"word": 0, "dict": 2, "steps": len(items) or 1}.get(name, 1)
            return len(items) == wanted and 0 <= fewest <= most <= MOST_ITEMS
    return False


def _most(term: Value) -> int:
    kind, parts = split(term)
    if kind == "any" and parts[0] in ("list", "set", "dict", "grid", "steps"):
        return int(parts[-1]) ** (2 if parts[0] == "grid" else 1) * max(map(_most, parts[2:-2]))
    return 1 if kind in ("", "any") and not any(isinstance(part, tuple) for part in parts) else sum(map(_most, parts))


def drawn(case: str, draw: Chooser) -> str:
    """The case, with a value in place of each generator."""
    return "\n".join(exact(one) for step in parse(case) for one in _steps(step, draw))


def _steps(step: Value, draw: Chooser) -> Iterator[Value]:
    kind, parts = split(step)
    if kind == "any" and parts[0] == "steps":
        *options, fewest, most = parts[2:]
        for _ in range(draw.length(fewest, most)):
            yield _value(options[draw.between(0, len(options) - 1)], draw)
    else:
        yield _value(step, draw)


def _value(term: Value, draw: Chooser) -> Value:
    kind, parts = split(term)
    if kind != "any":
        return (kind, *(_value(part, draw) for part in parts)) if kind else term
    name, distinct, *given = parts

    def items(item: Value, count: int, distinct: bool) -> list[Value]:
        made = (_value(item, draw) for _ in range(count * TRIES if distinct else count))
        found = _distinct(made, count) if distinct else list(made)
        draw.require(len(found) >= given[-2])
        return found

    match name:
        case "int":
            return _whole(given[0], given[1], draw)
        case "float":
            return _whole(given[0] * 4, given[1] * 4, draw) / 4  # quarters are exact in every language
        case "word":
            letters = given[2] if len(given) > 2 else string.ascii_lowercase
            return "".join(letters[draw.between(0, len(letters) - 1)] for _ in range(draw.length(*given[:2])))
        case "choice":
            return _value(given[draw.between(0, len(given) - 1)], draw)
    count = draw.length(*given[-2:])
    if name == "grid":
        width = draw.between(*given[-2:])  # no length, or every edge case would be square
        return "list", *(("list", *items(given[0], width, False)) for _ in range(count))
    if name == "dict":
        pairs = zip(items(given[0], count, True), items(given[1], count, distinct), strict=False)
        return "map", *(("pair", *pair) for pair in pairs)
    return name, *items(given[0], count, distinct or name == "set")


def _whole(least: int, most: int, draw: Chooser) -> int:
    """The simplest choice gives the number nearest to zero, so that is where a failure shrinks to."""
    if least >= 0 or (most >= 0 and draw.between(0, most - least) <= most):
        return draw.between(max(least, 0), most)
    return -draw.between(max(-most, 1), -least)


def _distinct(made: Iterator[Value], count: int) -> list[Value]:
    """Fewer, if there are no more to be had."""
    found: dict[Value, None] = {}
    for value in made:
        found[value] = None
        if len(found) == count:
            break
    return list(found)
