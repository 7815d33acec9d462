import random

n = random.randint(1, 20)
found = False
for turn in range(5):
    g = int(input("Enter a number: "))
    if g == n:
        print("You got it!")
        found = True
    elif g < n:
        print("Guess higher")
    else:
        print("Guess lower")
    if turn < 4 and input("Continue? (y/n) ") == "n":
        break
if not found:
    print("You lost, the number was", n)
