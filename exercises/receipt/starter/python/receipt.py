"""Till receipt. See README.md."""


def main():
    # Read prices.txt, then the items, and print the receipt.
    pass


if __name__ == "__main__":
    main()
