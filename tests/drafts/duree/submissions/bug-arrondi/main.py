# Bug : arrondit les heures au lieu de tronquer.
d = int(input("Entrez la durée : "))
print("Résultat :", round(d / 60), "h", d % 60, "min")
print("Le trajet est", "long" if d >= 120 else "court")
