# Bug : ajoute une boîte même sans reste.
n = int(input("Quantité ? "))
print(n // 6, "pleines,", n % 6, "restants,", n // 6 + 1, "boîtes en tout")
