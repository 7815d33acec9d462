"""The price of some cinema tickets."""


def ask_count() -> int:
    while True:
        text = input("Tickets: ")
        if not text.removeprefix("-").isdecimal():
            print("Please type a whole number.")
        elif int(text) < 1 or int(text) > 8:
            print("Please choose from 1 to 8.")
        else:
            return int(text)


print("To pay:", 13 * ask_count(), "dollars")
