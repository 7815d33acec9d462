n = 0
while (c := input().split())[0] != "quit":
    if c[0] == "show": print(n)
    elif c[0] == "add": n += int(c[1])
    elif int(c[1]) > n: print("refused")
    else: n -= int(c[1])
