# Bug: refuses to take exactly what is left.
n = 0
while (c := input("Do: ").split())[0] != "quit":
    if c[0] == "show": print(n, "in stock")
    elif c[0] == "add": n += int(c[1])
    elif int(c[1]) >= n: print("Too few boxes")
    else: n -= int(c[1])
