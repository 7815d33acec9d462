"""A returned dict or set reaches the judge as text. Older kits hold that text in the order in which it was filled."""

import ast
import math
import re

MOST_CHARACTERS = 100_000
# Counter({...}), frozenset({...}) and defaultdict(<class 'int'>, {...}) are written today as their braces alone.
_WRAPPED = re.compile(r"\w+\((?:<[^{]*>, |None, )?(\{.*\})\)")


def is_same_container(recorded: str, actual: str) -> bool:
    one, other = _container(recorded), _container(actual)
    return one is not None and _equal(one, other)


def _container(text: str) -> object:
    """None for text that Python did not write so, which is a string like any other."""
    text = wrapped[1] if (wrapped := _WRAPPED.fullmatch(text)) else text
    if not text.startswith("{") or len(text) > MOST_CHARACTERS:
        return None
    try:
        tree = ast.parse(text, mode="eval")
        return ast.literal_eval(tree) if ast.unparse(tree).count(" ") == text.count(" ") else None
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return None


def _equal(one: object, other: object) -> bool:
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(_equal(item, other[key]) for key, item in one.items())
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return type(one) is type(other) and len(one) == len(other) and all(map(_equal, one, other))
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-11)  # the host keeps twelve digits
    return one == other
