"""The text of a new exercise's files."""

SPEC = """\
format: 1
title: {title}
criteria:
  dialogue:
    points: 10
    title: Reads and prints what the statement asks for
    compare: {compare}  # exact, loose (case, spacing and punctuation are free), numbers ...
    sessions:  # the lines to type; the reference gives the answers
{sessions}"""

STATEMENT = "# {title}\n\n{task}\n"
NO_TASK = "Say here what the program must do. `grade pack` puts this page in the students' kit."

NO_MISTAKES = """\
format: 1
# A known mistake is a small edit of the reference, with the hint for students who make it:
# mistakes:
#   stops-early:
#     title: stops one step early
#     hint: Check the end condition of your loop.
#     fails: [dialogue]
#     replace: i <= count
#     by: i < count
"""

EXAMPLE_LANGUAGE = "python"
EXAMPLE = """\
width = int(input("Width: "))
height = int(input("Height: "))
print("Area:", width * height)
"""
EXAMPLE_SESSIONS = (("3", "4"), ("12", "5"), ("7", "0"))
EXAMPLE_TASK = """\
Read the width and the height of a rectangle, and print its area:

    Width: 3
    Height: 4
    Area: 12"""
EXAMPLE_MISTAKES = """\
format: 1
mistakes:
  adds-the-sides:
    title: adds the sides
    hint: An area is the product of the two sides, not their sum.
    fails: [dialogue]
    replace: width * height
    by: width + height
"""
