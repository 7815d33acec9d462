g = float(input("Price: ")) * int(input("Quantity: "))
print(f"Goods: ${g:.2f}")
print(f"Total: ${g + (4.95 if g < 50 else 0):.2f}")
