n = 0
while (c := input("What next? ").split())[0] != "quit":
    if c[0] == "show": print(f"[stock = {n}]")
    elif c[0] == "add": n += int(c[1])
    elif int(c[1]) > n: print(f"Error: you asked for {c[1]} but only {n} are left")
    else: n -= int(c[1])
