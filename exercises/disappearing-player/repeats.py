"""The extra: no word comes again until all have been used."""

from functools import partial
from itertools import takewhile

from graders.judge import Finding, Text, Trial, telling_seeds

from .game import first_game, secret_on
from .series import next_game, possible_results

# The longest list that is played through.
MOST_GAMES = 120

REPEATS = Text(
    "Game {game} had the word {word} again, although {unused} had not been used yet.",
    "La partie {game} a repris le mot {word}, alors que {unused} n'avait pas encore servi.",
)
ONE_WORD = Text("Every game has the same word.", "Toutes les parties ont le même mot.")
TOO_LONG = Text(
    "No word came twice in {games} games. The list is too long to play to its end.",
    "Aucun mot n'est revenu en {games} parties. La liste est trop longue pour être jouée jusqu'au bout.",
)


def no_repeats(trial: Trial) -> Finding | None:
    game = first_game(trial)
    ways, used = possible_results(trial, game) or "W", list[str]()
    while game.secret not in used:
        if len(used) == MOST_GAMES:
            return Finding(TOO_LONG.format(games=MOST_GAMES), unsure=True)
        used.append(game.secret)
        game = next_game(game, ways[-1] if len(used) % 8 == 2 else ways[0])
    read = partial(secret_on, trial)
    seeds = takewhile(lambda seed: seed < 3 * len(used) + 10, telling_seeds(trial, read, max(20, len(used) + 1)))
    if unused := next((word for word in map(read, seeds) if word and word not in used), None):
        message = REPEATS.format(game=len(used) + 1, word=game.secret.upper(), unused=unused.upper())
        return game.play().finding(message, observed="repeats")
    return game.play().finding(ONE_WORD, observed="one word") if len(used) == 1 else None
