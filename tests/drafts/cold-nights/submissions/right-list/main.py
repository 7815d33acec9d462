t = [int(input("temp> ")) for _ in range(int(input("count> ")))]
if not t: print("empty list, no data")
else:
    print("You entered", t)
    print("below zero ...", sum(x < 0 for x in t))
    print("max ..........", max(t))
