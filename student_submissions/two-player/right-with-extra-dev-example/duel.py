def ask(question):
    """Read an answer in lower case, so that capitals never matter."""
    return input(question).strip().lower()


def places_of(letter, secret):
    places = []
    for index in range(len(secret)):
        if secret[index] == letter:
            places.append(index + 1)
    return places


secret = ask("Secret word: ")
for _ in range(6):
    places = places_of(ask("Your letter: "), secret)
    if places:
        print("Hit! Look at", *places)
    else:
        print("Miss.")

if ask("Now the whole word: ") == secret:
    print("You win!")
else:
    print("You lose.")
