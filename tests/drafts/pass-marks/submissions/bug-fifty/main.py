# Bug: exactly 50 fails.
a = []
while (m := int(input("Grade: "))) != -1: a.append(m)
print(f"{sum(m>50 for m in a)} passing, average {sum(a)/len(a):.2f}" if a else "No grades")
