# Bug: non-letters count as consonants.
s = input("Text please: ").lower()
v = sum(c in "aeiou" for c in s)
print("Number of vowels:", v, "\nNumber of consonants:", len(s) - v)
