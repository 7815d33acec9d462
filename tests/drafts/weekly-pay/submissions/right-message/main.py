h, r = float(input("Time worked: ")), float(input("Pay rate: "))
x = max(0, h - 40)
if x: print("That was a long week!")
print("Extra: %.2f USD\nPaycheck: %.2f USD" % (x * r * 1.5, (h + x / 2) * r))
