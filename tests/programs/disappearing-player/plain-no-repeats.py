import random

WORDS = "KITTEN ROCKET FOREST NEEDLE UMBRELLA LANTERN SANDWICH HAMMER RABBIT SPIDER TURTLE LADDER GARDEN PIANO MIRROR CASTLE ISLAND CLOUD BRIDGE VOLCANO WINDOW PENCIL TIGER".split()
BODY = [" O\n", "/", "|", "\\\n", "/", " \\\n", "=", " ="]
pile = []
name = input("What's your name? ")
wins = losses = 0
again = "y"
while again == "y":
    if not pile:
        pile = random.sample(WORDS, len(WORDS))
    word, found, wrong, parts = pile.pop(), set(), [], 8
    while parts > 0 and not set(word) <= found:
        print("".join(BODY[:parts]))
        print("Word:", " ".join(c if c in found else "_" for c in word))
        print("Misses:", ", ".join(wrong))
        guess = input("Letter or word: ").upper()
        if guess == word or (len(guess) == 1 and guess in word):
            found.update(guess)
        else:
            parts -= 1
            if len(guess) == 1:
                wrong.append(guess)
        print(f"{name}, you have {parts} body parts left.")
    if parts:
        wins += 1
        print("You won!")
    else:
        losses += 1
        print("You vanished. The word was", word)
    again = input("Play again? (y/n) ").lower()
print(f"Your record: {wins}-{losses}")
