# Bug: forgets the 400 rule.
y = int(input("A year please: "))
print("Yes, a leap year" if y % 4 == 0 and y % 100 != 0 else "No, not a leap year")
