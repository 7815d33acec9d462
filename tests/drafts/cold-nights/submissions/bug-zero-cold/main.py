# Bug: zero counts as below zero.
t = [int(input("Degrees? ")) for _ in range(int(input("Count? ")))]
print(f"Below zero: {sum(x<=0 for x in t)}\nMaximum: {max(t)}" if t else "No data given")
