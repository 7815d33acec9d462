"""`grade new --wording free`: from a solution to an exercise."""

import codecs

import pexpect
import pytest
from judge_support import edited

from graders.authoring.draft.examples import read_examples
from graders.spec import load

PYTHON = 'n = int(input("Weeks: "))\nprint("Days:", 7 * n)\n'
SOLUTIONS = {
    "days.py": PYTHON,
    "Days.java": """\
public class Days {
    public static void main(String[] args) {
        System.out.print("Weeks: ");
        System.out.println("Days: " + 7 * new java.util.Scanner(System.in).nextInt());
    }
}
""",
    "days.c": """\
#include <stdio.h>
int main(void) {
    int n = 0;
    printf("Weeks: ");
    if (scanf("%d", &n) != 1) return 1;
    printf("Days: %d\\n", 7 * n);
    return 0;
}
""",
}
FREE = ("--wording", "free")
FROM_INPUTS = ("new", "days", "days.py", *FREE, "--inputs", "runs")


@pytest.fixture(autouse=True)
def files(course):
    for name, text in {**SOLUTIONS, "runs/a.txt": "3\n", "runs/b.txt": "12\r\n\r\n \r\n"}.items():
        course.write(name, text)


def spec_of(course):
    return load(course.path / "exercises" / "days").spec


@pytest.mark.parametrize("solution", SOLUTIONS)
def test_a_draft_passes_another_wording_and_fails_a_bug(course, grade, solution):
    done = grade("new", "days", solution, *FREE, "--inputs", "runs")
    assert (done.returncode, "Sessions: 2 of yours" in done.stdout) == (0, True), done.stderr
    assert spec_of(course).criteria["days"].checks[0].value == ("Days: {}",)
    assert [script.type for script in spec_of(course).sessions[:2]] == [("3",), ("12",)]
    right = 'w = int(input("How long? "))\nprint(w, "weeks make", w * 7, "days")\n'
    assert grade("check", "days", course.write("right.py", right)).returncode == 0
    assert grade("check", "days", course.write("wrong.py", edited(right, "* 7", "* 5"))).returncode == 1


@pytest.mark.parametrize(
    "saved",
    [
        "Zoé\r\n\r\n3\r\n".encode("utf-8-sig"),
        "Zoé\r\n\r\n3".encode("cp1252"),
        codecs.BOM_UTF16_LE + "Zoé \r\n\r\n3\r\n".encode("utf-16-le"),
        "Zoé\r\r3\r\x1a".encode(),
    ],
)
def test_inputs_as_windows_saves_them(course, saved):
    folder = course.write("saved/run.txt", saved).parent
    for litter in ("Thumbs.db", "desktop.ini", "~$run.txt", ".DS_Store", "run.txt~"):
        course.write(f"saved/{litter}", b"\0\1")
    assert list(read_examples(folder).values()) == [["Zoé", "", "3"]]


@pytest.mark.parametrize(
    ("inputs", "said"),
    [
        ({}, "is not a folder"),
        ({".hidden": "1"}, "has no files"),
        ({f"{n}.txt": "1" for n in range(101)}, "has more than 100 files"),
        ({"a.docx": b"PK\3\4\0\0\0\x08\xff"}, "a.docx is not plain text"),
        ({"a.rtf": "{\\rtf1 3}"}, "a.rtf is not plain text"),
        ({"a.txt": "1\n" * 201}, "has more than 200 lines"),
        ({"a.txt": "1" * 1001}, "more than 1000 characters"),
        ({"a.txt": "three"}, "a.txt, the solution failed after the lines 'three'"),
    ],
)
def test_bad_inputs_are_named_and_nothing_is_written(course, grade, inputs, said):
    for name, content in inputs.items():
        course.write(f"bad/{name}", content)
    done = grade(*FROM_INPUTS[:-1], "bad")
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert not list(course.path.glob("*/days"))


@pytest.mark.parametrize(
    ("words", "said"),
    [(("days",), "need a solution"), (("days", "lost.py"), "lost.py"), (("sums", "days.py"), "already")],
)
def test_a_command_that_cannot_be_followed_says_why(course, grade, words, said):
    done = grade("new", *words, *FREE)
    assert (done.returncode, said in done.stderr) == (2, True), done.stderr
    assert (course.path / "exercises/sums/exercise.yaml").read_text() == course.spec


def test_drafting_again_keeps_edits_and_deletions_and_adds_only_what_is_new(course, grade):
    assert grade(*FROM_INPUTS).returncode == 0
    file = course.path / "exercises/days/exercise.yaml"
    text = edited(file.read_text(), "points: 3", "points: 8  # mine", "  - [12]\n", "")
    text = text[: text.index("  flow:\n")] + text.partition("    flow: true\n")[2]
    file.write_text(text)
    assert ("Nothing is new" in grade(*FROM_INPUTS).stdout, file.read_text()) == (True, text)

    course.write("other.py", PYTHON + 'print("Hours:", 168 * n)\n')
    assert "has another reference" in grade("new", "days", "other.py", *FREE).stderr
    assert file.read_text() == text

    reference = course.write("reference/days/days.py", (course.path / "other.py").read_text())
    course.write("runs/c.txt", "41\n")
    done = grade("new", "days", reference, *FREE, "--inputs", "runs")
    assert "Added to" in done.stdout, done.stderr
    spec = spec_of(course)
    assert {name: one.points for name, one in spec.criteria.items()} == {"days": 8, "hours": 3}
    typed = [script.type for script in spec.sessions]
    assert (("41",) in typed, ("12",) in typed, len(typed)) == (True, False, len(set(typed)))
    assert "points: 8  # mine" in file.read_text()


SHARES = """\
n = int(input("Guests: "))
if n < 1:
    print("Error: nobody is coming")
else:
    print(f"Share: {90 / n:.2f}")
"""


@pytest.mark.parametrize("answer", ["y", "n"])
def test_on_a_terminal_the_author_plays_the_solution_and_answers_for_the_handout(course, grade, answer):
    course.write("days.py", SHARES)
    program, *words = grade.command("new", "days", "days.py", *FREE)
    with pexpect.spawn(program, words, cwd=course.path, env=grade.environment(), timeout=120) as terminal:
        for line, reply, again in (("4", "Share: 22.50", "y"), ("7", "Share: 12.86", "n")):
            terminal.expect_exact("Guests: ")
            terminal.sendline(line)
            terminal.expect_exact(reply)
            terminal.expect_exact("Play it again? [y/n]")
            terminal.sendline(again)
        terminal.expect_exact("Only your handout can tell")
        while terminal.expect_exact(["[y/n]", pexpect.EOF]) == 0:
            terminal.sendline(answer)
    spec = spec_of(course)
    assert [script.type for script in spec.sessions[:2]] == [("4",), ("7",)]
    assert not any(one.ask for one in (*spec.sessions, *(c.checks[0] for c in spec.criteria.values())))
    silent = course.write("silent.py", edited(SHARES, 'print("Error: nobody is coming")', "pass"))
    assert grade("check", "days", silent).returncode == (1 if answer == "y" else 0)
