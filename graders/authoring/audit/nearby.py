"""Sessions and calls that are one small change away from those of the spec."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, permutations, zip_longest
from random import Random
from typing import TypeVar

from graders.model.session import Call, Session, Transcript, Value
from graders.model.values import parse_type, scalar_of

T = TypeVar("T")
# What a program can be put to.
Request = Session | Call
# The kind of a change, and its result.
Changed = tuple[Hashable, Request]
# The numbers that the reference holds and the words that it tests for, as they would be typed.
Constants = Sequence[str]

_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,9})?")
_LINES, _STARTS = 200, 40  # how many typed lines are changed, and how many sets of arguments
_REPEATS = 12  # enough of one line to run out a counter


def nearby(
    runs: Mapping[Session, Transcript], calls: Sequence[Call], constants: Constants, count: int
) -> list[Request]:
    """At most `count` changed sessions and calls, of as many kinds as can be, and the same ones every time."""
    random, sessions = Random(0), list(runs)
    changed: list[Changed] = []
    for role, (session, n) in islice(_in_turn(_typed_lines(runs, constants), random), _LINES):
        changed += (((role, kind), request) for kind, request in _lines(session, n, random.choice(sessions), constants))
    for session in random.sample(sessions, min(len(sessions), _STARTS)):
        changed += _arguments(session, constants)
    for _, call in islice(_in_turn(((call.signature, call) for call in calls), random), _STARTS):
        changed += _calls(call, constants)
    known = {*runs, *calls}
    return list(dict.fromkeys(request for _, request in _in_turn(changed, random) if request not in known))[:count]


def _in_turn(items: Iterable[tuple[Hashable, T]], random: Random) -> Iterator[tuple[Hashable, T]]:
    """One of each kind before a second of any, so that a rare kind is not crowded out."""
    kinds: dict[Hashable, list[tuple[Hashable, T]]] = defaultdict(list)
    for item in items:
        kinds[item[0]].append(item)
    rows = zip_longest(*(random.sample(found, len(found)) for found in kinds.values()))
    return (item for row in rows for item in row if item)


def _typed_lines(
    runs: Mapping[Session, Transcript], constants: Constants
) -> Iterator[tuple[Hashable, tuple[Session, int]]]:
    """Each typed line with its role: the prompt that it answers, and the constant that it is, if any."""
    for session, run in runs.items():
        for n, line in enumerate(run.typed):
            prompt = _NUMBER.sub("", run.turns[n].rpartition("\n")[2])
            yield (prompt, line if line.isalpha() and line in constants else None), (session, n)


def _lines(session: Session, n: int, other: Session, constants: Constants) -> Iterator[Changed]:
    before, line, after = session.lines[:n], session.lines[n], session.lines[n + 1 :]
    endings: list[tuple[Hashable, tuple[str, ...]]] = [
        ("drop", after),
        ("repeat", (line, line, *after)),
        ("repeat often", (line,) * _REPEATS + after),
        ("swap", (*after[:1], line, *after[1:])),
        ("copy the last", before[-1:] + after),
        ("copy the first", before[:1] + after),
        ("cross", other.lines[n:]),
        ("go on", (line, *after, *other.lines[n:])),
        *((kind, (text, *after)) for kind, text in _texts(line, constants)),
    ]
    yield from ((kind, replace(session, lines=before + ending)) for kind, ending in endings)
    yield "end of input", replace(session, lines=before, end_input=True)


def _arguments(session: Session, constants: Constants) -> Iterator[Changed]:
    for n, argument in enumerate(given := session.arguments):
        for kind, text in _texts(argument, constants):
            yield (n, kind), replace(session, arguments=(*given[:n], text, *given[n + 1 :]))
    for kind, entry in _calls(session.entry, constants) if session.entry else ():
        yield kind, replace(session, entry=entry)


def _calls(call: Call, constants: Constants) -> Iterator[tuple[Hashable, Call]]:
    given, name = call.arguments, call.signature.name
    for n, (value, parameter) in enumerate(zip(given, call.signature.valued, strict=True)):
        for kind, other in _values(value, scalar_of(parse_type(parameter.type)), constants):
            yield (name, n, kind), replace(call, arguments=(*given[:n], other, *given[n + 1 :]))
    for n, m in permutations(range(len(given)), 2):
        if call.signature.valued[n].type == call.signature.valued[m].type:
            yield (name, n, "equal"), replace(call, arguments=(*given[:n], given[m], *given[n + 1 :]))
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
    """Other numbers to try: its neighbours, and each constant with its neighbours, where a bound would show."""
    number, places = float(written), len(written.partition(".")[2])
    step = 10.0**-places
    others: dict[Hashable, float] = {"more": number + step, "less": number - step, "minus": -number, "big": number * 10}
    for constant in ("0", *filter(_NUMBER.fullmatch, constants)):
        others |= {(side, constant): float(constant) + side * step for side in (0, 1, -1)}
    return ((kind, f"{other + 0:.{places}f}") for kind, other in others.items())
