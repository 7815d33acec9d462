# Bug: a six never comes up.
import random
r = [random.randrange(1, 6) for _ in range(int(input("Dice count: ")))]
print("Rolls:", *r, "\nSum:", sum(r))
