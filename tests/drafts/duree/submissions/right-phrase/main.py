d = int(input("Combien de minutes ? "))
print(f"{d} minutes font {d//60} heure(s) et {d%60} minute(s).")
print("C'est un long voyage." if d >= 120 else "C'est un court voyage.")
