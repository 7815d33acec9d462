# Bug: max compares by alphabet, not length.
w = max(input("Your words: ").split())
print(f"Biggest: {w}, size {len(w)}")
