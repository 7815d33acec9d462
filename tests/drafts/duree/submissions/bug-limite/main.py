# Bug : 120 minutes est classé court.
d = int(input("Minutes ? "))
print(d // 60, "heures et", d % 60, "minutes :", "long" if d > 120 else "court")
