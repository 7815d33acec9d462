import random
r = random.choices(range(1, 7), k=int(input("Number of dice> ")))
print(" + ".join(map(str, r)), "=", sum(r))
