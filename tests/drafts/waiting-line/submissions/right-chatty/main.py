print("Help desk: join NAME, next, end")
q = []
while (c := input("> ").split())[0] != "end":
    if c[0] == "join":
        q.append(c[1])
        print(c[1], "joined the line")
    else: print(q.pop(0) + ", it is your turn!" if q else "The line is empty")
print("Closing with", len(q), "in line. Goodbye")
