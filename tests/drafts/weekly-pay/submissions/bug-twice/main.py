# Bug: overtime hours are also paid as regular hours.
h, r = float(input("Enter hours ")), float(input("Enter rate "))
o = max(h - 40, 0) * r * 1.5
print(f"OT: ${o:.2f}\nWages: ${h*r+o:.2f}")
