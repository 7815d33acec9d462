word = input("Word: ")
for n in range(6):
    letter = input("Letter: ")
    hits = [i for i, c in enumerate(word) if c == letter]
    if len(hits) == 0:
        print("not in the word")
    else:
        print("found at", *hits)
answer = input("Your answer: ")
print("Correct!" if answer == word else "Incorrect!")
