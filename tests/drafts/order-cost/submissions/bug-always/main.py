# Bug: shipping is never free.
g = float(input("Each: ")) * int(input("Qty: "))
print(f"Subtotal: {g:.2f}\nGrand total: {g+4.95:.2f}")
