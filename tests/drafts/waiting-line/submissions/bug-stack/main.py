# Bug: serves from the back.
q = []
while (c := input("cmd: ")) != "end":
    if c == "next": print("Calling " + q.pop() if q else "Nobody here")
    else: q.append(c[5:])
print("Remaining:", len(q))
