# Bug: the two counts are swapped.
import random
f = [random.choice(["heads", "tails"]) for _ in range(int(input("Tosses? ")))]
print(", ".join(f))
print("Heads came up", f.count("tails"), "times\nTails came up", f.count("heads"), "times")
