"""Several games in one run."""

from graders.judge import Finding, Run, Text, Trial, Undecided
from graders.model.session import Ending
from graders.readers.numbers import bare, spelled

from .figure import has_less_ink
from .game import Game, first_game, first_games, game_after, mistakes_allowed, survivable
from .record import is_recorded, quit_after, until_question
from .secret import PARTS, Lines

# The longest list that is played through.
MOST_GAMES = 120

STAYS = Text(
    'The answer "{answer}" should end the program, but it went on.',
    "La réponse « {answer} » devait terminer le programme, mais il a continué.",
)
NO_NEW_GAME = Text(
    'The answer "y" should start a new game, but no game could be played after it.',
    "La réponse « y » devait lancer une nouvelle partie, mais aucune n'a pu être jouée ensuite.",
)
NOT_FRESH = Text(
    "A new game should start afresh, but this one depends on the letters of the game before: compare the second run.",
    "Une nouvelle partie doit repartir de zéro, mais celle-ci dépend des lettres de la précédente : "
    "comparez avec la seconde exécution.",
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
SAME_WORD = Text(
    "A new game should draw a new word, but every game of a run has the same one.",
    "Une nouvelle partie doit tirer un nouveau mot, mais toutes celles d'une exécution ont le même.",
)
WRONG_RECORD = Text(
    "The record should be {wins}-{losses}, wins then losses, but your program does not show that.",
    "Le score devait être {wins}-{losses}, victoires puis défaites, mais votre programme ne l'indique pas.",
)
OTHER_RECORD = Text(
    "The record is {wins}-{losses}. Your program gives the wins and the number of games, but not the losses.",
    "Le score est {wins}-{losses}. Votre programme donne les victoires et le nombre de parties, pas les défaites.",
)
REPEATS = Text(
    "Game {game} had the word {word} again, although {unused} had not been used yet.",
    "La partie {game} a repris le mot {word}, alors que {unused} n'avait pas encore servi.",
)
TOO_LONG = Text(
    "No word came twice in {games} games. The list is too long to play to its end.",
    "Aucun mot n'est revenu en {games} parties. La liste est trop longue pour être jouée jusqu'au bout.",
)


def replay(trial: Trial) -> Finding | None:
    game = first_game(trial)
    ways = _ways(trial, game)
    if not ways:
        return None
    for answer in "nN":
        if found := _quits(game, _guesses(game, ways[0]), answer):
            return found
    if "L" in ways and (found := _starts_afresh(game)):
        return found
    secrets: list[set[str]] = []
    for series in ("W", "WLW", "LLWL"):
        results = [result if result in ways else ways[0] for result in series]
        games = [game]
        for result in results[:-1]:
            games.append(_next_game(games[-1], result))
        secrets.append({one.secret for one in games})
        if found := _wrong_record(quit_after(games[-1], _guesses(games[-1], results[-1])), results):
            return found
    if trial.earned("word-list") and all(len(words) == 1 for words in secrets):
        return games[1].play().finding(SAME_WORD, observed="same word")
    return None


def no_repeats(trial: Trial) -> Finding | None:
    game = first_game(trial)
    ways, used = _ways(trial, game) or "W", list[str]()
    while game.secret not in used:
        if len(used) == MOST_GAMES:
            return Finding(TOO_LONG.format(games=MOST_GAMES), unsure=True)
        used.append(game.secret)
        game = _next_game(game, ways[-1] if len(used) % 8 == 2 else ways[0])
    known = (other.secret for other in first_games(trial, 4 * len(used) + 20))
    if unused := next((word for word in known if word not in used), None):
        message = REPEATS.format(game=len(used) + 1, word=game.secret.upper(), unused=unused.upper())
        return game.play().finding(message, observed="repeats")
    return None


def _ways(trial: Trial, game: Game) -> str:
    """The results that a game can be brought to, W and L. What another criterion has charged for is left out."""
    can_win = trial.earned("word-guess") or trial.earned("last-letter")
    can_lose = trial.once(mistakes_allowed) is not None and (
        trial.earned("defeat") or is_recorded(quit_after(game, _guesses(game, "L")), 0, 1)
    )
    return "W" * can_win + "L" * can_lose


def _guesses(game: Game, result: str) -> Lines:
    if result == "L":
        return game.misses[: game.trial.once(mistakes_allowed)]
    return game.typed(game.secret) if game.trial.earned("word-guess") else game.letters


def _next_game(game: Game, result: str) -> Game:
    lines = (*until_question(game, _guesses(game, result)), "y")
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


def _quits(game: Game, guesses: Lines, answer: str) -> Finding | None:
    run = quit_after(game, guesses, answer)
    if found := run.cut_short():
        return found
    if run.ending is Ending.WAITING:
        # A last "press Enter" ends the program whatever is typed.
        after = [game.trial.play((*run.session.lines, line), game.seed) for line in ("", "y")]
        if any(one.ending is not Ending.EXITED for one in after):
            return run.finding(STAYS.format(answer=answer), observed=("stays", answer))
    return None


def _starts_afresh(game: Game) -> Finding | None:
    allowed = game.trial.once(mistakes_allowed) or 0
    losses = (game.hits[0], *game.misses[:allowed]), (game.hits[1], *game.misses[1 : allowed + 1])
    if all(game.is_over(*loss) for loss in losses):
        again = [(*until_question(game, loss), "y") for loss in losses]
        one, other = (game.play(*lines, game.misses[0], game.hits[0]) for lines in again)
        start = len(game.before) + len(again[0])
        for turn in range(start, min(one.taken, other.taken) + 1):
            if one.turns[turn] != other.turns[turn] and _same_word(game, again):
                return one.finding(NOT_FRESH, turn, "not fresh", other)
    return _starts_whole(game, _next_game(game, "L"))


def _starts_whole(first: Game, second: Game) -> Finding | None:
    """What was right in the first game is right in the second."""
    trial, miss, hit = second.trial, second.misses[0], second.hits[0]
    guesses = second.misses[: survivable(trial)]
    if second.is_over(*guesses):
        return second.play(*guesses).finding(FEWER_PARTS, observed="fewer parts")
    run = second.play(miss)
    if found := run.cut_short():
        return found
    if trial.earned("letters") and not (second.shows_mask() and second.shows_mask(hit)):
        return second.play(hit).finding(OLD_STATE.format(what=WORD), observed="old mask")
    if trial.earned("body-parts") and PARTS - 1 not in spelled(run.turns[-1]):
        return run.finding(OLD_STATE.format(what=COUNT), observed="old count")
    if trial.earned("figure") and has_less_ink(second, first):
        return run.finding(OLD_STATE.format(what=FIGURE), observed="old figure")
    return None


def _same_word(game: Game, ways_there: list[Lines]) -> bool:
    """False when the guesses themselves moved the draw, which is no fault."""
    try:
        return len({game_after(game.trial, (*game.before, *lines), game.seed).secret for lines in ways_there}) == 1
    except Undecided:
        return True


def _wrong_record(run: Run, results: list[str]) -> Finding | None:
    wins, losses = results.count("W"), results.count("L")
    if is_recorded(run, wins, losses):
        return None
    if found := run.cut_short():
        return found
    if bare(run.turns[-1]) in ([wins, len(results)], [len(results), wins]) and "-" not in run.turns[-1]:
        return run.doubt(OTHER_RECORD.format(wins=wins, losses=losses))
    shown = tuple(bare(run.turns[-1])[:2])
    return run.finding(WRONG_RECORD.format(wins=wins, losses=losses), observed=(wins, losses, shown))
