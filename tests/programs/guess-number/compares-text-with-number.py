import random

print("Guess the number!")
s = random.randint(1, 20)
for i in range(5):
    g = input("> ")
    if g == s:
        print("you win")
        break
    if g < s:
        print("higher")
    else:
        print("lower")
print("it was", s)
