print("=== WORD FINDER ===")
best = ""
for w in input("Text: ").split():
    if len(w) > len(best):
        best = w
print(len(best), "letters in", best)
print("Thanks for playing!")
