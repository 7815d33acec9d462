"""Guess the number from 1 to 20 in five tries."""

import random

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
    play(random.randint(1, HIGHEST))
