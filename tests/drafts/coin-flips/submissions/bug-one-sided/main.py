# Bug: randrange(1) is always 0, so every flip is heads.
import random
f = [["Heads", "Tails"][random.randrange(1)] for _ in range(int(input("Count: ")))]
for x in f: print("It is", x)
print(f.count("Heads"), "heads,", f.count("Tails"), "tails")
