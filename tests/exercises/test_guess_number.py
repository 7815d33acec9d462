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
        (("randrange(1, 21)", "randrange(21)"), ["range"]),
        (("randrange(1, 21)", "randint(1, 100)"), ["range"]),
        (("randrange(1, 21)", "randint(1, 10)"), ["range"]),
        (("random.randrange(1, 21)", "int(random.random() * 20)"), ["range"]),
        (("random.randrange(1, 21)", "int(random.random() * 19) + 1"), ["range"]),
        (("random.randrange(1, 21)", "int(random.random() * 21) + 1"), ["range"]),
        (("random.randrange(1, 21)", "int(random.random() * 20 + 0.5)"), ["range"]),
        (("random.randrange(1, 21)", "int(random.random() * 100) + 1"), ["range"]),
        (("random.randrange(1, 21)", "13"), ["range"]),
        (("n = random", "random.seed(1); n = random"), ["range"]),
        (("randrange(1, 21)", "randrange(20)", "g < n", "g > n"), ["hints", "range"]),
        (("g == n", "g == n and g < 20"), ["win"]),
        (("random.randrange(1, 21)", "20 - random.randrange(20)"), []),
        (("random.randrange(1, 21)", "random.randrange(1000) % 20 + 1"), []),
        (("n = random.randrange(1, 21)", "n = list(range(1, 21)); random.shuffle(n); n = n.pop()"), []),
        (("n = random", "print(random.choice(['Hi', 'Hello'])); n = random"), []),
    ],
)
def test_a_bug_costs_its_own_criterion(grader, edits, lost):
    assert unpassed(marks(grader, edited(PROGRAM, *edits))) == dict.fromkeys(lost, "failed")
