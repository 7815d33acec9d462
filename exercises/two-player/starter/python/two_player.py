def main():
    # TODO 1: read the first player's word.
    # TODO 2: in a for loop, read six letters. For each, go through the word in another
    #         for loop and print every position of the letter (the first is 1), or say it is absent.
    # TODO 3: read the second player's answer and say whether it is the word.
    pass


if __name__ == "__main__":
    main()
