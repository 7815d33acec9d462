"""Finding the word that a program drew, by replaying one seed with different letters.

The masks tell the word, and so does the message of a lost game. Either is enough, so that a bug in one
costs only its own criterion.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import islice, product

from graders.judge import Run, Text, Trial, Undecided, is_over
from graders.readers.masks import HIDDEN, SIGNS, UNEVEN, masks
from graders.readers.words import spaced_words, words

NAME = "Marisol"
PARTS = 8
# Commonest first, but for the letters that would answer "again?" if they came after the game's end.
ALPHABET = "yeaonirtslcudpmhgbfwkvxzjq"
MOST_CANDIDATES = 60

Lines = tuple[str, ...]
Style = tuple[str, str]  # a mask's sign and gap
FIRST = ((NAME,), 0)  # the game that a program's habits are learnt from

NO_GAME = Text(
    "Your program never shows a secret word being uncovered, so no game could be played with it.",
    "Votre programme ne montre jamais de mot secret qui se dévoile : aucune partie n'a pu être jouée.",
)
UNREADABLE = Text(
    "The grader could not work out which word your program had drawn, so it could not play a game with it.",
    "Le correcteur n'a pas pu déterminer le mot tiré par votre programme, et n'a donc pas pu jouer de partie.",
)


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
                self.cells = [letter if new == letter else old for old, new in zip(self.cells, shown, strict=True)]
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
        size = len(self.cells)
        fitting = (
            window
            for window in _windows(reply, self.style, size)
            if all(
                new in (HIDDEN, letter if old == HIDDEN else old) for old, new in zip(self.cells, window, strict=True)
            )
        )
        return min(fitting, key=lambda window: window.count(HIDDEN), default="")


def find_secret(trial: Trial, before: Lines, seed: int) -> str:
    """The word of the game that starts after these lines, in lower case."""
    first = _play(trial, before, ALPHABET, seed)
    told = _told(first, len(before))
    boards = _first_boards(trial, before, seed)
    board = max(boards, key=lambda board: board.merit, default=None)
    if board and board.lost and (before, seed) != FIRST and (spare := trial.once(_spare_cells)) is not None:
        fitting = [word for word in told if len(word) == len(board.cells) - spare and board.fits(word)]
        if len(fitting) == 1:
            return fitting[0]
    while board and HIDDEN in board.cells and (left := "".join(c for c in ALPHABET if c not in board.tried)):
        run = _play(trial, before, left, seed)
        for one in boards:
            one.follow(left, run.turns[len(before) + 1 :])
        board = max(boards, key=lambda board: board.merit)
    if board and HIDDEN not in board.cells:
        return "".join(board.cells)
    for word in islice(dict.fromkeys(_candidates(trial, board, told)), MOST_CANDIDATES):
        if _wins(trial, before, word, seed):
            return word
    if board and len(fitting := [word for word in told if board.fits(word)]) == 1:
        return fitting[0]
    raise _given_up(trial, first, before, seed)


def mask_style(trial: Trial) -> Style | None:
    """The style of mask that fills up as letters are typed. Banners and figures never do."""
    for seed in range(3):
        run = _play(trial, (NAME,), ALPHABET, seed)
        styles = dict.fromkeys((m.sign, m.gap) for turn in run.turns[1:6] for m in masks(turn, SIGNS))
        boards = [board for style in styles for board in _boards(run, 1, style)]
        if boards and (best := max(boards, key=lambda board: board.merit)).merit[0] > 1:
            return best.style
    return None


def _play(trial: Trial, before: Lines, letters: str, seed: int) -> Run:
    return trial.play((*before, *trial.cased(letters.upper())), seed)


@lru_cache(maxsize=256)
def _runs(text: str, style: Style) -> list[str]:
    sign, gap = style
    return [mask.cells for mask in masks(text, sign, uneven=gap == UNEVEN) if mask.gap == gap]


def _windows(text: str, style: Style, size: int) -> Iterator[str]:
    """A label's letters may touch a mask, but a blank beside it would be part of it."""
    for cells in _runs(text, style):
        for start in range(len(cells) - size + 1):
            if HIDDEN not in (cells[start - 1 : start], cells[start + size : start + size + 1]):
                yield cells[start : start + size]


def _boards(run: Run, start: int, style: Style) -> list[Board]:
    """One for each length that the mask could have."""
    runs = [cells for turn in run.turns[start : start + 5] for cells in _runs(turn, style)]
    lengths = {len(piece) for cells in runs for piece in (cells, *re.findall(f"{HIDDEN}+", cells))}
    boards = [Board(style, [HIDDEN] * length) for length in sorted(lengths) if 3 <= length <= 30]
    for board in boards:
        board.follow(ALPHABET, run.turns[start + 1 :])
    return boards


def _told(run: Run, start: int) -> list[str]:
    """The words that the program says only once the game is under way."""

    def said(turns: Lines) -> list[str]:
        return [word for text in ["\n".join(turns)] for word in (*words(text), *spaced_words(text)) if len(word) > 2]

    early = set(said(run.turns[start + 1 : start + 3]))
    return [word for word in dict.fromkeys(said(run.turns[start + 3 :])) if word not in early]


def _spare_cells(trial: Trial) -> int | None:
    """How many cells of a mask are punctuation, if one lost game is enough to know a word; otherwise None.

    The first word is always found the long way, to see.
    """
    try:
        secret = trial.once(find_secret, *FIRST)
    except Undecided:
        return None
    board = max(_first_boards(trial, *FIRST), key=lambda board: board.merit, default=None)
    if board is None or (board.lost and secret not in _told(_play(trial, (NAME,), ALPHABET, 0), 1)):
        return None
    return len(board.cells) - len(secret)


def _first_boards(trial: Trial, before: Lines, seed: int) -> list[Board]:
    style = trial.once(mask_style)
    return _boards(_play(trial, before, ALPHABET, seed), len(before), style) if style else []


def _candidates(trial: Trial, board: Board | None, told: list[str]) -> Iterator[str]:
    if board:
        yield from filter(board.fits, told)
        found = sorted(set(board.cells) - {HIDDEN})
        for cells in sorted(board.trimmed(), key=len):
            fillings = product(*(found if cell == HIDDEN else cell for cell in cells))
            yield from islice(map("".join, fillings), MOST_CANDIDATES // 2)
    always = set.intersection(*(set(_told(_play(trial, (NAME,), ALPHABET, seed), 1)) for seed in range(3)))
    yield from (word for word in reversed(told) if word not in always)


def _wins(trial: Trial, before: Lines, word: str, seed: int) -> bool:
    def ends_game(guess: str) -> bool:
        probes = tuple(trial.cased(probe) for probe in ("Z", "E", "A", "I", word.upper().lstrip("YNO") + "Z"))
        return is_over(trial.student, trial.play((*before, trial.cased(guess.upper())), seed).session, probes)

    return ends_game(word) and not ends_game("z" * len(word))


def _given_up(trial: Trial, first: Run, before: Lines, seed: int) -> Undecided:
    """A doubt only if the program does seem to play."""
    if found := first.cut_short(len(before) + PARTS // 2):
        return Undecided(found)
    others = (_play(trial, before, ALPHABET, seed + step).turns for step in (1, 2))
    if any(turns != first.turns for turns in others):
        return Undecided(first.doubt(UNREADABLE, turn=min(first.taken, len(before) + PARTS)))
    return Undecided(first.finding(NO_GAME, len(before) + 3))
