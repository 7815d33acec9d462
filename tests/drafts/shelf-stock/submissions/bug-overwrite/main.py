# Bug: add replaces the stock.
n = 0
while (c := input("Order: ").split())[0] != "quit":
    if c[0] == "show": print("On shelf:", n)
    elif c[0] == "add": n = int(c[1])
    elif int(c[1]) > n: print("Cannot take that many")
    else: n -= int(c[1])
