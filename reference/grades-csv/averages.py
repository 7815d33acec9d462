"""Averages from one file to another."""

from pathlib import Path


def main() -> None:
    source = Path(input("File to read: "))
    target = Path(input("File to write: "))
    if not source.exists():
        print("There is no such file.")
        return
    rows = [line.split(",") for line in source.read_text().splitlines()[1:]]
    with target.open("w") as file:
        file.write("name,average\n")
        for name, *marks in rows:
            file.write(f"{name},{sum(map(int, marks)) / 3:.1f}\n")
    print("Students written:", len(rows))


if __name__ == "__main__":
    main()
