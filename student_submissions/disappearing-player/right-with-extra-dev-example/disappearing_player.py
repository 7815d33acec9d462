import random

PARTS = 8
FIGURE = " {7}\n {0}\n{3}{1}{4}\n {2}\n{5} {6}"
WORDS = """ANCHOR BEACON CABIN COMPASS CORAL DINGHY GALLEY HARBOR ISLAND KAYAK LAGOON
MAST OYSTER PADDLE PIRATE RUDDER SAILOR SEAGULL TIDE VOYAGE""".split()
unused = []


def next_word():
    """Deal the words like cards, and shuffle again when none is left."""
    if not unused:
        unused.extend(random.sample(WORDS, len(WORDS)))
    return unused.pop()


def play_game(name):
    secret = next_word()
    shown = "_" * len(secret)
    wrong = ""
    left = PARTS
    while left > 0 and shown != secret:
        print(FIGURE.format(*"O||/\\/\\^"[:left].ljust(PARTS)))
        print(f"Word: {shown}   Misses: {wrong}")
        guess = input("Letter or word? ").upper()
        if guess == secret:
            shown = secret
        elif len(guess) != 1:
            left -= 1
        elif guess in secret:
            shown = "".join(new if new == guess else old for new, old in zip(secret, shown))
        else:
            wrong += guess
            left -= 1
        print(f"{name} has {left} of {PARTS} parts.")
    print("Solved!" if left else f"Nothing is left of you. It was {secret}.")
    return left > 0


def main():
    name = input("What should I call you? ")
    wins = losses = 0
    reply = "y"
    while reply == "y":
        if play_game(name):
            wins += 1
        else:
            losses += 1
        reply = input("Keep playing? y/n: ").lower()
    print(f"Wins and losses: {wins}-{losses}")


if __name__ == "__main__":
    main()
