# Bug: prints a zero average when there are no marks.
a = []
while (m := int(input("Value: "))) != -1: a.append(m)
print("Number passing:", sum(m >= 50 for m in a))
print("Class average:", round(sum(a) / max(len(a), 1), 2))
