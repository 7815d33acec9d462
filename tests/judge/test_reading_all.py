"""Programs that read to the end of their input, in exercises whose reference prompts."""

import pytest

from graders.grading import Grader, Options
from graders.model.submission import Submission
from graders.spec import load

SPEC = "title: T\ncriteria:\n  all: {compare: numbers, turns: %s, sessions: %s}\n"
ALL = "import sys\nnumbers = [int(word) for word in sys.stdin.read().split()]\n"
PAIR = SPEC % ("last", "[[2, 3], [10, 7]]"), "print(int(input('a? ')) + int(input('b? ')))"
UNTIL_0 = (
    SPEC % ("last", "[[2, 3, 0], [10, 0]]"),
    "total = 0\nwhile n := int(input('n? ')):\n    total += n\nprint(total)",
)
EACH = SPEC % ("replies", "[[2, 3, 9]]"), "for _ in range(3):\n    print(int(input('n? ')) ** 2)"


def graded(course, exercise, source):
    with Grader(load(course.add_exercise("t", *exercise)), Options()) as grader:
        return grader.grade(Submission("Al", {"a.py": source.encode()}))


@pytest.mark.parametrize(
    ("exercise", "source", "score"),
    [
        (PAIR, ALL + "print(sum(numbers))", 1),
        (UNTIL_0, ALL + "print(sum(numbers[:numbers.index(0)]))", 1),
        (UNTIL_0, ALL + "print(sum(numbers))", 0),  # it would never stop at 0
        (EACH, ALL + "for n in numbers: print(n * n)", 1),
        (EACH, ALL + "for n in numbers[::-1]: print(n * n)", 0),
        (PAIR, "import sys\na, b = int(input()), int(input())\nsys.stdin.readline()\nprint(a + b)", 0),
        (("extra-questions: forbidden\n" + PAIR[0], PAIR[1]), ALL + "print(sum(numbers))", 0),
    ],
)
def test_the_input_ends_only_for_a_program_that_reads_it_all(course, exercise, source, score):
    assert graded(course, exercise, source).score == score


def test_a_wrong_one_is_told_what_it_answered(course):
    [criterion] = graded(course, PAIR, ALL + "print(numbers[0] * numbers[1])").criteria
    assert "reported 6" in criterion.message
    assert criterion.evidence.session.end_input
