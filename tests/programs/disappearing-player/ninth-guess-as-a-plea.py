import random

ALL = "SNAKE KITTEN RABBIT UMBRELLA MIRROR ELEPHANT LADDER GARDEN GUITAR CASTLE TIGER CANDLE NEEDLE DOLPHIN MOUNTAIN FOREST PENCIL ROCKET SPIDER BICYCLE".split()
me = input("Your name please: ")
won = lost = 0
more = "y"
while more == "y":
    w = random.choice(ALL)
    show, wrong, left = ["_"] * len(w), [], 8
    while left > 0 and "_" in show:
        print("\n".join(["  O", " \\", "  |", "   /", "  H", " /", "   \\", " ^ ^"][:left]))
        print("Word:", " ".join(show), " Wrong:", " ".join(wrong))
        g = input("Guess a letter or word: ").upper()
        if g == w:
            show = list(w)
        elif len(g) == 1 and g in w:
            show = [g if a == g else b for a, b in zip(w, show)]
        else:
            wrong.append(g)
            left -= 1
        print(me + ", body parts remaining:", left)
    if "_" not in show or input("Any last words? ").upper() == w:
        print("You won")
        won += 1
    else:
        print("You lost. The word was", w)
        lost += 1
    more = input("Play again? (y/n) ").lower()
print("Record: %d-%d" % (won, lost))
