"""Numbers, in the several ways in which a text can be read."""

import re
from collections.abc import Callable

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

# A hyphen after a letter or a digit joins; it is no minus sign.
NUMBER = r"(?:(?<![\w-])-)?\d{1,300}(?:\.\d+)?(?:[eE][-+]?\d{1,2}\b)?"
_NUMBER = re.compile(NUMBER)
_LIST = re.compile(r"\d{1,9}([ ,;]+)\d{1,9}(?:\1\d{1,9})*")


def with_points(text: str) -> list[float]:
    """-2.5 is one number, and 2,5 is two."""
    return [float(found) for found in _NUMBER.findall(text)]


def with_commas(text: str) -> list[float]:
    """2,5 is one number."""
    return with_points(re.sub(r"(?<=\d),(?=\d)", ".", text))


def grouped(text: str) -> list[float]:
    """1,000 and 1 000 are one number."""
    return with_commas(re.sub(r"(?<=\d)[, \u00a0\u202f](?=\d{3}(?!\d))", "", text))


def spelled(text: str) -> list[float]:
    """`three` and `third` are numbers too."""
    return with_points(re.sub(r"[a-z]+", lambda word: str(_VALUES.get(word[0], word[0])), fold(text)))


def bare(text: str) -> list[float]:
    """Each run of digits is a number: signs and points only separate."""
    return [float(found) for found in re.findall(r"\d{1,300}", text)]


Reading = Callable[[str], list[float]]
READINGS: tuple[Reading, ...] = (with_points, with_commas, grouped, spelled)


def lists(text: str) -> list[list[float]]:
    """Runs of whole numbers with the same gap between each and the next."""
    return [bare(found[0]) for found in _LIST.finditer(text)]


def show(number: float) -> str:
    return f"{number:.12g}"
