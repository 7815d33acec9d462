# Bug: drops the cents of the price.
g = int(float(input("Enter price "))) * int(input("Enter quantity "))
print(f"Goods cost ${g:.2f}\nBill is ${g if g >= 50 else g+4.95:.2f}")
