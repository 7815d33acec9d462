s = [c for c in input("Text to study\n").upper() if c.isalpha()]
v = len([c for c in s if c in "AEIOU"])
print("vowels | consonants\n-------+-----------")
print(f"{v:6} | {len(s)-v:10}")
