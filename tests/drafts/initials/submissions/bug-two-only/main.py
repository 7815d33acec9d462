# Bug: uses only the first two words for initials.
p = input("Your name: ").upper().split()
print(f"Initials {p[0][0]}{p[1][0]}, length {len(''.join(p))}")
