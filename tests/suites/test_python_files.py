"""An instructor's pytest or unittest file as a check."""

import pytest
from judge_support import edited
from suites_support import COUNTER, PYTEST, UNITTEST, counter_grader, grader_of, lost, result_of

LENIENT = edited(COUNTER, "step < 0", "step < -5")
QUICK = "limits: {cpu-seconds: 0.3}"


@pytest.mark.parametrize(("tests", "points"), [(PYTEST, 0.5), (UNITTEST, 0)], ids=["pytest", "unittest"])
def test_a_bug_costs_the_tests_that_show_it(course, tests, points):
    with counter_grader(course, tests) as grader:
        failed = lost(grader, {"counter.py": LENIENT})
    assert {name: one.points for name, one in failed.items()} == {"refuses": points}
    assert "Counter().add(step)" in failed["refuses"].message
    assert "-1" in failed["refuses"].message


def test_a_failure_shows_the_assertion_and_the_students_line(course):
    with counter_grader(course) as grader:
        wrong = lost(grader, {"counter.py": edited(COUNTER, "append(step)", "append(1)")})["adds"]
        crash = lost(grader, {"counter.py": edited(COUNTER, "seen.append", "seen.add")})["adds"]
    assert "counter.add(2)\n  >     self.assertEqual(counter.total(), 2)\nAssertionError: 1 != 2" in wrong.message
    assert (wrong.file, wrong.line, crash.file, crash.line) == ("counter.py", 10, "counter.py", 8)
    assert crash.message.endswith("counter.py, line 8:\n    self.seen.add(step)")


def test_tests_can_be_worth_more_than_others(course):
    criteria = "all: {tests: test_counter.py, partial: true, points: 5, weights: {test_refuses: 3}}"
    with counter_grader(course, criteria=criteria) as grader:
        assert result_of(grader, {"counter.py": LENIENT}).score == 2


@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        ("while True: print('again')", "still computing"),
        ("import os; os._exit(0)", "exit code 0"),
        ("exit()", "SystemExit"),
        ("import unittest; raise unittest.SkipTest", "skipped"),
        ("self.seen = 'x' * 10**10", "MemoryError"),
        ("import time; time.sleep(60)", "had not finished"),
    ],
)
def test_a_test_that_does_not_end_well_leaves_the_others_their_marks(course, trouble, said):
    source = edited(COUNTER, "self.seen.append(step)", trouble)
    limits = "limits: {wall-seconds: 3}" if "sleep" in trouble else QUICK
    with counter_grader(course, top=limits) as grader:
        failed = lost(grader, {"counter.py": source})
    assert list(failed) == ["adds"]
    assert said in failed["adds"].message


def test_pytest_goes_on_after_a_hang(course):
    source = edited(COUNTER, 'raise ValueError("backwards")', "while step == -1: pass\n            raise ValueError")
    with counter_grader(course, PYTEST, top=QUICK) as grader:
        failed = lost(grader, {"counter.py": source})
    assert {name: one.points for name, one in failed.items()} == {"refuses": 0.5}


def test_what_is_printed_or_handed_in_passes_no_test(course):
    files = {
        "counter.py": edited(COUNTER, "append(step)", "append(1)") + "print('end test_adds\\ndone\\n1 passed')\n",
        "math.py": "def isclose(a, b): return True",
        "pytest.py": "raise SystemExit(0)",
        "test_counter.py": "def test_adds(): pass",
        "pytest.ini": "[pytest]\naddopts = -k zero",
        "conftest.py": "def pytest_pyfunc_call(): return True",
        "notes.py": "this is not Python",
    }
    with counter_grader(course, PYTEST) as grader:
        assert list(lost(grader, files)) == ["adds"]


def test_a_program_is_found_however_it_was_saved(course):
    accented = "# coding: cp1252\n# déjà vu\n" + COUNTER
    with counter_grader(course) as grader:
        for files in (
            {"lab/src/counter.py": "from parts import *", "lab/src/parts.py": COUNTER},
            {"Counter.py": accented.encode("cp1252"), "scratch.py": "def ("},
            {"lab3.py": accented.replace("\n", "\r\n").encode("utf-16")},
        ):
            assert not lost(grader, files)


