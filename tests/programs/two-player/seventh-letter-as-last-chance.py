def tell(word, letter):
    out = []
    for i in range(len(word)):
        if word[i] == letter:
            out.append(i + 1)
    if out:
        print("Positions:", out)
    else:
        print("No luck")

word = input("Player 1 word: ")
for n in range(6):
    tell(word, input("Player 2 letter: "))
tell(word, input("Last chance! One more: "))
if input("Player 2 word: ") == word:
    print("You win")
else:
    print("You lose")
