h = float(input("Hours: "))
r = float(input("Rate: "))
o = max(h - 40, 0) * r * 1.5
print(f"Overtime pay: ${o:.2f}")
print(f"Total pay: ${min(h, 40) * r + o:.2f}")
