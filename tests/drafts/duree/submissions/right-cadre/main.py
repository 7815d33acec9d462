print("--- Convertisseur ---")
h, m = divmod(int(input("Votre temps : ")), 60)
print("Catégorie :", "LONG" if h >= 2 else "COURT")
print(h, "h", m, "min\nBonne route !")
