import random

number = random.randint(1, 20)
for attempt in range(1, 6):
    guess = int(input(f"Try {attempt} of 5: "))
    if guess == number:
        print("You found it!")
        break
    print("Go higher." if guess < number else "Go lower.")
else:
    print(f"Out of tries. It was {number}.")
