import random

words = "SPIDER BICYCLE ISLAND PILLOW MIRROR RIVER JACKET GARDEN BRIDGE GUITAR RABBIT PENCIL FOREST PIANO LADDER SANDWICH ELEPHANT CASTLE KITTEN MOUNTAIN WINDOW".split()
man = ["  @", " -+-", "  |", "  |", " / \\", " | |", " d b", "====="]

def play(user):
    input("Choose a difficulty (easy/medium/hard): ")
    secret = random.choice(words)
    board = ["_"] * len(secret)
    bad = []
    while len(bad) < 8 and "_" in board:
        print("\n".join(man[:8 - len(bad)]))
        print("The secret word is:", *board)
        print("Incorrect guesses:", *bad)
        g = input("Guess: ").upper()
        if g == secret:
            break
        if g not in list(secret):
            bad.append(g)
        for i in range(len(secret)):
            if secret[i] == g:
                board[i] = g
        print(user, "has", 8 - len(bad), "body parts remaining")
    print("You win!" if len(bad) < 8 else "You lose! It was " + secret)
    return len(bad) < 8

user = input("Enter your name: ")
w = l = 0
while True:
    if play(user):
        w += 1
    else:
        l += 1
    if input("Again? y/n: ").lower() == "n":
        break
print("Your record was " + str(w) + "-" + str(l))
