import random

print("Hello! What should I call you?")
player = input()
secret = random.randint(1, 20)
print("Well " + player + ", I have a number between 1 and 20 in mind.")
won = False
for i in range(5):
    print("Have a guess.")
    g = int(input())
    if g < secret:
        print("Aim higher, " + player)
    elif g > secret:
        print("Aim lower, " + player)
    else:
        won = True
        break
if won:
    print("Good job " + player + ", you win!")
else:
    print("Sorry " + player + ", my number was " + str(secret))
