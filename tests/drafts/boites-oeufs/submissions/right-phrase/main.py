n = int(input("Combien d'oeufs ? "))
print(f"Avec {n} oeufs, on remplit {n//6} boîtes de 6 et il en reste {n%6}.")
print(f"Il faut donc {(n+5)//6} boîtes.")
