import pytest
from judge_support import edited, marks, unpassed

EXERCISE = "guess-number"
PROGRAM = """\
import random
n = random.randrange(1, 21)
for left in range(5, 0, -1):
    g = int(input(f"Higher or lower? {left} to go: "))
    if g == n:
        print("Bravo")
        break
    print(g, "? Go", "HIGHER" if g < n else "LOWER")
else:
    print("Perdu :", n)
"""


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        ((), []),
        (("g < n", "g > n"), ["hints"]),
        (('"HIGHER" if g < n else "LOWER"', '"on"'), ["hints"]),
        (("        break\n", "        continue\n"), ["win"]),
        (("range(5,", "range(6,"), ["five-tries"]),
        (('"Perdu :", n', '"Perdu"'), ["five-tries"]),
        (("randrange(1, 21)", "randrange(20)"), ["range"]),
        (("randrange(1, 21)", "randrange(1, 20)"), ["range"]),
        (("randrange(1, 21)", "randrange(1, 22)"), ["range"]),
    ],
)
def test_a_bug_costs_its_own_criterion(grader, edits, lost):
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == dict.fromkeys(lost, "failed")
