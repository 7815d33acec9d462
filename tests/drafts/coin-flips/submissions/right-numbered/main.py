import random
n = int(input("Coin toss! Number of tosses: "))
h = 0
for i in range(n):
    x = random.randint(0, 1)
    h += x
    print(f"Toss {i+1}:", "heads" if x else "tails")
print(f"Out of {n}: tails {n-h}, heads {h}")
