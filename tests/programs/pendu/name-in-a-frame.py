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
    prenom = input("Ton prénom ? ")
    texte = "| Bonne chance " + prenom + " |"
    print("+" + "-" * (len(texte) - 2) + "+")
    print(texte)
    print("+" + "-" * (len(texte) - 2) + "+")
    mot, trouve, vies = list(mot_secret), [False] * len(mot_secret), 6
    while vies and not gagne(trouve):
        print(etat(mot, trouve))
        s = input(prenom + ", ta lettre : ")
        if len(s) != 1:
            print("Saisie refusée")
        elif devoiler(mot, trouve, s) == 0:
            vies -= 1
    print(prenom, "a gagné" if vies else "a perdu")
