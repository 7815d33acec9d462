"""A solution's lines as templates: what stands in its source is text, and the rest is data."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache

from graders.readers.numbers import NUMBER, tidied
from graders.readers.templates import HOLE, NUMBERS, TEXT

_STRING = re.compile(
    r'''"""(.*?)"""|\'\'\'(.*?)\'\'\'|"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|`([^`]*)`|//.*?$|#.*?$''', re.S | re.M
)
_FORMAT_HOLE = re.compile(r"\$?\{[^{}]*\}|%[-+,#0-9.]*l*[a-zA-Z]|\\[nt]|\n")
_LIST = re.compile(rf"{NUMBER}(?:(?:, ?| +|; ){NUMBER})*")
_CHAIN = re.compile(r"\{\}((?: ?(?:[x×*+>→-]|->) ?|,? (?:and|et) ))\{\}(?:\1\{\})*")


def strings_in(source: str) -> list[str]:
    found = ("".join(groups) for groups in _STRING.findall(source))
    return [re.sub(r"""\\(["'\\])""", r"\1", text).replace("%%", "%") for text in found if text]


def constants_in(source: str) -> list[float]:
    """The numbers of its code, but not of its strings."""
    numbers = re.findall(r"(?<![\w.])\d{1,9}(?:\.\d+)?(?![\w.])", _STRING.sub(" ", source))
    return sorted({float(number) for number in numbers})


class Templater:
    def __init__(self, source: str) -> None:
        self.constants = constants_in(source)
        strings = strings_in(source)
        # An f-string may hold strings of its own, as in {'even' if even else 'odd'}.
        strings += [inner for text in strings for hole in _FORMAT_HOLE.findall(text) for inner in strings_in(hole)]
        pieces = {piece.strip() for text in strings for piece in _FORMAT_HOLE.split(text)}
        self.fragments = sorted((p for p in pieces if any(map(str.isalpha, p))), key=lambda p: (-len(p), p))
        spellings = (
            r"(?<![^\W\d])" * piece[0].isalpha() + re.escape(piece) + r"(?![^\W\d])" * piece[-1].isalpha()
            for piece in self.fragments
        )
        self._pattern = re.compile(f"({'|'.join(spellings) or '(?!)'})")
        self.template = lru_cache(maxsize=None)(self._template)

    def _template(self, line: str, data: frozenset[str] = frozenset()) -> str:
        """`data` are fragments that count as data all the same, as words that a user types do."""
        pieces, text = [], ""
        for n, piece in enumerate(self._pattern.split(line)):
            if n % 2 and piece not in data and not _is_inside_data(line, piece):
                pieces += [_holes(text), piece]
                text = ""
            else:
                text += piece
        return " ".join("".join((*pieces, _holes(text))).split())


def _is_inside_data(line: str, piece: str) -> bool:
    """A single letter of the source, such as a mark or a vowel, is text only among other text."""
    return len(piece) == 1 and not re.search(r"[^\W\d_]{2}|\d", line)


def _holes(data: str) -> str:
    if any(map(str.isalpha, re.sub(NUMBER, "", data))):
        found = re.fullmatch(r"(\W*?)(\[.*\]|\w.*?)(\W*)", data)
        return f"{found[1]}{TEXT}{found[3]}" if found else TEXT
    if re.search(r"\d", data):
        return re.sub(r"([$£€]) \{", r"\1{", _LIST.sub(NUMBERS, tidied(data)))
    return re.sub(r"(?<= )([*#=+|o])\1*$", TEXT, data)


def chains_joined(templates: Iterable[str]) -> dict[str, str]:
    """Templates that differ only in how many numbers they chain, as in "{} x {} x {}", become one with a list."""
    forms = defaultdict(set)
    for template in templates:
        forms[_CHAIN.sub(NUMBERS, template)].add(template)
    return {template: form for form, same in forms.items() if len(same) > 1 for template in same}


def has_words(template: str) -> bool:
    return bool(re.search(r"[^\W\d_]{2}", HOLE.sub(" ", template)))


def holes_of(template: str) -> Sequence[str]:
    return [hole for hole in HOLE.findall(template) if hole in (NUMBERS, TEXT)]
