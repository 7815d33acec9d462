d = int(input("Durée en minutes : "))
print("Heures :", d // 60)
print("Minutes :", d % 60)
print("Trajet long" if d >= 120 else "Trajet court")
