def chercher(mot, lettre):
    places = []
    for i in range(len(mot)):
        if mot[i] == lettre:
            places.append(str(i + 1))
    return places

mot = input("Joueur 1, votre mot : ").lower()
for essai in range(6):
    lettre = input("Joueur 2, une lettre : ").lower()
    places = chercher(mot, lettre)
    if places:
        print("Trouvée en position", " et ".join(places))
    else:
        print("Cette lettre n'est pas dans le mot.")
if input("Quel est le mot ? ").lower() == mot:
    print("Bravo, c'est le bon mot !")
else:
    print("Perdu, c'était", mot)
