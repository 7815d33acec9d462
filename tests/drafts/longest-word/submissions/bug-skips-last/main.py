# Bug: never looks at the last word.
ws = input("Type a line: ").split()
best = ws[0]
for i in range(len(ws) - 1):
    if len(ws[i]) > len(best):
        best = ws[i]
print(best, "is longest:", len(best))
