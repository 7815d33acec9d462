import random

def partie():
    mystere = random.randint(1, 20)
    for k in range(5):
        p = int(input("Proposition : "))
        if p == mystere:
            print("Gagné !")
            return
        print("higher !" if p < mystere else "lower !")
    print("Perdu, il fallait trouver", mystere)

rep = "o"
while rep == "o":
    partie()
    rep = ""
    while rep not in ("o", "n"):
        rep = input("On rejoue ? (o/n) ")
print("À bientôt")
