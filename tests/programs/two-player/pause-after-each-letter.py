secret = input("Mot à faire deviner : ")
for tour in range(1, 7):
    print("--- Tour", tour, "---")
    l = input("Lettre ? ")
    if l not in secret:
        print("Pas de", l)
    for p in range(len(secret)):
        if secret[p] == l:
            print("à la position", p + 1)
    input("(Appuyez sur Entrée pour continuer)")
rep = input("Le mot ? ")
if rep == secret:
    print("Gagné !")
else:
    print("Perdu !")
