"""Finding the word that a program drew, by replaying one seed with different letters.

The masks tell the word, and so does the message of a lost game. Either is enough, so that a bug in one
costs only its own criterion.
"""

import re
from collections.abc import Iterator
from itertools import islice, product

from graders.judge import HIDDEN, SIGNS, Finding, Run, Text, Trial, Undecided, fold, is_over, masks, spaced_words, words

from .board import ALPHABET, PARTS, Board, Lines, Style, boards_of

NAME = "Marisol"
MOST_CANDIDATES = 60

FIRST = ((NAME,), 0)  # the game that a program's habits are learnt from

NO_GAME = Text(
    "Your program never shows a secret word being uncovered, so no game could be played with it.",
    "Votre programme ne montre jamais de mot secret qui se dévoile : aucune partie n'a pu être jouée.",
)
NEVER_UNCOVERS = Text(
    "In three games with the commonest letters, the word on show never gained one.",
    "En trois parties avec les lettres les plus courantes, le mot affiché n'en a jamais gagné une.",
)
NO_EFFECT = Text(
    "Your program answers every letter of the alphabet in the same way, so no game could be played with it.",
    "Votre programme répond de la même façon à toutes les lettres : aucune partie n'a pu être jouée.",
)
UNREADABLE = Text(
    "The grader could not work out which word your program had drawn, so it could not play a game with it.",
    "Le correcteur n'a pas pu déterminer le mot tiré par votre programme, et n'a donc pas pu jouer de partie.",
)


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
    for word in islice(dict.fromkeys(_candidates(trial, board, told, first.turns[len(before) :])), MOST_CANDIDATES):
        if _wins(trial, before, word, seed):
            return word
    if board and len(fitting := [word for word in told if board.fits(word)]) == 1:
        return fitting[0]
    if len(listed := list(_listed_words(trial, before, seed))) == 1:
        return listed[0]
    raise _given_up(trial, first, before, seed)


def mask_style(trial: Trial) -> Style | None:
    """The style of mask that fills up as letters are typed. Banners and figures never do."""
    for seed in range(3):
        run = _play(trial, (NAME,), ALPHABET, seed)
        styles = dict.fromkeys((m.sign, m.gap) for turn in run.turns[1:6] for m in masks(turn, SIGNS))
        boards = [board for style in styles for board in boards_of(run, 1, style)]
        if boards and (best := max(boards, key=lambda board: board.merit)).merit[0] > 1:
            return best.style
    return None


def uncovers_letters(trial: Trial) -> Finding | None:
    """Decides `letters` for a program whose word cannot be found because no mask of it ever fills."""
    run = _play(trial, (NAME,), ALPHABET, 0)
    try:
        trial.seed_where()
    except Undecided as undecided:
        if undecided.finding.unsure and trial.once(mask_style) is None:
            return run.finding(NEVER_UNCOVERS, min(run.taken, PARTS), "never uncovers")
    return None


def _play(trial: Trial, before: Lines, letters: str, seed: int) -> Run:
    return trial.play((*before, *trial.cased(letters.upper())), seed)


def _told(run: Run, start: int) -> list[str]:
    """The words that the program says only once the game is under way."""
    early = set(_said(run.turns[start + 1 : start + 3]))
    return [word for word in dict.fromkeys(_said(run.turns[start + 3 :])) if word not in early]


def _said(turns: Lines) -> list[str]:
    text = "\n".join(dict.fromkeys("\n".join(turns).split("\n")))  # most lines come in every turn
    return [word for word in (*words(text), *spaced_words(text)) if len(word) > 2]


def _spare_cells(trial: Trial) -> int | None:
    """How many cells of a mask are punctuation, if one lost game is enough to know a word; otherwise None.

    The first word is always found the long way, to see.
    """
    try:
        secret = trial.once(find_secret, *FIRST)
    except Undecided:
        return None
    board = max(_first_boards(trial, *FIRST), key=lambda board: board.merit, default=None)
    misses = "".join(letter for letter in ALPHABET if letter not in secret)
    if board is None or secret not in _told(_play(trial, (NAME,), misses, 0), 1):
        return None
    return len(board.cells) - len(secret)


def _first_boards(trial: Trial, before: Lines, seed: int) -> list[Board]:
    style = trial.once(mask_style)
    return boards_of(_play(trial, before, ALPHABET, seed), len(before), style) if style else []


def _candidates(trial: Trial, board: Board | None, told: list[str], turns: Lines) -> Iterator[str]:
    if board:
        yield from filter(board.fits, told)
        found = sorted(set(board.cells) - {HIDDEN})
        for cells in sorted(board.trimmed(), key=len):
            fillings = product(*(found if cell == HIDDEN else cell for cell in cells))
            yield from islice(map("".join, fillings), MOST_CANDIDATES // 2)
    # Otherwise it is among the words that change with the seed, wherever they stand: a mask may hide nothing.
    always = set.intersection(*(set(_said(_play(trial, (NAME,), ALPHABET, seed).turns)) for seed in range(3)))
    yield from (word for word in (*reversed(told), *_said(turns[:1])) if word not in always)


def _listed_words(trial: Trial, before: Lines, seed: int) -> Iterator[str]:
    """The last resort: words of the program's strings to which it answers otherwise than to a wrong word."""

    def stands_out(word: str) -> bool:
        """Either word may be echoed, and the first may also be one of the program's prompt."""
        guesses = (word, "z" * len(word))
        turns = (fold(trial.play((*before, trial.cased(guess.upper())), seed).turns[-1]) for guess in guesses)
        return len({re.sub("|".join(guesses), "", turn) for turn in turns}) > 1

    opening = trial.play(before, seed).turns[-1]
    sizes = {len(cells) for mask in masks(opening) for cells in re.findall(f"{HIDDEN}+", mask.cells)}
    strings = " ".join(re.findall(r"""(?s)\"{3}.*?\"{3}|"[^"\n]*"|'[^'\n]*'""", trial.source))
    fitting = [word for word in dict.fromkeys(words(strings)) if len(word) in sizes and len(word) > 2]
    return filter(stands_out, fitting[:MOST_CANDIDATES])


def _wins(trial: Trial, before: Lines, word: str, seed: int) -> bool:
    def ends_game(guess: str) -> bool:
        probes = tuple(trial.cased(probe) for probe in ("Z", "E", "A", "I", word.upper().lstrip("YNO") + "Z"))
        return is_over(trial.student, trial.play((*before, trial.cased(guess.upper())), seed).session, probes)

    return ends_game(word) and not ends_game("z" * len(word))


def _given_up(trial: Trial, first: Run, before: Lines, seed: int) -> Undecided:
    """A doubt only if the program does seem to play."""
    if found := first.cut_short(len(before) + PARTS // 2):
        return Undecided(found)
    if len({fold(turn) for turn in first.turns[len(before) + 1 :]}) == 1 and first.taken > len(before) + PARTS:
        return Undecided(first.finding(NO_EFFECT, len(before) + 3))
    others = (_play(trial, before, ALPHABET, seed + step).turns for step in (1, 2))
    if any(turns != first.turns for turns in others):
        return Undecided(first.doubt(UNREADABLE, turn=min(first.taken, len(before) + PARTS)))
    return Undecided(first.finding(NO_GAME, len(before) + 3))
