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
    choix = ""
    while choix != "j":
        print("[J] Jouer   [R] Règles   [Q] Quitter")
        choix = input("Votre choix : ").lower()
        if choix == "q":
            return
        if choix == "r":
            print("Trouvez le mot avant six erreurs.")
    niveau = input("Niveau (facile/moyen/difficile) : ")
    mot = [c for c in mot_secret]
    ok = [False] * len(mot)
    err = 0
    while True:
        print(etat(mot, ok), "- erreurs :", err)
        l = input("Lettre : ")
        if len(l) == 1 and devoiler(mot, ok, l) == 0:
            err += 1
        if gagne(ok):
            print("GAGNE")
            break
        if err == 6:
            print("PERDU")
            break
