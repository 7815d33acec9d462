def etat(mot, decouvert):
    return " ".join([mot[i] if decouvert[i] else "_" for i in range(len(mot))])

def devoiler(mot, decouvert, lettre):
    for i, c in enumerate(mot):
        if c == lettre:
            decouvert[i] = True
    return mot.count(lettre)

def gagne(decouvert):
    return False not in decouvert

def jouer(mot_secret):
    mot = list(mot_secret)
    decouvert = [False] * len(mot)
    while not gagne(decouvert):
        print(etat(mot, decouvert))
        lettre = input("lettre: ")
        if len(lettre) != 1:
            print("une seule")
        elif devoiler(mot, decouvert, lettre) == 0:
            erreurs += 1
            if erreurs == 6:
                print("perdu")
                return
    print("gagne")
