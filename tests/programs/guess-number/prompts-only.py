import random

secret = random.randint(1, 20)
for i in range(5):
    guess = input("Your guess? ")
    # compare
