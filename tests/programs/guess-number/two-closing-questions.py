import random

playing = True
while playing:
    answer = random.randint(1, 20)
    guesses = []
    while len(guesses) < 5 and answer not in guesses:
        guesses.append(int(input("What is my number? ")))
        if guesses[-1] < answer:
            print("Try a higher one")
        if guesses[-1] > answer:
            print("Try a lower one")
    if answer in guesses:
        print("Congratulations, you guessed it")
    else:
        print("You lost. I picked", answer)
    stars = input("How many stars would you give this game? ")
    print("Thanks for the feedback")
    playing = input("Another round (yes/no)? ") == "yes"
