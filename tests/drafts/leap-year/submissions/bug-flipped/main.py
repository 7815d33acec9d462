# Bug: the branches are swapped.
y = int(input("year = "))
print(y, "is not leap" if y % 400 == 0 or y % 4 == 0 and y % 100 else "is leap")
