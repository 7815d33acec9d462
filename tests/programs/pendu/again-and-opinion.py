def etat(mot, decouvert):
    return " ".join([mot[i] if decouvert[i] else "_" for i in range(len(mot))])

def devoiler(mot, decouvert, lettre):
    for i, c in enumerate(mot):
        if c == lettre:
            decouvert[i] = True
    return mot.count(lettre)

def gagne(decouvert):
    return False not in decouvert

def jouer(mot_secret):
    word = list(mot_secret)
    shown = [False] * len(word)
    misses = 0
    while misses < 6 and not gagne(shown):
        print(etat(word, shown))
        letter = input("Guess a letter: ")
        if len(letter) != 1:
            print("Just one letter please")
        elif devoiler(word, shown, letter) == 0:
            misses += 1
    print("Gagne! Well played" if gagne(shown) else "Game over")
    if input("Play again? (yes/no) ") == "yes":
        jouer(mot_secret)
    else:
        input("What did you think of the game? ")
        print("Goodbye")
