"""A list of all guesses does list the wrong ones. It is a fault only when it calls them all wrong."""

import re

from graders.judge import Finding, Text, Trial, fold, spaced_words, words

from .game import first_game

LABEL = re.compile(r"wrong|incorrect|miss|bad|mistake|mauvais|erreur|fau[stx]|rate")

LISTS_HIT = Text(
    "The letter {letter} is in the word, but your program lists it among the wrong letters.",
    "La lettre {letter} est dans le mot, mais votre programme la range parmi les mauvaises lettres.",
)


def hits_are_not_listed(trial: Trial) -> Finding | None:
    game = first_game(trial)
    first, hit, second = guesses = game.misses[0], game.hits[0], game.misses[1]
    run = game.play(*guesses)

    def lists(text: str, *letters: str) -> bool:
        return sorted(fold("".join(letters))) in map(sorted, (*words(text), *spaced_words(text)))

    if not re.search(rf"\b{first}\W{{0,4}}{second}\b|\b{second}\W{{0,4}}{first}\b", run.turns[-1], re.I):
        for line in run.turns[-1].split("\n"):
            if LABEL.search(fold(line)) and lists(line, *guesses):
                return run.finding(LISTS_HIT.format(letter=hit), observed="lists a hit")
    return None
