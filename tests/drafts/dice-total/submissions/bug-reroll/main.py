# Bug: adds a different roll from the one shown.
import random
t = 0
for i in range(int(input("Number: "))):
    print("Die:", random.randint(1, 6))
    t += random.randint(1, 6)
print("Score:", t)
