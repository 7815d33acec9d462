q = []
while (c := input("Action? ")) != "end":
    if c == "next": print("Now up: " + q.pop(0) if q else "There is no customer to call")
    else: q.append(c[5:])
print(f"{len(q)} left over", *q)
