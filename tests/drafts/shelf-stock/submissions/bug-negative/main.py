# Bug: subtracts even after refusing.
n = 0
while (c := input("cmd: ").split())[0] != "quit":
    if c[0] == "show": print("Count is", n)
    elif c[0] == "add": n += int(c[1])
    else:
        if int(c[1]) > n: print("Not enough!")
        n -= int(c[1])
