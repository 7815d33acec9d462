def etat(mot, decouvert):
    """Le mot tel que le joueur le voit : un _ remplace chaque lettre encore cachée.

    mot est une liste de lettres, decouvert une liste de booléens de même longueur.
    """


def devoiler(mot, decouvert, lettre):
    """Marque la lettre partout où elle figure, et renvoie le nombre de cases marquées."""


def gagne(decouvert):
    """Vrai quand il ne reste aucune lettre cachée."""


def jouer(mot_secret):
    """Une partie entière. La sixième erreur fait perdre ; le message de victoire contient « Gagne »."""


if __name__ == "__main__":
    jouer("clavier")
