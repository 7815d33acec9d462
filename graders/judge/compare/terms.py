"""Whether two calls gave back the same value."""

import math
from collections.abc import Callable, Sequence

from graders.model.calls import EXCEPTIONS, SEQUENCES, VOID, split
from graders.model.session import Value

NOISE = 1e-9  # what the order of a sum can change


def same_value(expected: Value, actual: Value, tolerance: float, same_text: Callable[[str, str], bool]) -> bool:
    def same(one: Value, other: Value) -> bool:
        return same_value(one, other, tolerance, same_text)

    (kind, ours), (other_kind, theirs) = split(expected), split(actual)
    if kind in SEQUENCES and other_kind in SEQUENCES:
        return {kind, other_kind} != {"list", "tuple"} and len(ours) == len(theirs) and all(map(same, ours, theirs))
    if kind != other_kind:
        return expected is None and actual == VOID
    if kind in ("set", "map"):
        return _pair_off(ours, theirs, same)
    if kind:
        return kind == "object" or all(map(same, ours, theirs))
    if isinstance(expected, str) and isinstance(actual, str):
        return same_text(expected, actual)
    if isinstance(expected, bool) or isinstance(actual, bool):
        return expected is actual
    if isinstance(expected, int | float) and isinstance(actual, int | float):
        return _same_number(expected, actual, tolerance)
    return expected is actual


def _same_number(expected: float, actual: float, tolerance: float) -> bool:
    try:
        if isinstance(expected, int) and (isinstance(actual, int) or actual.is_integer()):
            return abs(expected - int(actual)) <= tolerance
        both_nan = math.isnan(expected) and math.isnan(actual)
        return both_nan or math.isclose(expected, actual, rel_tol=NOISE, abs_tol=tolerance + NOISE**1.5)
    except OverflowError:
        return False


def _pair_off(ours: Sequence[Value], theirs: Sequence[Value], same: Callable[[Value, Value], bool]) -> bool:
    """In any order. Sorted alike, most items meet their match at once."""
    left = sorted(theirs, key=repr, reverse=True)
    if len(ours) != len(theirs):
        return False
    for item in sorted(ours, key=repr):
        at = next((n for n in reversed(range(len(left))) if same(item, left[n])), None)
        if at is None:
            return False
        del left[at]
    return True


def in_one_order(term: Value) -> Value:
    """The same for a value in any language, and for a set or a map in any order."""
    kind, parts = split(term)
    if not kind or term == VOID:
        return None if kind else term
    parts = tuple(map(in_one_order, parts))
    return "list" if kind in ("array", "sequence") else kind, *(
        sorted(parts, key=repr) if kind in ("set", "map") else parts
    )


def is_of_kind(raised: Sequence[str], expected: str) -> bool:
    """Whether an exception with these classes is the expected one, a subclass, or its like in the other language."""
    alike = {
        expected,
        *EXCEPTIONS.get(expected, ()),
        *(ours for ours, theirs in EXCEPTIONS.items() if expected in theirs),
    }
    return not alike.isdisjoint(raised)


def demanded_kind(raised: Sequence[str]) -> str:
    """A library's variety of a usual exception, such as NumberFormatException, demands only the usual one."""
    return raised[1] if raised[0] in _VARIETIES and len(raised) > 1 else raised[0]


_VARIETIES = (
    *("StatisticsError", "JSONDecodeError", "NumberFormatException"),
    *("ArrayIndexOutOfBoundsException", "StringIndexOutOfBoundsException"),
)
