s = input("Line? ")
v = sum(c in "aeiou" for c in s.lower())
n = sum(c.isalpha() for c in s)
print(f"'{s}' has {n-v} consonants and {v} vowels.")
