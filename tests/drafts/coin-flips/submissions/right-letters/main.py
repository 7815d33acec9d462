import random
f = random.choices("HT", k=int(input("Flips: ")))
print(*f)
print(f.count("H"), "heads and", f.count("T"), "tails")
