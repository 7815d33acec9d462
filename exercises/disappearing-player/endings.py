"""How a game is won or lost, and what a wrong word costs."""

from graders.judge import Finding, Outcome, Text, Trial, Undecided, mentions, untested

from .board import Lines
from .game import ANSWERS, Game, first_game, first_games, mistakes_allowed
from .record import is_recorded, quit_after
from .series import guesses_for, next_game

WON_EARLY = Text(
    "The game was over although the letter {letter} had not been found.",
    "La partie s'est terminée alors que la lettre {letter} n'était pas trouvée.",
)
NO_WORD_SUITS = Text(
    "This could not be tried: all your words have a repeated letter, and your program does not uncover those rightly.",
    "Cela n'a pas pu être essayé : tous vos mots ont une lettre répétée, et votre programme les dévoile mal.",
)
PLAYS_ON = Text(
    "Every letter has been found, so the game should be over, but it went on.",
    "Toutes les lettres sont trouvées : la partie devait se terminer, mais elle a continué.",
)
NEVER_LOST = Text(
    "What a wrong word costs could not be tried, because no number of mistakes ends the game.",
    "Le coût d'un mauvais mot n'a pas pu être essayé, car aucun nombre d'erreurs ne termine la partie.",
)
NOT_A_WIN = Text(
    "This game was won, so the record should be one win and no loss. Your program gives that record only in a second "
    "run, where the game is won in the other way.",
    "Cette partie est gagnée : le score devait être une victoire et zéro défaite. Votre programme ne l'indique que "
    "dans une seconde exécution, où la partie est gagnée de l'autre façon.",
)
NOT_TOLD = Text(
    "A lost game should tell its own word, here {word}. Your program does so in a first game, but not in this one.",
    "Une partie perdue doit révéler son propre mot, ici {word}. Votre programme le fait à la première partie, "
    "mais pas à celle-ci.",
)
COSTS_MORE = Text(
    "A wrong word should cost one part, like a wrong letter. Here it cost more: the game is over too soon.",
    "Un mauvais mot doit coûter une partie du corps, comme une mauvaise lettre. Ici il a coûté plus : "
    "le jeu finit trop tôt.",
)
COSTS_LESS = Text(
    "A wrong word should cost one part, like a wrong letter. With these {count} mistakes the game should be over, "
    "but it went on.",
    "Un mauvais mot doit coûter une partie du corps, comme une mauvaise lettre. Avec ces {count} erreurs le jeu "
    "devait être fini, mais il a continué.",
)


def last_letter_wins(trial: Trial) -> Finding | Outcome | None:
    trial.seed_where()
    # A word with a repeated letter may be out of reach through a bug that `letters` has charged for.
    kinds = (False, True) if trial.earned("letters") else (False,)
    games = [game for repeats in kinds if (game := _suitable(trial, repeats))]
    for game in games:
        for guesses in (game.letters, (game.misses[0], *reversed(game.letters))):
            if found := _ends_on_last(game, guesses):
                return found
    if not games:
        return untested(NO_WORD_SUITS)
    return _counts_as_win(games[0], games[0].letters, games[0].typed(games[0].secret))


def word_counts_as_win(trial: Trial) -> Finding | None:
    game = first_game(trial)
    return _counts_as_win(game, game.typed(game.secret), game.letters)


def wrong_word_costs_one(trial: Trial) -> Finding | Outcome | None:
    allowed, game = trial.once(mistakes_allowed), first_game(trial)
    if allowed is None:
        return untested(NEVER_LOST)
    for words in (game.wrong_words[:1], game.wrong_words[:2]):
        guesses = (*words, *game.misses)[:allowed]
        if game.is_over(*guesses[:-1]):
            return game.play(*guesses[:-1]).finding(COSTS_MORE, observed="costs more")
        if not game.is_over(*guesses):
            run = game.play(*guesses)
            return run.cut_short() or run.finding(COSTS_LESS.format(count=allowed), observed="costs less")
    return None


def later_loss_tells_its_word(trial: Trial) -> Finding | None:
    try:
        second = next_game(first_game(trial), "L")
    except Undecided:
        return None  # no second game: that is for `replay` to charge
    guesses = guesses_for(second, "L")
    # A game that is over too soon, or not at all, has inherited something else from the first.
    if second.is_over(*guesses) and not second.is_over(*guesses[:-1]):
        run = second.play(*guesses)
        if not mentions(run.turns[-1], second.secret):
            return run.finding(NOT_TOLD.format(word=second.secret.upper()), observed="old secret")
    return None


def _suitable(trial: Trial, repeats: bool) -> Game | None:
    """With every letter found, only the word itself is left to probe with: prefer one that is no yes or no."""
    fallback = None
    for game in first_games(trial, 20):
        if (len(game.letters) < len(game.secret)) == repeats:
            if game.is_no_answer and game.letters[-1].lower() not in ANSWERS:
                return game
            fallback = fallback or game
    return fallback


def _ends_on_last(game: Game, guesses: Lines) -> Finding | None:
    ends = game.is_over(*guesses)  # first, as its runs show most of what is asked next
    # A letter that could answer "again?" cannot be used to see whether the game goes on.
    if guesses[-1].lower() not in ANSWERS and game.is_over(*guesses[:-1]):
        return game.play(*guesses[:-1]).finding(WON_EARLY.format(letter=guesses[-1]), observed="won early")
    if not ends:
        return game.play(*guesses).cut_short() or game.play(*guesses).finding(PLAYS_ON, observed="plays on")
    return None


def _counts_as_win(game: Game, guesses: Lines, other_way: Lines) -> Finding | None:
    """A record that is wrong after either way of winning is the record's own fault."""
    run, other = quit_after(game, guesses), quit_after(game, other_way)
    if not is_recorded(run, 1, 0) and is_recorded(other, 1, 0):
        return run.cut_short() or run.finding(NOT_A_WIN, observed="not a win", twin=other)
    return None
