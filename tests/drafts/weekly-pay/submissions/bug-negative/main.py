# Bug: overtime goes negative under 40 hours.
h, r = float(input("Hours? ")), float(input("Rate? "))
o = (h - 40) * r * 1.5
print(f"Overtime {o:.2f}, total {40*r+o:.2f}")
