import random
r = [random.randint(1, 6) for _ in range(int(input("How many dice? ")))]
for x in r: print("Rolled:", x)
print("Total:", sum(r))
