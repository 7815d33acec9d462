"""Hangman for two: one player sets a word, the other has six letters and one try at the word."""

GUESSES = 6


def ask(prompt: str) -> str:
    return input(prompt).strip().lower()


def main() -> None:
    word = ask("Word to guess: ")
    for _ in range(GUESSES):
        letter = ask("Letter: ")[:1]
        places = []
        for index in range(len(word)):
            if word[index] == letter:
                places.append(str(index + 1))
        if places:
            print("Found at", " ".join(places))
        else:
            print("Not in the word")
    if ask("Your answer: ") == word:
        print("Correct, you win!")
    else:
        print("Wrong, you lose.")


if __name__ == "__main__":
    main()
