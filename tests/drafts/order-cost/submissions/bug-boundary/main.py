# Bug: charges shipping at exactly 50.
g = float(input("Item price? ")) * int(input("Count? "))
print(f"Items {g:.2f}, to pay {g if g > 50 else g+4.95:.2f}")
