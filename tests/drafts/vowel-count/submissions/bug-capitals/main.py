# Bug: capital vowels count as consonants.
s = input("Phrase: ")
v = sum(c in "aeiou" for c in s)
print(v, "vowels,", sum(c.isalpha() for c in s) - v, "consonants")
