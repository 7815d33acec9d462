p = float(input("Unit price $"))
q = int(input("Units "))
s = 0 if p * q >= 50 else 4.95
print(f"==== RECEIPT ====\n{q} x {p:.2f}\nSubtotal {p*q:8.2f}\nShipping {s:8.2f}\nDue      {p*q+s:8.2f}")
