word = input("Player 1 enter word: ")
for i in range(6):
    guess = input("Player 2 enter guess: ")
    # check the letter here
final = input("Enter word: ")
