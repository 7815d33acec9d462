# Bug: counts spaces in place of words.
s = input("Phrase? ").lower()
w = input("Word? ").lower()
print(f"{s.count(' ')} words, {s.split().count(w)} matching")
