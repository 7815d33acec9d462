"""Finding the number that a program drew, without relying on its hints being right."""

import re
from collections import Counter
from contextlib import suppress

from graders.judge import Finding, Text, Trial, Undecided, Values

NUMBERS = range(1, 21)
# One past each end, where a draw that is off by one lands.
SEARCHED = range(0, 22)
# After this many even draws from one number too many, that number has come up all but once in 400.
RANGE_DRAWS = 125

NEVER_FOUND = Text(
    "With the same draw, every guess from 0 to 21 was tried first, and none was answered as the right one.",
    "Avec le même tirage, chaque nombre de 0 à 21 a été essayé en premier, et aucun n'a été traité comme le bon.",
)
OUT_OF_RANGE = Text(
    "The number should be from 1 to 20, but here your program drew {number}.",
    "Le nombre doit être compris entre 1 et 20, mais ici votre programme a tiré {number}.",
)


def find_number(trial: Trial, seed: int) -> Values:
    number = _odd_one_out(trial, seed)
    below, above = [str(n) for n in NUMBERS if n < number], [str(n) for n in NUMBERS if n > number]
    return {
        "number": str(number),
        "below": below,
        "above": above,
        "wrong": sorted(below + above, key=lambda guess: -abs(int(guess) - number)),
        "probes": [str(number), *below[:1], *above[-1:]],
        # Far from both ends, and from the number of tries, which a last message may also give.
        "middling": "yes" if 6 < number < 18 else "",
    }


def stays_in_range(trial: Trial) -> Finding | None:
    for seed in range(RANGE_DRAWS):
        with suppress(Undecided):
            if (number := int(str(trial.discovered(seed)["number"]))) not in NUMBERS:
                return trial.play([str(number)], seed).finding(OUT_OF_RANGE.format(number=number), observed=number)
    return None


def _odd_one_out(trial: Trial, seed: int) -> int:
    """Guesses below the number get one answer and those above it another, so halving finds where they change."""

    def answer(guess: int) -> tuple[str, str]:
        run = trial.play([str(guess)], seed)
        if found := run.cut_short():
            raise Undecided(found)
        return run.ending, re.sub(r"\d+", "", run.turns[-1])

    low, high = NUMBERS[0], NUMBERS[-1]
    while high - low > 1 and answer(low) != answer(high):
        middle = (low + high) // 2
        low, high = (middle, high) if answer(middle) == answer(low) else (low, middle)
    for guess in (high, low):
        if answer(guess)[0] == "exited":
            return guess
    # The program plays on after a win, or gives more kinds of hint than two: look at every guess.
    for guesses in (NUMBERS, SEARCHED):
        counts = Counter(map(answer, guesses))
        odd = [guess for guess in guesses if counts[answer(guess)] == 1]
        if ending := [guess for guess in odd if answer(guess)[0] == "exited"]:
            return ending[0]
    if odd := [guess for guess in odd if guess in NUMBERS]:
        return min(odd, key=lambda guess: abs(guess - NUMBERS[len(NUMBERS) // 2]))
    raise Undecided(trial.play([str(low)], seed).finding(NEVER_FOUND, observed="never found"))
