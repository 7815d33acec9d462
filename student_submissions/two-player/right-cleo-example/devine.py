mot = input("Joueur 1, ton mot secret : ")

for essai in range(1, 7):
    lettre = input(f"Essai {essai} sur 6, une lettre : ")
    places = [str(rang) for rang, c in enumerate(mot, 1) if c == lettre]
    if places:
        print("Trouvée en position", ", ".join(places))
    else:
        print("Cette lettre n'est pas dans le mot.")

if input("Quel est le mot ? ") == mot:
    print("Bravo, tu as gagné !")
else:
    print("Perdu, le mot était", mot)
