h, r = float(input("hours> ")), float(input("wage> "))
o = (h - 40) * r * 1.5 if h > 40 else 0
print("You earned", round(min(h, 40) * r + o, 2), "of which", round(o, 2), "is overtime.")
