"""The answers y and n, and the record of several games."""

from graders.judge import Ending, Finding, Outcome, Run, Text, Trial, bare, untested

from .board import Lines
from .fresh_game import starts_afresh
from .game import Game, first_game
from .record import is_recorded, quit_after
from .series import guesses_for, next_game, possible_results

NO_END = Text(
    "This could not be tried, because no game of your program could be won or lost.",
    "Cela n'a pas pu être essayé, car aucune partie de votre programme n'a pu être gagnée ni perdue.",
)
STAYS = Text(
    'The answer "{answer}" should end the program, but it went on.',
    "La réponse « {answer} » devait terminer le programme, mais il a continué.",
)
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


def replay(trial: Trial) -> Finding | Outcome | None:
    game = first_game(trial)
    ways = possible_results(trial, game)
    if not ways:
        return untested(NO_END)
    for answer in "nN":
        if found := _quits(game, guesses_for(game, ways[0]), answer):
            return found
    if "L" in ways and (found := starts_afresh(game)):
        return found
    secrets: list[set[str]] = []
    for series in ("W", "WLW", "LLWL"):
        results = [result if result in ways else ways[0] for result in series]
        games = [game]
        for result in results[:-1]:
            games.append(next_game(games[-1], result))
        secrets.append({one.secret for one in games})
        if found := _wrong_record(quit_after(games[-1], guesses_for(games[-1], results[-1])), results):
            return found
    if trial.earned("word-list") and all(len(words) == 1 for words in secrets):
        return games[1].play().finding(SAME_WORD, observed="same word")
    return None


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
