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
    lettres = list(mot_secret)
    cases = [False] * len(lettres)
    reste = 6
    while reste > 0 and not gagne(cases):
        print("Le mot :", etat(lettres, cases))
        x = input("Quelle lettre ? ")
        if len(x) != 1:
            print("Non valable.")
            continue
        if input("Valider ce choix ? (o/n) ") != "o":
            continue
        if devoiler(lettres, cases, x) > 0:
            print("Oui !")
        else:
            reste = reste - 1
            print("Non, il reste", reste, "essais")
    if reste > 0:
        print("Vous avez gagné.")
    else:
        print("Vous avez perdu.")
