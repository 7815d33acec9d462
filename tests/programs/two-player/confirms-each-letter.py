word = input("Enter the hidden word: ")
for i in range(6):
    sure = "no"
    while sure != "yes":
        letter = input("Pick a letter: ")
        sure = input("You picked " + letter + ". Are you sure? (yes/no) ")
    found = False
    for j in range(len(word)):
        if word[j] == letter:
            print("It is at position", j + 1)
            found = True
    if not found:
        print("It is not there")
last = input("Now guess the word: ")
if last == word:
    print("Right!")
else:
    print("Wrong!")
