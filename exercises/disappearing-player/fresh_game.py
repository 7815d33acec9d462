"""Whether a second game starts as a first one does."""

from graders.judge import Finding, Text, Undecided, spelled

from .board import PARTS, Lines
from .figure import has_less_ink
from .game import Game, game_after, mistakes_allowed, survivable
from .record import until_question
from .series import game_following, next_game

NOT_FRESH = Text(
    "A new game should start afresh, but this one depends on the game before. It starts otherwise in a second run, "
    "where that game was lost with other letters.",
    "Une nouvelle partie doit repartir de zéro, mais celle-ci dépend de la précédente. Elle commence autrement dans "
    "une seconde exécution, où la précédente est perdue avec d'autres lettres.",
)
FEWER_PARTS = Text(
    "A new game should start with all its parts, but this one was over too soon.",
    "Une nouvelle partie doit commencer avec le corps entier, mais celle-ci s'est terminée trop tôt.",
)
OLD_STATE = Text(
    "A new game should start afresh, but in this one {what} is wrong, though it is right in a first game.",
    "Une nouvelle partie doit repartir de zéro, mais ici {what} est faux, alors qu'il est juste à la première.",
)
WORD = Text("the word on show", "le mot affiché")
COUNT = Text("the number of parts left", "le nombre de parties du corps restantes")
FIGURE = Text("the drawn player", "le joueur dessiné")


def starts_afresh(game: Game) -> Finding | None:
    allowed = game.trial.once(mistakes_allowed) or 0
    losses = game.misses[:allowed], game.misses[1 : allowed + 1]
    if all(game.is_over(*loss) for loss in losses):
        again = [(*until_question(game, loss), "y") for loss in losses]
        one, other = (game.play(*lines, game.misses[0]) for lines in again)
        start = len(game.before) + len(again[0])
        for turn in range(start, min(one.taken, other.taken) + 1):
            if one.turns[turn] != other.turns[turn] and _same_word(game, again):
                return one.finding(NOT_FRESH, turn, "not fresh", other)
    return _starts_whole(game, next_game(game, "L")) or _forgets_hits(game)


def _starts_whole(first: Game, second: Game) -> Finding | None:
    """What was right in the first game is right in the second."""
    trial, miss = second.trial, second.misses[0]
    guesses = second.misses[: survivable(trial)]
    if second.is_over(*guesses):
        return second.play(*guesses).finding(FEWER_PARTS, observed="fewer parts")
    run = second.play(miss)
    if found := run.cut_short():
        return found
    if trial.earned("body-parts") and PARTS - 1 not in spelled(run.turns[-1]):
        return run.finding(OLD_STATE.format(what=COUNT), observed="old count")
    if trial.earned("figure") and has_less_ink(second, first):
        return run.finding(OLD_STATE.format(what=FIGURE), observed="old figure")
    return None


def _forgets_hits(game: Game) -> Finding | None:
    """A letter found in one game is hidden in the next, and can be found again."""
    if not (game.trial.earned("letters") and game.trial.earned("last-letter")):
        return None
    for _ in range(4):
        before, game = game, game_following(game, game.letters)
        if shared := [letter for letter in game.letters if letter in before.letters]:
            wrong = next((guesses for guesses in ((), shared[:1]) if not game.shows_mask(*guesses)), None)
            return None if wrong is None else game.play(*wrong).finding(OLD_STATE.format(what=WORD), None, "old mask")
    return None


def _same_word(game: Game, ways_there: list[Lines]) -> bool:
    """False when the guesses themselves moved the draw, which is no fault."""
    try:
        return len({game_after(game.trial, (*game.before, *lines), game.seed).secret for lines in ways_there}) == 1
    except Undecided:
        return True
