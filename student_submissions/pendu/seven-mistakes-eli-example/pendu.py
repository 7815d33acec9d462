def etat(mot, decouvert):
    return " ".join(c if visible else "_" for c, visible in zip(mot, decouvert))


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
    vies = 6
    while vies >= 0 and not gagne(decouvert):
        print(etat(mot, decouvert))
        lettre = input("Propose une lettre : ")
        if len(lettre) != 1:
            print("Il faut exactement une lettre.")
        elif devoiler(mot, decouvert, lettre) == 0:
            vies -= 1
            print("Raté ! Vies restantes :", vies)
    print("Gagné !" if gagne(decouvert) else "Perdu !")


if __name__ == "__main__":
    jouer("tomate")
