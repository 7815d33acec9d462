"""A till: prices from a file, items from the keyboard, then the total and its tax."""

import sys
from pathlib import Path


def read_prices() -> dict[str, float]:
    try:
        lines = Path("prices.txt").read_text().splitlines()
    except FileNotFoundError:
        print("No price list.")
        sys.exit(2)
    return {name: float(price) for name, price in map(str.split, lines)}


def read_entry() -> str:
    try:
        return input("Item: ")
    except EOFError:
        return "done"


def main() -> None:
    rate = float(sys.argv[1]) if len(sys.argv) > 1 else 20
    prices = read_prices()
    total = 0.0
    while (entry := read_entry()) != "done":
        name, count = entry.split()
        quantity = int(count)
        if name in prices:
            charged = quantity - 1 if quantity >= 10 else quantity
            cost = charged * prices[name]
            total += cost
            print(f"{quantity} x {name} = {cost:.2f}")
        else:
            print(f"Unknown item: {name}")
    print()
    print(f"Total: {total:.2f}")
    print(f"Tax: {total * rate / 100:.2f}")


if __name__ == "__main__":
    main()
