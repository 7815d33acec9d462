q = []
while (c := input()) != "end":
    if c == "next": print(q.pop(0) if q else "no one")
    else: q.append(c[5:])
print(len(q))
