"""A class is grouped by what went wrong, with no known mistake to go by."""

from graders.grading.store import load_results
from graders.reports import overview


def test_programs_that_fail_alike_are_one_group_whatever_their_wording(course, grade):
    course.add_exercise("sums")
    silent = course.right.replace("print(", "what == 'add' and print(")
    programs = {
        "a": silent,
        "b": silent.replace("Result:", "It makes").replace("First", "Give me one"),
        "c": course.squares,
        "d": course.squares.replace("Result:", "So"),
        "e": course.right.replace("a + b", "a + what"),
        "f": course.right.replace("a * b", "len(a)"),
    }
    for student, source in programs.items():
        course.submit(student, source)
    said = grade("run", "sums").stdout
    groups = overview.mistakes(load_results(course.path / "results"))
    assert [(group.title, group.members) for group in groups] == [
        ("Prints nothing for times 4 5", [0, 1]),
        ("Goes wrong for times 4 5", [2, 3]),
        ("Stops with TypeError", [4, 5]),
    ]
    assert "2  Prints nothing for times 4 5" in said
    assert "Stops with TypeError" in (course.path / "results/report.html").read_text("utf-8")
