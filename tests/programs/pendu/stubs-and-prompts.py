def etat(mot, decouvert):
    return ""

def devoiler(mot, decouvert, lettre):
    return 0

def gagne(decouvert):
    return False

def jouer(mot_secret):
    for i in range(6):
        lettre = input("Lettre ? ")
