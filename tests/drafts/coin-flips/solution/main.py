import random
f = [random.choice(["Heads", "Tails"]) for _ in range(int(input("How many flips? ")))]
for x in f: print(x)
print("Total heads:", f.count("Heads"))
print("Total tails:", f.count("Tails"))
