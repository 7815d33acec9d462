secret = input("Choose a word: ")

turns = 0
while turns < 6:
    letter = input("Choose a letter: ")
    places = []
    place = 1
    while place <= len(secret):
        if secret[place - 1] == letter:
            places.append(place)
        place += 1
    if places:
        print("Positions:", places)
    else:
        print("No match.")
    turns += 1

if input("Your answer for the word: ") == secret:
    print("That is right!")
else:
    print("That is wrong.")
