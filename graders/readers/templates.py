"""A line with holes: `{}` for a number or a list of them, `{text}` for any text, `...` for what does not matter."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from graders.readers.numbers import NUMBER, numbers_in, tidied

NUMBERS, TEXT, ANY = "{}", "{text}", "..."
HOLE = re.compile(r"(\{\}|\{text\}|\.\.\.)")
# What stands between the items of a list.
SEPARATOR = r"""(?:[ \t]*(?:[,;x×*+>→]|-+>?(?!\d)|(?<=\d)-)[ \t]*(?:and |et )?|[ \t]+(?:and |et )?)"""
_HOLES = {NUMBERS: rf"\s*({NUMBER}(?:{SEPARATOR}{NUMBER})*)\s*", TEXT: "(.+?)", ANY: ".*?"}
LONGEST_LINE = 2000

Item = float | str


@dataclass(frozen=True)
class Template:
    text: str
    whole: bool  # whether it stands for a whole line, or for a part of one

    @classmethod
    def among(cls, text: str, lines: Iterable[str]) -> "Template":
        """The template stands for whole lines if it matches one of these whole, or has no words to be found by."""
        whole = cls(text, True)
        return cls(text, not any(map(str.isalpha, HOLE.sub("", text))) or any(map(whole.matches, lines)))

    def matches(self, line: str) -> bool:
        return bool(_found(self, line))

    def values(self, line: str) -> Iterator[list[list[Item]]]:
        """For each time that it stands in the line, the items in each hole. With no hole, it is its own value."""
        holes = [hole for hole in HOLE.findall(self.text) if hole != ANY]
        for groups in _found(self, line):
            filled = [_items(hole, group) for hole, group in zip(holes, groups, strict=True)]
            yield filled or [[self.text.replace(ANY, "").strip(" .!:")]]


def lines_of(turn: str) -> list[str]:
    return [line.strip()[:LONGEST_LINE] for line in turn.split("\n") if line.strip()]


def _items(hole: str, text: str) -> list[Item]:
    if hole == NUMBERS:
        return list(numbers_in(text))
    return [item.strip(" '\"") for item in text.strip(" []").split(", ")] if text.strip(" []") else []


@lru_cache(maxsize=65536)
def _found(template: Template, line: str) -> tuple[tuple[str, ...], ...]:
    line = tidied(line) if NUMBERS in template.text else line
    return tuple(found.groups() for found in _pattern(template).finditer(line))


@lru_cache(maxsize=1024)
def _pattern(template: Template) -> re.Pattern[str]:
    text = template.text.strip()
    pieces = HOLE.split(text)
    body = "".join(_HOLES.get(piece) or r"\s+".join(map(re.escape, re.split(r"\s+", piece))) for piece in pieces)
    start = "^" if template.whole or text.startswith(TEXT) else r"(?<!\w)" if text[:1].isalnum() else ""
    end = "$" if template.whole or text.endswith(TEXT) else r"(?!\w)" if text[-1:].isalnum() else ""
    return re.compile(start + body + end)
