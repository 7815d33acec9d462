# Bug: the served person is not removed.
q = []
while (c := input("Do: ")) != "end":
    if c == "next": print("Next is " + q[0] if q else "Empty queue")
    else: q.append(c[5:])
print(len(q), "people wait")
