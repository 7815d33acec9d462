import random

name = input("name? ")
word = random.choice(["BANANA", "ORANGE", "MELON"])
got = ""
parts = 8
while parts > 0:
    line = ""
    for c in word:
        line += c + " " if c in got else "_ "
    if "_" not in line:
        break
    print(line)
    g = input("guess? ").upper()
    if g == word:
        break
    if len(g) == 1 and g in word:
        got += g
    else:
        parts -= 1
    print(name, "you have", parts, "parts left")
# TODO draw the guy, play again
if parts == 0:
    print("you lose, the word was", word)
else:
    print("you win")
