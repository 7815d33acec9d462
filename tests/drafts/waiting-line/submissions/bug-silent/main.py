# Bug: says nothing when the line is empty.
q = []
while (c := input("Enter: ")) != "end":
    if c != "next": q.append(c[5:])
    elif q: print("Served:", q.pop(0))
print("Queue length", len(q))
