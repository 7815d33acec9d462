import shlex

import pexpect
import pytest
from grading_support import scores

SPEC = """\
title: Largest
wording: free
criteria:
  largest:
    compare: numbers
    turns: last
    sessions:
      - [3, 8]  # the second
      - [9, 4]
"""
READ = 'a, b = int(input("A: ")), int(input("B: "))\n'
TIE = READ + 'if a > b: print("Max", a)\nif b > a: print("Max", b)\n'
CLASS = {
    "ada": 'a, b = int(input()), int(input())\nprint("** The bigger is", max(a, b), "**")\n',
    "bo": TIE,
    "cy": 'input("Ready? ")\n' + TIE.replace("Max", "Top"),
    "di": READ + "print(max(a, b) if min(a, b) > 0 else 'Positive, please')\n",
    "eli": READ + "print(a)\n",
}


@pytest.fixture
def spec(course):
    return course.add_exercise("max", SPEC, READ + 'print("Largest:", max(a, b))\n') / "exercise.yaml"


def test_the_class_shows_a_missing_case_and_the_printed_command_adds_it(course, grade, spec):
    for student, source in CLASS.items():
        course.submit(student, source, "max.py", "max")
    done = grade("run", "max", "--explore")
    assert done.returncode == 0 and "put to them: 4. Differ from the reference: 2." in done.stdout
    assert [line.rpartition(": ")[2] for line in done.stdout.splitlines() if "would fail" in line] == ["bo, cy"]
    assert (
        scores(course.path / "results") == {"ada": 1, "bo": 1, "cy": 1, "di": 1, "eli": 0} and spec.read_text() == SPEC
    )

    command = shlex.split(done.stdout.splitlines()[-1])[1:]
    assert "Added to" in grade(*command).stdout and "already" in grade(*command).stdout
    assert spec.read_text() == f"{SPEC}      - {command[2]}\n"
    grade("run", "max")
    assert scores(course.path / "results") == {"ada": 1, "bo": 0, "cy": 0, "di": 1, "eli": 0}


def test_at_a_terminal_one_answer_adds_a_call(course, grade):
    spec = "title: t\ncriteria:\n  top: {function: 'top(a: int, b: int) -> int', cases: [[3, 8], [9, 4]]}\n"
    folder = course.add_exercise("top", spec, "def top(a, b):\n    return max(a, b)\n")
    course.submit("bo", "def top(a, b):\n    return a * (a > b) + b * (b > a)\n", "top.py", "top")
    program, *words = grade.command("run", "top", "--explore")
    with pexpect.spawn(program, words, cwd=course.path, env=grade.environment(), timeout=120) as terminal:
        terminal.expect_exact("[y/N]")
        terminal.sendline("y")
        terminal.expect("The spec has changed")
        terminal.expect(pexpect.EOF)
    assert (folder / "exercise.yaml").read_text() != spec
    assert grade("check", "top", "student_submissions/top/bo").returncode == 1


def test_a_call_is_added_as_it_is_written(course, grade):
    spec = "title: t\ncriteria:\n  top: {function: 'top(xs: int[]) -> int', cases: [[[3, 8]]]}\n"
    file = course.add_exercise("top", spec, "def top(xs):\n    return max(xs)\n") / "exercise.yaml"
    assert grade("add", "top", "[[4, 4]]").returncode == 0
    assert file.read_text() == spec.replace("8]]", "8]], [[4, 4]]")


@pytest.mark.parametrize(
    ("words", "told"),
    [
        (["max", "[3, x]"], "the reference cannot be graded with this case"),
        (["max", "{typ: [3]}"], "unknown key 'typ'"),
        (["max", "[3"], "not valid YAML"),
        (["sums", "[add, 1, 1]"], "sessions or calls: sum, product"),
        (["receipt", "[done]"], "grade copy receipt"),
    ],
)
def test_a_bad_case_is_refused_and_the_spec_is_left_alone(grade, spec, words, told):
    done = grade("add", *words)
    assert done.returncode == 2 and told in done.stderr and spec.read_text() == SPEC
