from random import choice

MOTS = "BANANE MAISON JARDIN CHEVAL BATEAU SOLEIL FROMAGE VOITURE CRAYON LAPIN NUAGE TOMATE BOUGIE CHAPEAU POISSON TABLEAU ORANGE PLAGE MOUTON CAMION GIRAFE".split()

def dessiner(n):
    p = [c if i < n else " " for i, c in enumerate("o/|\\/\\<>")]
    print(f"  {p[0]}\n {p[1]}{p[2]}{p[3]}\n{p[6]}{p[4]} {p[5]}{p[7]}")

def partie(nom):
    mot = choice(MOTS)
    vu, fausses, n = "-" * len(mot), "", 8
    while n > 0:
        dessiner(n)
        print("Mot secret :", vu, "  Lettres fausses :", fausses)
        e = input("Ta proposition : ").upper()
        if len(e) == 1 and e in mot:
            vu = "".join(a if a == e else b for a, b in zip(mot, vu))
        elif e != mot:
            n -= 1
            fausses += e if len(e) == 1 else ""
        if mot in (e, vu):
            print("Gagné,", nom, "!")
            return True
        print(nom + ", il te reste", n, "parties du corps.")
    print("Perdu, le mot était", mot)
    return False

nom = input("Comment t'appelles-tu ? ")
scores = [partie(nom)]
while input("Rejouer ? (y/n) ") == "y":
    scores.append(partie(nom))
print("Bilan : %d-%d" % (scores.count(True), scores.count(False)))
