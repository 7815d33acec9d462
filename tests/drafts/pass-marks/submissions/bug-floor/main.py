# Bug: integer division for the average.
a = []
while (m := int(input("Next mark? "))) != -1: a.append(m)
print(f"Passes: {sum(m>=50 for m in a)}\nMean: {sum(a)//len(a):.1f}" if a else "None given")
