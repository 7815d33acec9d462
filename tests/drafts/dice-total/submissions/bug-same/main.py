# Bug: rolls once, outside the loop.
import random
n = int(input("Throws? "))
x = random.randint(1, 6)
for i in range(n): print("You got", x)
print("Altogether", x * n)
