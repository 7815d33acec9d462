# Bug : arrondit au plus proche au lieu du supérieur.
n = int(input("Vos oeufs : "))
print(f"{n//6} boîtes pleines, reste {n%6}, prévoir {round(n/6)} boîtes")
