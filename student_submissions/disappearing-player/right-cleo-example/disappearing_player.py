import random

PARTS = 8
PIECES = ["  O", "\n /", "|", "\\", "\n  |", "\n /", " \\", "\n ~~~"]
WORDS = """BANJO CELLO CHORUS CYMBAL DRUM FIDDLE FLUTE GUITAR HARP LYRICS MELODY
OBOE OPERA PIANO RHYTHM SONATA TEMPO TRUMPET VIOLIN WALTZ""".split()


def play_game(name):
    secret = random.choice(WORDS)
    found = set()
    wrong = []
    while len(wrong) < PARTS:
        print("".join(PIECES[: PARTS - len(wrong)]))
        print(" ".join(letter if letter in found else "_" for letter in secret))
        print("Wrong:", ", ".join(wrong))
        guess = input("Your guess: ").upper()
        if len(guess) == 1 and guess in secret:
            found.add(guess)
        elif guess != secret:
            wrong.append(guess)
        if guess == secret or found == set(secret):
            print(f"You win, {name}!")
            return True
        print(f"Parts left for {name}: {PARTS - len(wrong)}")
    print(f"You lose. My word was {secret}.")
    return False


def main():
    name = input("Name: ")
    results = [play_game(name)]
    while input("Again (y/n)? ").lower() == "y":
        results.append(play_game(name))
    print(f"Record: {results.count(True)}-{results.count(False)}")


if __name__ == "__main__":
    main()
