import random

secret = random.randint(1, 20)
print("I am thinking of a number from 1 to 20.")
for attempt in range(1, 6):
    guess = int(input(f"Try {attempt}: "))
    if guess == secret:
        print("That's it, you win!")
        break
    print("Mine is", "higher" if guess < secret else "lower")
else:
    print("You lose. My number was", secret)
