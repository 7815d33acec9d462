import random

LIST = "CASTLE ELEPHANT DOLPHIN GARDEN LADDER GUITAR ISLAND SNAKE MIRROR PENCIL MOUNTAIN PIANO CANDLE RABBIT SANDWICH TURTLE UMBRELLA PILLOW BICYCLE WINDOW BRIDGE".split()
record = [0, 0]
player = input("Name: ")
reply = "y"
while reply == "y":
    word = LIST[random.randrange(len(LIST))]
    tried, lives = "", 8
    while True:
        print("(o)<|>/\\"[:lives])
        print(" ".join(c if c in tried else "_" for c in word))
        print("Wrong so far:", " ".join(c for c in tried if c not in word))
        entry = input("Your move, " + player + ": ").upper()
        if len(entry) == 1:
            tried += entry
        if entry == word or all(c in tried for c in word):
            print("Victory!")
            record[0] += 1
            break
        if len(entry) != 1 or entry not in word:
            lives -= 1
        if lives == 0:
            print("Defeat. The word was " + word)
            record[1] += 1
            break
        print("Body parts left:", lives)
        input("Press Enter to go on...")
    reply = input("Do you want to play again (y or n)? ")
print(f"Record {record[0]}-{record[1]}. Bye {player}!")
