# Bug: flips one time too few.
import random
f = [random.choice(["heads", "tails"]) for _ in range(1, int(input("Times? ")))]
print(*f, "\nHeads:", f.count("heads"), "Tails:", f.count("tails"))
