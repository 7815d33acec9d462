import random

player = input("Choose: ")
computer = random.choice(["rock", "paper", "scissors"])
print(f"The computer chose {computer}.")
if player == computer:
    print("Tie!")
elif (player, computer) in [("rock", "scissors"), ("scissors", "paper")]:
    print("You won!")
else:
    print("You lost!")
