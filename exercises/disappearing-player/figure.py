"""The drawn player. Its shape is free, so only its ink is followed from one mistake to the next."""

import re
from collections import Counter
from itertools import pairwise

from graders.judge import HIDDEN, UNEVEN, Finding, Run, Text, Trial

from .board import Lines
from .game import Game, first_game, survivable
from .secret import NAME, mask_style

# Three letters or more, and not one letter three times over.
WORD = re.compile(r"\b(?!(\w)\1+\b)(?:[^\W\d_]|'){3,}")
NO_INK = re.compile(r"[\s1-9]")

NO_FIGURE = Text(
    "The player should be drawn before each guess, but no drawing shows here.",
    "Le joueur doit être dessiné avant chaque essai, mais aucun dessin n'apparaît ici.",
)
LOSES_NOTHING = Text(
    "The drawn player should lose something with each mistake, but after this one nothing has gone.",
    "Le joueur dessiné doit perdre quelque chose à chaque erreur, mais après celle-ci rien n'a disparu.",
)
COMES_BACK = Text(
    "The drawn player should keep shrinking, but the parts that it lost earlier are back.",
    "Le joueur dessiné doit continuer à disparaître, mais les parties perdues plus tôt sont revenues.",
)
LOSES_ON_HIT = Text(
    "A right guess should leave the drawn player as it is, but here it has lost a part for one.",
    "Un bon essai doit laisser le joueur dessiné intact, mais ici il lui a fait perdre une partie.",
)
UNSURE = Text(
    "Something shrinks with each mistake, but the grader cannot tell whether it is a drawing of the player.",
    "Quelque chose diminue à chaque erreur, mais le correcteur ne peut pas dire si c'est un dessin du joueur.",
)


def figure(trial: Trial) -> Finding | None:
    game = first_game(trial)
    guesses = game.misses[: survivable(trial)]
    run, start = game.play(*guesses), len(game.before)
    if found := run.cut_short() or _changes_on_hit(game):
        return found
    frames = [_frame(game, guesses, count) for count in range(len(guesses) + 1)]
    # The first turn also holds the greeting, whose ink goes too. A turn after a hit is the fairer start.
    after_hit = _frame(game, game.hits[:1], 1)
    frames[0] = after_hit if len(after_hit) >= len(frames[1]) else frames[0] or [*frames[1], "?"]
    stuck = next((n for n, (old, new) in enumerate(pairwise(frames), 1) if not _ink(old) - _ink(new)), None)
    if stuck is not None:
        if _shrinks_among_words(game, guesses):
            return run.doubt(UNSURE)
        if not any(frames[1:]):
            return run.finding(NO_FIGURE, start + 1, "no figure")
        return run.finding(LOSES_NOTHING, start + stuck, ("loses nothing", stuck))
    if (_ink(frames[1]) - _ink(frames[-1])).total() < len(guesses) // 2:
        return run.finding(COMES_BACK, observed="comes back")
    found = _stays_on_wrong_word(game)
    # A gauge is one piece, and a figure several.
    return found or (run.doubt(UNSURE) if (Counter(frames[0]) - Counter(frames[-1])).total() < 2 else None)


def has_less_ink(game: Game, other: Game) -> bool:
    """Whether the figure is clearly smaller in this game than in the other, one mistake into each."""
    ours, theirs = (_ink(_frame(one, one.misses[:1], 1)) for one in (game, other))
    return (theirs - ours).total() > theirs.total() / 2


def _changes_on_hit(game: Game) -> Finding | None:
    """A hit must not take away what the next mistake would."""
    miss, hit = game.misses[0], game.hits[0]
    one, two = (Counter(_frame(game, game.misses[:2], count)) for count in (1, 2))
    for guesses in ((hit, miss), (miss, hit)):
        frame = Counter(_frame(game, guesses, 2))
        if _ink(list(one.elements())) - _ink(list(two.elements())) and two <= frame and one - two <= one - frame:
            return game.play(*guesses).finding(LOSES_ON_HIT, observed="loses on a hit")
    return None


def _stays_on_wrong_word(game: Game) -> Finding | None:
    guesses = (game.misses[0], game.wrong_words[0], game.misses[1])
    if game.trial.earned("word-guess") and not _ink(_frame(game, game.misses[:2], 2)) - _ink(_frame(game, guesses, 3)):
        return game.play(*guesses).finding(LOSES_NOTHING, observed="wrong word")
    return None


def _frame(game: Game, guesses: Lines, count: int) -> list[str]:
    """The pieces of drawing on show after that many of the guesses."""
    return [piece for piece in _pieces(game, guesses, count) if not WORD.search(piece) and _ink([piece])]


def _pieces(game: Game, guesses: Lines, count: int) -> list[str]:
    """A turn, less its mask and whatever would read differently with other wrong letters, cut at wide gaps."""
    others = dict(pairwise(game.misses))
    runs = game.play(*guesses), game.play(*(others.get(guess, guess) for guess in guesses))
    one, other = (Counter(_split(game, run, guesses[:count])) for run in runs)
    return list((one & other).elements())


def _split(game: Game, run: Run, guesses: Lines) -> list[str]:
    text = "".join(run.turns[len(game.before) + len(guesses) :][:1]).lower().replace(NAME.lower(), " ")
    if style := game.trial.once(mask_style):
        sign, gap = style
        cells = (re.escape(sign) + "+" * bool(gap) if cell == HIDDEN else cell for cell in game.mask(*guesses))
        text = re.sub((" *" if gap == UNEVEN else re.escape(gap)).join(cells), "  ", text)
    return [piece.strip() for piece in re.split(r"[\n\t║┃]|  +", text) if piece.strip()]


def _ink(pieces: list[str]) -> Counter[str]:
    return Counter(NO_INK.sub("", "".join(pieces)))


def _shrinks_among_words(game: Game, guesses: Lines) -> bool:
    """A figure that shares its lines with text, or is made of words."""
    turns = [_pieces(game, guesses, count) for count in range(1, len(guesses))]
    if len(turns) < 2:
        return False
    # Messages that change from turn to turn would drown a figure's one sign less, so each label is followed too.
    labels = {_first_word(piece) for pieces in turns[:1] for piece in pieces} - {""}
    labelled = ([[piece for piece in pieces if _first_word(piece) == label] for pieces in turns] for label in labels)
    return any(all(_ink(a).total() > _ink(b).total() for a, b in pairwise(view)) for view in (turns, *labelled))


def _first_word(piece: str) -> str:
    return found[0] if (found := WORD.search(piece)) else ""