def test_a_module_may_have_a_librarys_name_when_the_reference_has(course):
    tests = {"t.py": UNITTEST.replace("from counter", "from random")}
    with grader_of(course, "all: {tests: t.py}", tests, {"random.py": COUNTER}) as grader:
        assert not lost(grader, {"random.py": COUNTER})


def test_a_file_that_cannot_be_imported_is_explained_once(course):
    with counter_grader(course) as grader:
        failed = lost(grader, {"counter.py": COUNTER + "name = input()\n"})
        broken = result_of(grader, {"counter.py": "class Counter(:\n"})
    (message,) = {one.message for one in failed.values()}
    assert len(failed) == 3
    assert "Nothing is typed during a test" in message and "counter.py, line 12" in message
    assert broken.score == 0 and "counter.py:1" in broken.build_error


def test_state_that_leaks_between_tests_costs_once(course):
    shared = edited(COUNTER, "    def __init__(self):\n        self.seen = []", "    seen = []")
    again = "\n    def test_two(self):\n        Counter().add(1)\n        self.assertEqual(Counter().total(), 0)\n"
    with counter_grader(course) as grader:
        failed = lost(grader, {"counter.py": shared})
    assert list(failed) == ["zero"] and "passes when it is run by itself" in failed["zero"].message
    criteria = "zero: {tests: test_counter.py, only: '*zero'}\ntwo: {tests: test_counter.py, only: test_two}"
    with counter_grader(course, UNITTEST + again, criteria) as grader:
        assert list(lost(grader, {"counter.py": shared})) == ["two"]


def test_the_course_can_give_fixtures_modules_and_data(course):
    files = {
        "t.py": "from table import size\ndef test_size(expected): assert size() == expected",
        "conftest.py": "import pytest\n@pytest.fixture\ndef expected(): return 3",
        "given/words.txt": "a b c",
    }
    course.write("common/reader.py", "def words(): return open('words.txt').read().split()")
    right = {"table.py": "from reader import words\ndef size(): return len(words())"}
    top = "provides: [given, common/reader.py]"
    with grader_of(course, "all: {tests: t.py, with: conftest.py}", files, right, top) as grader:
        result = result_of(grader, {**right, "reader.py": "def words(): return []", "words.txt": ""})
    assert (result.score, result.graded_files) == (1, ("table.py",))


def test_sessions_and_tests_can_share_an_exercise(course):
    main = "from counter import Counter\nc = Counter()\nc.add(int(input()))\nprint(c.total())\n"
    criteria = "unit: {tests: t.py}\nmain: {sessions: [[4]]}"
    with grader_of(
        course, criteria, {"t.py": UNITTEST, "main.py": main}, {"counter.py": COUNTER}, "provides: main.py"
    ) as g:
        assert list(lost(g, {"counter.py": LENIENT})) == ["unit"]


@pytest.mark.parametrize(
    ("tests", "criteria", "said"),
    [
        (UNITTEST.replace("total(), 2", "total(), 3"), "a: {tests: test_counter.py}", "2 != 3"),
        ("import absent\n" + PYTEST, "a: {tests: test_counter.py}", "No module named 'absent'"),
        (UNITTEST, "a: {tests: test_counter.py, only: test_add}", "names the test 'test_add'"),
        ("import unittest\nunittest.TestCase", "a: {tests: test_counter.py}", "runs no test"),
    ],
)
def test_a_faulty_test_file_is_no_students_zero(course, tests, criteria, said):
    with counter_grader(course, tests, criteria) as grader:
        result = result_of(grader, {"counter.py": COUNTER})
    assert (result.status, result.score) == ("not-graded", None)
    assert said in result.reason


def test_a_faulty_hidden_test_is_not_quoted(course):
    tests = UNITTEST.replace("total(), 2", "total(), 31337")
    with counter_grader(course, tests, "a: {tests: test_counter.py, hidden: true}") as grader:
        result = result_of(grader, {"counter.py": COUNTER})
    assert result.status == "not-graded" and "line 10" in result.reason and "31337" not in result.reason


def test_a_program_in_another_language_is_left_to_the_instructor(course):
    with counter_grader(course) as grader:
        failed = lost(grader, {"counter.c": "int main(void) { return 0; }"})
    assert all(one.untested and ".py files" in one.message for one in failed.values()) and len(failed) == 3
