"""Guess the number from 1 to 20 in five tries. The grader gives the number as an argument."""

import random
import sys

HIGHEST = 20
TRIES = 5


def play(secret: int) -> None:
    for _ in range(TRIES):
        guess = int(input("Your guess: "))
        if guess == secret:
            print("Correct, you win!")
            return
        print("Go higher." if guess < secret else "Go lower.")
    print(f"You lose. It was {secret}.")


if __name__ == "__main__":
    play(int(sys.argv[1]) if sys.argv[1:] else random.randint(1, HIGHEST))
