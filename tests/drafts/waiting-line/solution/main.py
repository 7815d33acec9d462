q = []
while (c := input("Command: ").split())[0] != "end":
    if c[0] == "join": q.append(c[1])
    elif q: print("Serving", q.pop(0))
    else: print("Nobody is waiting.")
print("Still waiting:", len(q))
