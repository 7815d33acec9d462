"""Tic-tac-toe for two people."""

LINES = ("123", "456", "789", "147", "258", "369", "159", "357")

marks: dict[str, str] = {}
while len(marks) < 9:
    mark = "XO"[len(marks) % 2]
    square = input(f"Square for {mark}: ")
    if square in marks:
        print("That square is taken.")
        continue
    marks[square] = mark
    for row in LINES[:3]:
        print("|".join(marks.get(cell, "-") for cell in row))
    if any(all(marks.get(cell) == mark for cell in line) for line in LINES):
        print(mark, "wins.")
        break
else:
    print("A draw.")
