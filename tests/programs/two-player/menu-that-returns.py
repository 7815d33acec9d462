def game():
    word = input("Player 1, your word: ")
    for _ in range(6):
        guess = input("Player 2, your letter: ")
        spots = [str(i + 1) for i in range(len(word)) if word[i] == guess]
        print("At position " + ", ".join(spots) if spots else "No such letter")
    if input("Player 2, the word: ") == word:
        print("Well done, you won")
    else:
        print("Too bad, you lost")

while True:
    print("1) Play\n2) Rules\n3) Quit")
    choice = input("Choice: ")
    if choice == "1":
        game()
    elif choice == "2":
        print("Try six letters, then name the word.")
    elif choice == "3":
        break
    else:
        print("Unknown choice")
