import random

secret = random.randint(1, 20)
tries = 0
guess = None
while guess != secret and tries <= 5:
    guess = int(input("Number? "))
    tries += 1
    if guess < secret:
        print("higher")
    elif guess > secret:
        print("lower")
if guess == secret:
    print("You win!")
else:
    print("You lose, it was", secret)
