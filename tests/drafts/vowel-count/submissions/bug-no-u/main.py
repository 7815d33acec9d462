# Bug: u is left out of the vowels.
s = [c for c in input("> ").lower() if c.isalpha()]
v = sum(c in "aeio" for c in s)
print(f"There are {v} vowels and {len(s)-v} consonants")
