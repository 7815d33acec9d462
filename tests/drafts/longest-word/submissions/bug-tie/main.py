# Bug: the last word wins a tie.
best = ""
for w in input("Sentence? ").split():
    if len(w) >= len(best):
        best = w
print("The longest is", best, "with", len(best), "letters")
