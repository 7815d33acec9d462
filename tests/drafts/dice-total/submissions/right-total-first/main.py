import random
n = int(input("Welcome! Throw how many? "))
r = [random.choice([1, 2, 3, 4, 5, 6]) for _ in range(n)]
print(f"You scored {sum(r)} with {n} dice")
print("Faces:", r)
