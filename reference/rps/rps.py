"""One round of rock, paper, scissors."""

import random

# Each move beats the one before it.
MOVES = ["rock", "paper", "scissors"]

move = input("Your move: ")
reply = random.choice(MOVES)
print("Computer:", reply)
print(["A tie.", "You win.", "You lose."][(MOVES.index(move) - MOVES.index(reply)) % 3])
