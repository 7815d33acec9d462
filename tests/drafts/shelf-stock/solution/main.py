n = 0
while (c := input("Command: ").split())[0] != "quit":
    if c[0] == "add": n += int(c[1])
    elif c[0] == "show": print("Boxes:", n)
    elif int(c[1]) > n: print("Not enough boxes.")
    else: n -= int(c[1])
