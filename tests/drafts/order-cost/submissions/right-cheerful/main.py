g = float(input("price: ")) * int(input("amount: "))
print("Your items come to $%.2f" % g)
if g >= 50: print("Good news, shipping is free!")
else: g += 4.95
print("Please pay $%.2f. Thank you!" % g)
