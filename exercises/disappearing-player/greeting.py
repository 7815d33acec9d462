"""The player's name."""

from collections.abc import Iterator
from itertools import chain

from graders.judge import Finding, Run, Text, Trial, mentions

from .board import ALPHABET, PARTS
from .game import first_game, opening
from .record import quit_after
from .secret import NAME

NOT_ASKED = Text(
    "Your program should start by asking for the player's name.",
    "Votre programme doit commencer par demander le nom du joueur.",
)
NOT_USED = Text(
    'Your program should use the name "{name}" in its messages, but it never does.',
    "Votre programme doit utiliser le nom « {name} » dans ses messages, mais il ne le fait jamais.",
)


def greeting(trial: Trial) -> Finding | None:
    first = trial.play((NAME,))
    if not first.taken:
        return first.cut_short()
    if not first.turns[0].strip() or not trial.once(opening):
        return first.finding(NOT_ASKED, 0, "not asked")
    for run in chain([first], _whole_games(trial)):
        if any(mentions(turn, NAME) for turn in run.turns[1:]):
            return None
    return first.cut_short() or run.finding(NOT_USED.format(name=NAME), observed="not used")


def _whole_games(trial: Trial) -> Iterator[Run]:
    """The first needs no knowledge of the word, and so serves a program whose word cannot be found."""
    yield trial.play((NAME, *trial.cased(ALPHABET.upper())))
    game = first_game(trial)
    yield quit_after(game, game.misses[:PARTS])
    yield quit_after(game, (game.misses[0], game.hits[0], *game.typed(game.secret)))
