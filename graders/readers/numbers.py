"""Numbers, in the several ways in which a text can be read."""

import math
import re
from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import lru_cache

from graders.readers.words import fold

_NAMES = (
    "zero",
    "one first un une premier premiere last single dernier derniere",
    "two second deux deuxieme seconde",
    "three third trois troisieme",
    "four fourth quatre quatrieme",
    "five fifth cinq cinquieme",
    "six sixth sixieme",
    "seven seventh sept septieme",
    "eight eighth huit huitieme",
    "nine ninth neuf neuvieme",
    "ten tenth dix dixieme",
    "eleven eleventh onze onzieme",
    "twelve twelfth douze douzieme",
    "thirteen thirteenth treize treizieme",
    "fourteen fourteenth quatorze quatorzieme",
    "fifteen fifteenth quinze quinzieme",
    "sixteen sixteenth seize seizieme",
)
_VALUES = {name: value for value, names in enumerate(_NAMES) for name in names.split()}

_CURRENCY = r"(?:[A-Z]{0,2}[$£¥₹₩₽₺€¢]|(?:USD|CAD|EUR|GBP|CHF)(?![A-Za-z]))"
# A hyphen after a letter or a digit joins; it is no minus sign.
NUMBER = r"(?:(?<![\w-])-)?\d{1,300}(?:\.\d+)?(?:[eE][-+]?\d{1,2}\b)?"
_NUMBER = re.compile(NUMBER)
_LIST = re.compile(r"\d{1,9}([ ,;]+)\d{1,9}(?:\1\d{1,9})*")
_OTHER_MINUS = re.compile(rf"[−﹣－]|(?<![\w–])[–‐‑‒](?={_CURRENCY}?\.?\d)")
_MINUS_CURRENCY = re.compile(rf"(?<![\w-])-({_CURRENCY})[ \u00a0]?(?=\.?\d)")
_BARE_POINT = re.compile(r"(?<![\w.)\]])\.(?=\d)")
_GROUPS = r"(?<![\d.,])[1-9]\d{{0,2}}(?:{0}\d{{3}})+"
# Groups of thousands that cannot be a list: decimals follow them, or they are an amount of money.
_COMMA_GROUPS = re.compile(rf"{_GROUPS.format(',')}(?=\.\d)|(?<=[$£¥₹€]){_GROUPS.format(',')}(?!\d)")
_POINT_GROUPS = re.compile(_GROUPS.format(r"\.") + r",\d+(?![.,]?\d)|(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3}){2,}(?![.,]?\d)")


class Figure(float):
    """A number with a decimal point, which knows how many decimals it was printed with."""

    places: int

    @classmethod
    def read(cls, text: str) -> float:
        """A whole number stays an int, so that a long one keeps every digit."""
        if text.lstrip("-").isdecimal():
            return int(text)
        figure = cls(text)
        figure.places = 0 if "e" in text.lower() else len(text.partition(".")[2])
        return figure


class Rounding(Enum):
    """How far two numbers that are printed with the same decimals may be apart."""

    NONE = auto()
    EXACT_TIES = auto()  # one in the last place, where a float can lie exactly between them, as 0.625 does
    LAST_DIGIT = auto()  # one in the last place


def close(a: float, b: float, tolerance: float = 0, rounding: Rounding = Rounding.NONE) -> bool:
    if isinstance(a, int) and isinstance(b, int):
        return abs(a - b) <= tolerance
    if math.isclose(a, b, rel_tol=1e-12, abs_tol=tolerance * (1 + 1e-9)):
        return True
    places = max(getattr(a, "places", 0), getattr(b, "places", 0))
    if rounding is Rounding.NONE or not 0 < getattr(a, "places", 0) == places < 12:
        return False
    one, other = round(a * 10**places), round(b * 10**places)
    return abs(one - other) == 1 and (rounding is Rounding.LAST_DIGIT or (one + other) % 5**places == 0)


def in_order(expected: Sequence[float], actual: Sequence[float], tolerance: float = 0) -> bool:
    """Whether the expected numbers stand among the actual ones, in their order."""
    rest = iter(actual)
    return all(any(close(wanted, number, tolerance) for number in rest) for wanted in expected)


@lru_cache(maxsize=1024)  # the same lines come in many turns
def tidied(text: str) -> str:
    """The text with each number spelled as NUMBER matches it: -$1,250.50 is $ -1250.50, and .25 is 0.25."""
    text = _MINUS_CURRENCY.sub(r"\1 -", _OTHER_MINUS.sub("-", text))
    text = _POINT_GROUPS.sub(lambda found: found[0].replace(".", "").replace(",", "."), text)
    return _BARE_POINT.sub("0.", _COMMA_GROUPS.sub(lambda found: found[0].replace(",", ""), text))


def _decimal_commas(text: str) -> str:
    """2,5 is one number."""
    return re.sub(r"(?<=\d),(?=\d)", ".", tidied(text))


def _thousands(text: str) -> str:
    """1,000 and 1 000 are one number."""
    return _decimal_commas(re.sub(r"(?<=\d)[, '’_\u00a0\u202f](?=\d{3}(?!\d))", "", tidied(text)))


def _listed(text: str) -> str:
    """100,200.5 is two."""
    return tidied(text.replace(",", ", "))


def _number_words(text: str) -> str:
    """`three` and `third` are numbers too."""
    return re.sub(r"[a-z]+", lambda word: str(_VALUES.get(word[0], word[0])), fold(tidied(text)))


# Each writes a text's numbers as NUMBER matches them, for one way in which the text may be meant.
SPELLINGS: tuple[Callable[[str], str], ...] = (tidied, _decimal_commas, _thousands, _listed, _number_words)


def numbers_in(spelling: str) -> list[float]:
    return [Figure.read(found) for found in _NUMBER.findall(spelling)]


def with_points(text: str) -> list[float]:
    """The plainest reading: -2.5 is one number, and 2,5 is two."""
    return numbers_in(tidied(text))


def spelled(text: str) -> list[float]:
    """As with_points, with `three` and `third` as numbers too."""
    return numbers_in(_number_words(text))


def bare(text: str) -> list[float]:
    """Each run of digits is a number: signs and points only separate."""
    return [int(found) for found in re.findall(r"\d{1,300}", text)]


def lists(text: str) -> list[list[float]]:
    """Runs of whole numbers with the same gap between each and the next."""
    return [bare(found[0]) for found in _LIST.finditer(text)]


def show(number: float) -> str:
    places = getattr(number, "places", 0)
    return str(number) if isinstance(number, int) else f"{number:.{places}f}" if 0 < places < 12 else f"{number:.15g}"
