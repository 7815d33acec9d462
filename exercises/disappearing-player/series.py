"""Playing on from one game to the next."""

from graders.judge import Text, Trial, Undecided

from .board import ALPHABET, Lines
from .game import Game, first_games, game_after, mistakes_allowed
from .record import is_recorded, quit_after, until_question

NO_NEW_GAME = Text(
    'The answer "y" should start a new game, but no game could be played after it.',
    "La réponse « y » devait lancer une nouvelle partie, mais aucune n'a pu être jouée ensuite.",
)


def possible_results(trial: Trial, game: Game) -> str:
    """The results that a game can be brought to, W and L. What another criterion has charged for is left out."""
    can_win = trial.earned("word-guess") or trial.earned("last-letter")
    can_lose = trial.once(mistakes_allowed) is not None and (
        trial.earned("defeat") or is_recorded(quit_after(game, guesses_for(game, "L")), 0, 1)
    )
    return "W" * can_win + "L" * can_lose


def guesses_for(game: Game, result: str) -> Lines:
    if result == "L":
        return game.misses[: game.trial.once(mistakes_allowed)]
    return game.typed(game.secret) if game.trial.earned("word-guess") else game.letters


def next_game(game: Game, result: str) -> Game:
    return game_following(game, guesses_for(game, result))


def game_following(game: Game, guesses: Lines) -> Game:
    lines = (*until_question(game, guesses), "y")
    game.play(*lines, *game.typed(*ALPHABET))  # needed below, and it spares a run of `lines` alone
    if found := game.play(*lines).cut_short():
        raise Undecided(found)
    try:
        return game_after(game.trial, (*game.before, *lines), game.seed)
    except Undecided as undecided:
        found = undecided.finding
        if found.fault or (found.unsure and _has_unreadable_words(game.trial)):
            raise
        raise Undecided(game.play(*lines).finding(NO_NEW_GAME, observed="no new game")) from None


def _has_unreadable_words(trial: Trial) -> bool:
    return len(list(first_games(trial, 40))) < 40
