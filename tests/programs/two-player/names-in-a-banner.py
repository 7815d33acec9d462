one = input("Name of player one? ")
two = input("Name of player two? ")
title = "* " + one + " versus " + two + " *"
print("*" * len(title))
print(title)
print("*" * len(title))
word = input(one + ", choose a word: ")
for turn in range(6):
    letter = input(two + ", choose a letter: ")
    where = ""
    for i in range(len(word)):
        if word[i] == letter:
            where += " " + str(i + 1)
    if where == "":
        print("Sorry, no", letter)
    else:
        print("Position:" + where)
if input(two + ", what is the word? ") == word:
    print("That is correct,", two)
else:
    print("That is wrong,", two)
