import random

BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}

hand = input("Your hand? ")
other = list(BEATS)[random.randrange(2)]
print("The computer plays", other)
if hand == other:
    print("It's a tie.")
elif BEATS[hand] == other:
    print("You win!")
else:
    print("You lose!")
