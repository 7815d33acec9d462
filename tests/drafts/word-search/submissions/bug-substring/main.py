# Bug: counts matches inside other words.
s = input("Line: ").lower()
print("Found", s.count(input("Search: ").lower()), "in", len(s.split()), "words")
