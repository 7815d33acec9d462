secret = input("Word to hide: ")

for turn in range(1, 6):
    letter = input("Letter to try: ")
    spots = ""
    for i in range(len(secret)):
        if secret[i] == letter:
            spots += " " + str(i + 1)
    if spots:
        print("Found in position" + spots)
    else:
        print("Not in the word")

answer = input("Time to name the word: ")
print("You win" if answer == secret else "You lose")
