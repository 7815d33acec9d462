PARTS = 8


def play_game(name):
    """Play one game, and return whether it was won.

    Draw a word from a list of 20 or more. Before each guess, draw what is left of the player, show the
    word with _ for hidden letters, and list the wrong letters. A guess is a letter or the whole word;
    after it, say how many parts are left. On the eighth mistake, tell the word.
    """


def main():
    """Ask for a name, play games for as long as the answer is y, then print the record: wins-losses."""


if __name__ == "__main__":
    main()
