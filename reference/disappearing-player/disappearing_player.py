"""Guess the word before the player has disappeared.

To play the same game as a student's program, the grader gives the first word as an argument,
and then how many lines that program reads before its first guess.
"""

import random
import sys
from collections.abc import Iterator

PARTS = 8
WORDS = (
    "ANCHOR", "BALLOON", "CANDLE", "DOLPHIN", "ENGINE", "FOREST", "GARLIC", "HAMMER", "ISLAND", "JUNGLE",
    "KETTLE", "LANTERN", "MARBLE", "NEEDLE", "ORCHID", "PEPPER", "RABBIT", "SADDLE", "TUNNEL", "VELVET",
)  # fmt: skip
# Each of the first eight signs is a part, in the order in which they go.
SIGNS, FIGURE = "]['`\\/|@", "  {7}\n {5}{6}{4}\n {3} {2}\n {1} {0}"


def draw_words(first: list[str]) -> Iterator[str]:
    yield from first
    while True:
        yield from random.sample(WORDS, len(WORDS))


def show(secret: str, found: set[str], wrong: list[str]) -> None:
    print(FIGURE.format(*(SIGNS[part] if part >= len(wrong) else " " for part in range(PARTS))))
    print("Word:", " ".join(letter if letter in found else "_" for letter in secret))
    print("Wrong letters:", " ".join(guess for guess in wrong if len(guess) == 1))


def play(secret: str, name: str) -> bool:
    found: set[str] = set()
    wrong: list[str] = []
    while True:
        show(secret, found, wrong)
        guess = input("Letter or word? ").upper()
        if len(guess) == 1 and guess in secret:
            found.add(guess)
        elif guess != secret:
            wrong.append(guess)
        if guess == secret or found == set(secret):
            print(f"You win, {name}!")
            return True
        if len(wrong) == PARTS:
            print(f"You have vanished, {name}. The word was {secret}.")
            return False
        print(f"Parts left, {name}: {PARTS - len(wrong)}")


def main(first: list[str], opening: int) -> None:
    name = "".join([input("Your name? ") for _ in range(opening)][:1])
    results = []
    for secret in draw_words(first):
        results.append(play(secret, name))
        if input("Again (y/n)? ").lower() != "y":
            break
    print(f"Record: {results.count(True)}-{results.count(False)}")


if __name__ == "__main__":
    main(sys.argv[1:2], int(sys.argv[2]) if sys.argv[2:] else 1)
