import random

BANK = "RABBIT CANDLE PIANO MIRROR ROCKET CLOUD ISLAND KITTEN VOLCANO BICYCLE SANDWICH UMBRELLA FOREST TURTLE ELEPHANT GUITAR GARDEN CASTLE PILLOW PENCIL".split()

def round_of(name):
    word = random.choice(BANK)
    good, bad, lost = [], [], 0
    while lost < 8:
        for row in ["_n_", "(..)", "--|--", " [ ]", " [_]", " | |", " ! !", "_/ \\_"][lost:]:
            print(row)
        print("Secret:", "".join(c if c in good else "-" for c in word))
        print("Not in it:", "".join(bad))
        g = input("Type a letter or the word: ").upper()
        if len(g) == 1:
            (good if g in word else bad).append(g)
        if g == word or set(good) == set(word):
            print("You won,", name)
            return 1
        if g not in good:
            lost += 1
        print(name, "-", 8 - lost, "parts remain")
    print("You lost, it was", word)
    return 0

while input("1. New game\n2. Help\nSelect: ") != "1":
    print("Find the word before you vanish.")
name = input("What is your name? ")
games = wins = 0
while True:
    wins += round_of(name)
    games += 1
    if input("Play again? (y/n) ").lower() == "y":
        continue
    if input("Really quit? (yes/no) ").lower() != "no":
        break
print(f"Final record: {wins}-{games - wins}")
