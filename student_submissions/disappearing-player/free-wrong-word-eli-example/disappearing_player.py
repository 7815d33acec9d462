import random

PARTS = 8
WORDS = """BEAVER CAMEL DONKEY EAGLE FERRET GIRAFFE HERON IGUANA JACKAL KOALA LIZARD
MONKEY NEWT OSTRICH PANDA RABBIT SPIDER TURTLE WALRUS ZEBRA""".split()


def draw(left):
    body = "O|/\\|/\\^"[:left].ljust(PARTS)
    print(" " + body[7])
    print(" " + body[0])
    print(body[2] + body[1] + body[3])
    print(" " + body[4])
    print(body[5] + " " + body[6])


def play_game(name):
    secret = random.choice(WORDS)
    shown = ["_"] * len(secret)
    wrong = []
    while "_" in shown:
        draw(PARTS - len(wrong))
        print(*shown)
        print("Bad letters:", *wrong)
        guess = input("Guess: ").upper()
        if guess == secret:
            break
        if len(guess) > 1:
            print("That is not my word.")
        elif guess in secret:
            for i, letter in enumerate(secret):
                if letter == guess:
                    shown[i] = letter
        else:
            wrong.append(guess)
        if len(wrong) == PARTS:
            print("You lost. The answer:", secret)
            return False
        print(name, "has", PARTS - len(wrong), "parts left.")
    print("You won!")
    return True


def main():
    name = input("Enter your name: ")
    games = wins = 0
    while True:
        games += 1
        wins += play_game(name)
        if input("New game? (y/n) ").lower() != "y":
            break
    print(f"Final record: {wins}-{games - wins}")


if __name__ == "__main__":
    main()
