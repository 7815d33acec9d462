"""Sessions and calls that are one small change away from those of the spec."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from random import Random

from graders.model.session import Call, Session, Value

Probe = Session | Call
# The kind of a change, and its result.
Changed = tuple[Hashable, Probe]
# The numbers that the reference holds and the words that it tests for, as they would be typed.
Constants = Sequence[str]

_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,9})?")
_STARTS = 60  # sessions or calls that are changed
_REPEATS = 12  # enough of one line to run out a counter


def nearby(probes: Sequence[Probe], constants: Constants, count: int) -> list[Probe]:
    """So many at most, always the same ones. Each kind of change gets its turn before any gets another."""
    random = Random(0)
    kinds: dict[Hashable, list[Probe]] = defaultdict(list)
    starts = random.sample(probes, min(len(probes), _STARTS))
    for start, other in zip(starts, starts[1:] + starts[:1], strict=True):
        for kind, probe in _calls(start, constants) if isinstance(start, Call) else _sessions(start, other, constants):
            kinds[kind].append(probe)
    for found in kinds.values():
        random.shuffle(found)
    known = set(probes)
    in_turn = dict.fromkeys(probe for row in zip_longest(*kinds.values()) for probe in row)
    return list(islice((probe for probe in in_turn if probe and probe not in known), count))


def _sessions(session: Session, other: Probe, constants: Constants) -> Iterator[Changed]:
    lines = session.lines
    for n, line in enumerate(lines):
        edits: list[tuple[Hashable, tuple[str, ...]]] = [
            ("drop", ()),
            ("repeat", (line, line)),
            ("repeat often", (line,) * _REPEATS),
            *((("copy", back), (lines[n - back],)) for back in (1, 2) if back <= len(lines)),
            *((kind, (text,)) for kind, text in _texts(line, constants)),
        ]
        yield from ((kind, replace(session, lines=lines[:n] + edit + lines[n + 1 :])) for kind, edit in edits)
        yield "swap", replace(session, lines=lines[:n] + lines[n : n + 2][::-1] + lines[n + 2 :])
        yield "end of input", replace(session, lines=lines[:n], end_input=True)
        if isinstance(other, Session):
            yield "cross", replace(session, lines=lines[:n] + other.lines[n:])
            yield "go on", replace(session, lines=lines + other.lines[n:])
    for n, argument in enumerate(given := session.arguments):
        for kind, text in _texts(argument, constants):
            yield ("argument", kind), replace(session, arguments=(*given[:n], text, *given[n + 1 :]))
    for kind, entry in _calls(session.entry, constants) if session.entry else ():
        yield kind, replace(session, entry=entry)


def _calls(call: Call, constants: Constants) -> Iterator[tuple[Hashable, Call]]:
    given, name = call.arguments, call.signature.name
    for n, (value, parameter) in enumerate(zip(given, call.signature.valued, strict=True)):
        for kind, other in _values(value, parameter.type.rstrip("[]"), constants):
            yield (name, n, kind), replace(call, arguments=(*given[:n], other, *given[n + 1 :]))
    # Arrays of one length are taken to go together, and keep one length.
    for length in sorted({len(value) for value in given if isinstance(value, tuple)}):
        for kind, times, keep in (("empty", 0, 0), ("one", 1, 1), ("shorter", 1, -1), ("longer", 3, None)):
            resized = (v[:keep] * times if isinstance(v, tuple) and len(v) == length else v for v in given)
            yield (name, kind), replace(call, arguments=tuple(resized))


def _values(value: Value, type: str, constants: Constants) -> Iterator[tuple[Hashable, Value]]:
    if isinstance(value, tuple):
        for n, item in enumerate(value):
            for kind, other in (("copy", value[n - 1]), *_values(item, type, constants)):
                yield kind, (*value[:n], other, *value[n + 1 :])
    elif isinstance(value, bool):
        yield "flip", not value
    elif isinstance(value, str):
        yield from ((kind, text) for kind, text in _texts(value, constants) if type == "str" or len(text) == 1)
    elif value is not None:
        for kind, text in _numbers(str(value), constants):
            yield kind, float(text) if type == "float" else int(float(text))


def _texts(text: str, constants: Constants) -> Iterator[tuple[Hashable, str]]:
    for found in _NUMBER.finditer(text):
        for kind, number in _numbers(found[0], constants):
            yield kind, text[: found.start()] + number + text[found.end() :]
    yield from (("empty", ""), ("spaces", f" {text} "), ("longer", f"{text}x"))
    if not _NUMBER.fullmatch(text):
        yield from (("case", text.swapcase()), ("shorter", text[:-1]), ("backwards", text[::-1]))
        yield from ((("word", word), word) for word in constants if not _NUMBER.fullmatch(word))


def _numbers(written: str, constants: Constants) -> Iterator[tuple[Hashable, str]]:
    """Its neighbours, and each constant with its own: that is where a bound shows."""
    number, places = float(written), len(written.partition(".")[2])
    step = 10.0**-places
    others: dict[Hashable, float] = {"more": number + step, "less": number - step, "minus": -number, "big": number * 10}
    for constant in ("0", *filter(_NUMBER.fullmatch, constants)):
        others |= {(side, constant): float(constant) + side * step for side in (0, 1, -1)}
    return ((kind, f"{other + 0:.{places}f}") for kind, other in others.items())
