# Bug: counts the spaces as letters.
s = input("Name? ")
print("".join(w[0] for w in s.upper().split()), "-", len(s), "letters")
