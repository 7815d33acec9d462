# Bug: ignores the century rule.
print("leap" if int(input("Enter year: ")) % 4 == 0 else "not leap")
