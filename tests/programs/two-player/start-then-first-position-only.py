while input("Type START to begin: ") != "START":
    print("I said START.")
word = input("Word please: ")
for guess in range(6):
    letter = input("Letter please: ")
    for i in range(len(word)):
        if word[i] == letter:
            print("at position", i + 1)
            break
    else:
        print("no letter", letter)
if input("Final answer: ") == word:
    print("This is correct")
else:
    print("This is not correct")
