from random import randrange

target = randrange(1, 20)
left = 5
while left > 0:
    n = int(input("Number? "))
    left -= 1
    if n == target:
        print("Correct, you win")
        quit()
    elif n > target:
        print("lower")
    else:
        print("higher")
print("You lose, the number was", target)
