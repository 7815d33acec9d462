"""The player's name."""

from collections.abc import Iterator
from contextlib import suppress

from graders.judge import Finding, Run, Text, Trial, Undecided
from graders.readers.words import mentions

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
    for run in (first, *_whole_games(trial)):
        if any(mentions(turn, NAME) for turn in run.turns[1:]):
            return None
    return first.cut_short() or run.finding(NOT_USED.format(name=NAME), observed="not used")


def _whole_games(trial: Trial) -> Iterator[Run]:
    with suppress(Undecided):
        game = first_game(trial)
        yield quit_after(game, game.misses[:8])
        yield quit_after(game, (game.misses[0], game.hits[0], *game.typed(game.secret)))
