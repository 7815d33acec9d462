"""Words, whatever their case, accents or spacing."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

# Stands where something typed was printed back.
ECHO = "\ufffc"

_WORD = re.compile(r"[^\W\d_]+")
_MARKS = re.compile("[\u0300-\u036f\ufe0f]")
# Letters told one by one, with the same gap each time: W O R D, [w, o, r, d].
_SPACED = re.compile(r"(?<![^\W_])[^\W\d_]([^\w\n]{1,4})[^\W\d_](?:\1[^\W\d_])+(?![^\W_])")


def fold(text: str) -> str:
    """Lower case, with no accents and one kind of apostrophe."""
    if text.isascii():
        return text.lower()
    return _MARKS.sub("", unicodedata.normalize("NFKD", text.replace("’", "'"))).casefold()


def words(text: str) -> list[str]:
    return _WORD.findall(fold(text))


def spaced_words(text: str) -> list[str]:
    """The words that are told letter by letter."""
    return ["".join(_WORD.findall(found[0])) for found in _SPACED.finditer(fold(text))]


def mentions(text: str, word: str) -> int:
    """How often the word shows, also inside a longer one or told letter by letter."""
    word = fold(word)
    return fold(text).count(word) + sum(word in spaced for spaced in spaced_words(text))


def without_echo(text: str, typed: Iterable[str]) -> str:
    """The folded text, with ECHO wherever one of the typed lines stands by itself."""
    lines = frozenset(fold(line).strip() for line in typed) - {""}
    return _echoes(lines).sub(ECHO, fold(text)) if lines else fold(text)


@lru_cache(maxsize=1024)
def _echoes(lines: frozenset[str]) -> re.Pattern[str]:
    longest_first = sorted(lines, key=lambda line: (-len(line), line))
    spellings = (r"[^\w\n]{0,4}".join(line) if line.isalpha() else re.escape(line) for line in longest_first)
    return re.compile(rf"(?<![^\W_])(?:{'|'.join(spellings)})(?![^\W_])")
