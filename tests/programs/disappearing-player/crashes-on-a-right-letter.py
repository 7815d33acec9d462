import random

words = "LADDER ELEPHANT JACKET WINDOW BICYCLE GARDEN SNAKE NEEDLE DOLPHIN HAMMER SANDWICH VOLCANO PUMPKIN CASTLE LANTERN CLOUD KITTEN SPIDER MIRROR RIVER".split()
name = input("Who are you? ")
print("Welcome", name)
w = l = 0
go = "y"
while go == "y":
    word = random.choice(words)
    hidden = "_" * len(word)
    wrong = []
    while len(wrong) < 8 and hidden != word:
        print("O-|-|-<="[:8 - len(wrong)])
        print(hidden, "wrong:", wrong)
        g = input("Guess: ").upper()
        if g == word:
            hidden = word
        elif len(g) == 1 and g in word:
            for i in range(len(word)):
                if word[i] == g:
                    hidden[i] = g
        else:
            wrong.append(g)
        print(8 - len(wrong), "body parts left,", name)
    if hidden == word:
        w += 1
        print("You won")
    else:
        l += 1
        print("You lost, it was", word)
    go = input("Again? (y/n) ")
print(f"{w}-{l}")
