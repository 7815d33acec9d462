"""The question "again?", and the record of wins and losses."""

import re

from graders.judge import Ending, Run, Trial, bare, fold, in_order, spelled

from .board import Lines
from .game import Game, first_game, mistakes_allowed, opening

WINS = re.compile(r"\b(?:win|won|w\b|victo|gagn)")
LOSSES = re.compile(r"\b(?:los[est]|l\b(?!')|defeat|defaite|perd)")


def until_question(game: Game, guesses: Lines) -> Lines:
    """The guesses of a finished game, and Enter if the program pauses before it asks "again?"."""

    def listens(*lines: str) -> bool:
        yes, no = game.play(*lines, "y"), game.play(*lines, "n")
        return no.ending is not Ending.WAITING or yes.turns != no.turns

    is_later = len(game.before) > len(game.trial.once(opening))
    if (is_later and game.trial.once(_never_pauses)) or game.play(*guesses, "n").ending is not Ending.WAITING:
        return guesses
    return (*guesses, "") if not listens(*guesses) and listens(*guesses, "") else guesses


def _never_pauses(trial: Trial) -> bool:
    """Whether "n" ends the program straight after a first game, however that was won or lost."""
    game = first_game(trial)
    endings = game.misses[: trial.once(mistakes_allowed)], game.letters, game.typed(game.secret)
    return all(game.play(*guesses, "n").ending is Ending.EXITED for guesses in endings)


def quit_after(game: Game, guesses: Lines, answer: str = "n") -> Run:
    return game.play(*until_question(game, guesses), answer)


def is_recorded(run: Run, wins: int, losses: int) -> bool:
    """In the last message, or just before the question if the last message has no score."""
    if run.cut_short():
        return False
    text = run.turns[-1] if len(spelled(run.turns[-1])) > 1 else "\n".join(run.turns[-2:])
    for line in (*text.split("\n"), text):
        won, lost = WINS.search(fold(line)), LOSSES.search(fold(line))
        order = (losses, wins) if won and lost and lost.start() < won.start() else (wins, losses)
        if in_order(order, bare(line)) or in_order(order, spelled(line)):
            return True
    return False
