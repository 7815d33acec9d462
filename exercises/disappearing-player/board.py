"""Following the masks of one game, letter by letter."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from graders.judge import HIDDEN, UNEVEN, Run, masks

PARTS = 8
# Commonest first, but for the letters that would answer "again?" if they came after the game's end.
ALPHABET = "yeaonirtslcudpmhgbfwkvxzjq"

Lines = tuple[str, ...]
Style = tuple[str, str]  # a mask's sign and gap


@dataclass
class Board:
    """What the masks of one style and one length have shown so far."""

    style: Style
    cells: list[str]
    tried: set[str] = field(default_factory=set)
    seen: int = 0

    @property
    def merit(self) -> tuple[int, int, bool]:
        return len(self.cells) - self.cells.count(HIDDEN), self.seen, self.style[1] != UNEVEN

    @property
    def lost(self) -> bool:
        """Whether the letters tried look like a lost game's."""
        return self.merit[0] > 0 and len(self.tried - set(self.cells)) >= PARTS - 3

    def follow(self, letters: str, replies: Lines) -> None:
        """Read one game, and stop at its end: what follows may be another game."""
        mistakes, uncovered = 0, set[str]()
        self.tried.add(letters[0])
        for count, (letter, reply) in enumerate(zip(letters, replies, strict=False), 1):
            if shown := self._shown(reply, letter):
                if not uncovered <= set(shown):
                    return
                uncovered = set(shown) - {HIDDEN}
                self.seen += 1
                self.tried.update(letters[:count])
                if letter in shown:
                    self.cells = [new if new == letter else old for old, new in zip(self.cells, shown, strict=True)]
            mistakes += letter not in shown
            if mistakes == PARTS or HIDDEN not in self.cells:
                return

    def fits(self, word: str) -> bool:
        """A hole may hide a letter that was found elsewhere: some programs uncover only one occurrence."""
        absent = self.tried - set(self.cells)
        return any(
            len(cells) == len(word)
            and all(
                cell == letter or (cell == HIDDEN and letter not in absent)
                for cell, letter in zip(cells, word, strict=True)
            )
            for cells in self.trimmed()
        )

    def trimmed(self) -> Iterator[str]:
        """A dash at either end may be punctuation."""
        cells = "".join(self.cells)
        yield cells
        if self.style[0] != HIDDEN and self.style[1] == " ":
            left = cells.removeprefix(HIDDEN)
            yield from (cells.removesuffix(HIDDEN), left, left.removesuffix(HIDDEN))

    def _shown(self, reply: str, letter: str) -> str:
        """The fullest mask of this length in the reply that adds no other letter to what is known."""
        known, best = "".join(self.cells), ""
        for window in _windows(reply, self.style, len(known)):
            fits = window.replace(letter, HIDDEN) == known or all(
                new in (HIDDEN, letter if old == HIDDEN else old) for old, new in zip(known, window, strict=True)
            )
            if fits and (not best or window.count(HIDDEN) < best.count(HIDDEN)):
                best = window
        return best


def boards_of(run: Run, start: int, style: Style) -> list[Board]:
    """One for each length that the mask could have."""
    runs = [cells for turn in run.turns[start : start + 5] for cells in _runs(turn, style)]
    lengths = {len(piece) for cells in runs for piece in (cells, *re.findall(f"{HIDDEN}+", cells))}
    boards = [Board(style, [HIDDEN] * length) for length in sorted(lengths) if 3 <= length <= 30]
    for board in boards:
        board.follow(ALPHABET, run.turns[start + 1 :])
    return boards


@lru_cache(maxsize=256)
def _runs(text: str, style: Style) -> list[str]:
    sign, gap = style
    return [mask.cells for mask in masks(text, sign, uneven=gap == UNEVEN) if mask.gap == gap]


def _windows(text: str, style: Style, size: int) -> list[str]:
    """A label's letters may touch a mask, but a blank beside it would be part of it."""
    return [
        cells[start : start + size]
        for cells in _runs(text, style)
        for start in range(len(cells) - size + 1)
        if HIDDEN not in (cells[start - 1 : start], cells[start + size : start + size + 1])
    ]
