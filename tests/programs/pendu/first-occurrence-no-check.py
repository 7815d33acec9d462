def etat(mot, decouvert):
    r = ""
    for i in range(len(mot)):
        r = r + (mot[i] if decouvert[i] else "_")
    return r

def devoiler(mot, decouvert, lettre):
    for i in range(len(mot)):
        if mot[i] == lettre and not decouvert[i]:
            decouvert[i] = True
            return 1
    return 0

def gagne(decouvert):
    return False not in decouvert

def jouer(mot_secret):
    m = list(mot_secret)
    d = [False] * len(m)
    e = 0
    while e < 6:
        print(etat(m, d))
        if devoiler(m, d, input("? ")) == 0:
            e = e + 1
        if gagne(d):
            print("bravo")
            return
    print("perdu")
