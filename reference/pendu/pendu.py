"""Le pendu : trouver un mot lettre par lettre, avant la sixième erreur."""

import random

ERREURS_MAX = 6
MOTS = ("boucle", "clavier", "fonction", "tableau", "variable")


def etat(mot: list[str], decouvert: list[bool]) -> str:
    return " ".join(lettre if vue else "_" for lettre, vue in zip(mot, decouvert, strict=True))


def devoiler(mot: list[str], decouvert: list[bool], lettre: str) -> int:
    places = [i for i in range(len(mot)) if mot[i] == lettre]
    for i in places:
        decouvert[i] = True
    return len(places)


def gagne(decouvert: list[bool]) -> bool:
    return all(decouvert)


def jouer(mot_secret: str) -> None:
    mot = list(mot_secret)
    decouvert = [False] * len(mot)
    erreurs: list[str] = []
    while len(erreurs) < ERREURS_MAX and not gagne(decouvert):
        print("Mot :", etat(mot, decouvert))
        saisie = input("Lettre ? ")
        if len(saisie) != 1:
            print("Une seule lettre à la fois.")
        elif saisie in erreurs:
            print("Déjà essayée.")
        elif devoiler(mot, decouvert, saisie) == 0:
            erreurs.append(saisie)
            print("Cette lettre n'y est pas.")
    print("Gagné !" if gagne(decouvert) else "Perdu.")


if __name__ == "__main__":
    jouer(random.choice(MOTS))
