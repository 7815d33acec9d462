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
    vu = [False for c in mot]
    fautes = 0
    while fautes <= 6:
        print("Mot :", etat(mot, vu))
        c = input("> ")
        while len(c) != 1:
            c = input("Un seul caractère > ")
        if not devoiler(mot, vu, c):
            fautes += 1
        if gagne(vu):
            print("Tu as gagné")
            return
    print("Tu as perdu")
