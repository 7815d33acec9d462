from random import random
f = ["head" if random() < .5 else "tail" for _ in range(int(input("n = ")))]
print("Results:", f)
print(f"heads = {f.count('head')}\ntails = {f.count('tail')}\nThanks for playing")
