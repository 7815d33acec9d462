import random

secret = random.randint(1, 20)
guess = int(input("Make your first guess: "))
for i in range(5):
    guess = int(input("Guess: "))
    if guess < secret:
        print("higher")
    elif guess > secret:
        print("lower")
    else:
        print("You win!")
        break
else:
    print("You lose! The number was", secret)
