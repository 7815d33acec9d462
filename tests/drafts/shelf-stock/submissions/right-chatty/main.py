print("Stock room. Use add, take, show or quit.")
n = 0
while (c := input("> ").split())[0] != "quit":
    if c[0] == "add":
        n += int(c[1])
        print("Added", c[1])
    elif c[0] == "show": print("The shelf holds", n, "boxes")
    elif int(c[1]) <= n:
        n -= int(c[1])
        print("Took", c[1])
    else: print("Sorry, I cannot do that")
print("Bye!")
