import random

def etat(mot, decouvert):
    return " ".join(l if d else "_" for l, d in zip(mot, decouvert))

def devoiler(mot, decouvert, lettre):
    for i, c in enumerate(mot):
        if c == lettre:
            decouvert[i] = True
    return mot.count(lettre)

def gagne(decouvert):
    return all(decouvert)

def jouer(mot_secret):
    mot = list(mot_secret)
    decouvert = [False] * len(mot)
    ratees = set()
    while len(ratees) < 6 and not gagne(decouvert):
        print(etat(mot, decouvert))
        lettre = input("Lettre : ")
        if len(lettre) != 1:
            print("Une seule lettre !")
        elif devoiler(mot, decouvert, lettre) == 0:
            ratees.add(lettre)
            print("Raté,", 6 - len(ratees), "vies")
    print("Gagné !" if gagne(decouvert) else "Pendu ! C'était " + mot_secret)

if __name__ == "__main__":
    jouer(random.choice(["tomate", "cerise", "poivron", "navet", "abricot"]))
