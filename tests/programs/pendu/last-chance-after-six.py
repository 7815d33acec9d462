def etat(mot, decouvert):
    res = ["_"] * len(mot)
    for k, vu in enumerate(decouvert):
        if vu:
            res[k] = mot[k].upper()
    return " ".join(res)

def devoiler(mot, decouvert, lettre):
    places = [k for k in range(len(mot)) if mot[k] == lettre]
    for k in places:
        decouvert[k] = True
    return len(places)

def gagne(decouvert):
    return sum(decouvert) == len(decouvert)

def jouer(mot_secret):
    mot = list(mot_secret)
    d = [False] * len(mot)
    nb = 0
    while nb < 6 and not gagne(d):
        print(etat(mot, d))
        l = input("Entrez une lettre : ")
        if len(l) != 1:
            print("Trop long ou trop court")
        elif devoiler(mot, d, l) == 0:
            nb += 1
    if not gagne(d):
        print(etat(mot, d))
        devoiler(mot, d, input("Un dernier mot avant la corde ? "))
    print("Gagné" if gagne(d) else "Perdu")
