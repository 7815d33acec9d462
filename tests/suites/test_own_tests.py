"""Students' own tests, on the bundled exercise."""

import pytest
from suites_support import ROOT, lost

from graders.grading import Grader, Options
from graders.spec import load

HEAD = "import unittest\nfrom leap import is_leap\nclass Years(unittest.TestCase):\n"
ANSWERS = {2001: False, 2004: True, 2100: False, 2000: True}


def table(answers):
    return HEAD + (
        f"    def test_years(self):\n        for year, answer in {answers}.items():\n"
        "            with self.subTest(year=year):\n                self.assertEqual(is_leap(year), answer)\n"
    )


@pytest.fixture(scope="module")
def grader():
    with Grader(load(ROOT / "exercises" / "own-tests"), Options()) as made:
        yield made


@pytest.mark.parametrize(
    ("files", "points", "said"),
    [
        ({"lab/TestLeap.py": table(ANSWERS), "lab/leap.py": "def is_leap(year): return 7"}, {}, ""),
        ({"test_leap.py": table({2001: False, 2004: True, 2100: False})}, {"catch": 6}, "broken/fourth-centuries"),
        ({"test_leap.py": table({1900: True, **ANSWERS})}, {"pass": 0}, "year=1900"),
        ({"test_leap.py": HEAD + "    def test_it(self): is_leap(4)"}, {"catch": 0}, "None of your tests"),
        ({"test_leap.py": HEAD + "    def test_it(self): self.fail()"}, {"pass": 0, "catch": 0}, "same place"),
        ({"test_leap.py": table(ANSWERS).replace("test_years", "years")}, {"pass": 0, "catch": 0}, "No test was run"),
        ({"test_leap.py": table(ANSWERS).replace("):\n", ")\n", 1)}, {"pass": 0, "catch": 0}, "does not compile"),
        ({"test_leap.py": table(ANSWERS) + "from calendar import isleap as is_leap"}, {"catch": 0}, "None of your"),
    ],
)
def test_tests_must_pass_on_the_right_code_and_fail_on_each_broken_one(grader, files, points, said):
    failed = lost(grader, files)
    assert {name: one.points for name, one in failed.items()} == points
    assert said in "".join(one.message for one in failed.values())
