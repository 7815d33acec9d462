# Bug: the highest starts at 0, wrong when all are negative.
t = [int(input("Reading: ")) for _ in range(int(input("How many: ")))]
hi = 0
for x in t:
    if x > hi: hi = x
print(f"{sum(x<0 for x in t)} cold nights, top {hi}" if t else "No data")
