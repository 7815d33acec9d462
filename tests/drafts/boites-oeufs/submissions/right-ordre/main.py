import math
n = int(input("*** La ferme ***\nRécolte : "))
print("À prévoir :", math.ceil(n / 6), "\nComplètes :", n // 6, "\nEn trop :", n % 6)
print("Au revoir !")
