word = input("enter word ")
count = 1
while count < 6:
    g = input("enter letter ")
    if g in word:
        print("at position", word.find(g) + 1)
    else:
        print("no letter", g)
    count = count + 1
g = input("guess the word ")
if g == word or "yes":
    print("correct!")
else:
    print("wrong!")
