# Bug: rounds to whole dollars.
h, r = float(input("Worked: ")), float(input("Hourly: "))
o = max(h - 40, 0) * r * 1.5
print("Overtime is", round(o), "and your pay is", round(min(h, 40) * r + o))
