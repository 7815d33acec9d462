def etat(mot, decouvert):
    s = ""
    for i in range(len(mot)):
        if decouvert[i]:
            s += mot[i]
        else:
            s += "_"
    return s

def devoiler(mot, decouvert, lettre):
    n = 0
    for i in range(len(mot)):
        if mot[i] == lettre:
            decouvert[i] = True
            n += 1
    return n

def gagne(decouvert):
    for b in decouvert:
        if not b:
            return False
    return True

def jouer(mot_secret):
    mot = list(mot_secret)
    dec = [False] * len(mot)
    erreurs = 0
    while erreurs < 6:
        print(etat(mot, dec))
        l = input("On continue ! Votre lettre : ")
        if len(l) != 1:
            print("Une à la fois")
            continue
        if devoiler(mot, dec, l) == 0:
            erreurs += 1
        if gagne(dec):
            print("Gagné !")
    print("Fin de la partie, perdu")
