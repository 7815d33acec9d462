n = int(input("Nombre d'œufs : "))
print("Boîtes pleines :", n // 6)
print("Œufs restants :", n % 6)
print("Boîtes nécessaires :", (n + 5) // 6)
