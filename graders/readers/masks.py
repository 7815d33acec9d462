"""A text of which some letters are hidden, however it is drawn: `_a_a`, `- A - A`, `[*][a][*][a]`."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from graders.model.frozen import frozen
from graders.readers.words import fold

HIDDEN = "_"
SIGNS = "_-*.?#•·–—□■▢▁◻◼⬜⬛❓"
# The gap of a mask whose cells are not evenly spaced, as in `_ a_ a`.
UNEVEN = "uneven"

_LETTER = r"[^\W\d_]"


@frozen
class Mask:
    """A longest run of signs and letters. The text next to a mask can add cells at either end."""

    cells: str  # lower case, with HIDDEN for each sign
    sign: str
    gap: str
    text_before: bool = False
    text_after: bool = False

    def shows(self, expected: str) -> bool:
        start = self.cells.find(expected)
        while start >= 0:
            before, after = self.cells[:start][::-1], self.cells[start + len(expected) :]
            if self._ends(before, self.text_before) and self._ends(after, self.text_after):
                return True
            start = self.cells.find(expected, start + 1)
        return False

    def _ends(self, beyond: str, text_follows: bool) -> bool:
        if not beyond.startswith(HIDDEN):
            return True
        # In `- - - - tried: z`, the last dash can be punctuation.
        return self.sign != HIDDEN and self.gap == " " and text_follows and not beyond.startswith(HIDDEN * 2)


def masks(text: str, signs: str = SIGNS, uneven: bool = True) -> Iterator[Mask]:
    """Every run that could be a mask, the likeliest kinds first."""
    lines = fold(text).split("\n")
    for sign in signs:
        holding = [line for line in lines if sign in line]
        for line in holding:
            yield from _even(line, sign)
        for line in holding:
            if uneven and " " in line:
                yield from _unspaced(line.replace(" ", ""), sign, UNEVEN)


@lru_cache(maxsize=1024)
def likeliest(text: str, signs: str = SIGNS, length: int | None = None) -> Mask | None:
    """The run that looks most like a mask: the nearest to `length` if one is given, else the longest."""
    even = [mask for mask in masks(text, signs, uneven=False) if mask.gap or mask.cells.count(HIDDEN) > 1]
    even = even or list(masks(text, HIDDEN, uneven=False))
    if length is None:
        return max(even, key=lambda mask: len(mask.cells), default=None)
    near = [mask for mask in even if abs(len(mask.cells) - length) <= 1 and len(mask.cells) > 2]
    return min(near, key=lambda mask: (abs(len(mask.cells) - length), not mask.cells.strip(HIDDEN)), default=None)


def whole_mask(text: str, typed: Sequence[str]) -> str | None:
    """The cells of a mask that is written with `_`, however unevenly it is spaced, as in `_ oo_`."""
    letters = re.escape("".join(fold(line) for line in typed if len(line) == 1 and line.isalpha()))
    even = likeliest(text, HIDDEN)
    runs = re.findall(rf"(?<!\S)[{HIDDEN}{letters}]+(?: {{1,2}}[{HIDDEN}{letters}]+)*(?!\S)", fold(text))
    found = [even.cells] if even else []
    found += [run.replace(" ", "") for run in runs if HIDDEN in run and len(run) > 1]
    return max(found, key=len, default=None)


@lru_cache(maxsize=4096)
def _even(line: str, sign: str) -> tuple[Mask, ...]:
    """Remembered, as a program prints most of its lines again at every turn."""
    return *_spaced(line, sign), *_unspaced(line, sign, "")


def _unspaced(line: str, sign: str, gap: str) -> Iterator[Mask]:
    for run in _patterns(sign)[0].findall(line):
        if sign in run and len(run) > 1:
            yield Mask(run.replace(sign, HIDDEN), sign, gap)


def _spaced(line: str, sign: str) -> Iterator[Mask]:
    _, spaced, wide = _patterns(sign)
    line = wide.sub(sign, line)
    read_to: dict[str, int] = {}
    for found in spaced.finditer(line):
        run, gap = found[1], found[2]
        if sign in run and found.start() >= read_to.get(gap, 0):
            read_to[gap] = found.end(1)
            cells = run[:: len(gap) + 1].replace(sign, HIDDEN)
            yield Mask(cells, sign, gap, bool(line[: found.start()].strip()), bool(line[found.end(1) :].strip()))


@cache
def _patterns(sign: str) -> tuple[re.Pattern[str], re.Pattern[str], re.Pattern[str]]:
    s = re.escape(sign)
    cell = rf"(?:{s}|(?<![^\W_]){_LETTER}(?![^\W_]))"
    return (
        re.compile(rf"(?:{s}|{_LETTER})+"),
        # A lookahead, because a label such as `a: ` must not take the first cell of the mask that follows.
        re.compile(rf"(?=({cell}([^\w{s}]{{1,5}}){cell}(?:\2{cell}){{0,200}}))"),
        # A blank drawn two or three signs wide.
        re.compile(rf"(?<![^\s|\[(]){s}{{2,3}}(?![^\s|\])])"),
    )
