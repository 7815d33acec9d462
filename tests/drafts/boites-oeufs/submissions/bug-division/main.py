# Bug : division décimale pour les boîtes pleines.
n = int(input("Entrez le nombre : "))
print("Remplies :", n / 6, "\nReste :", n % 6, "\nIl en faut :", (n + 5) // 6)
