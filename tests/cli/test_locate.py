import os
import shutil
from pathlib import Path

import pytest

from graders.cli._locate import locate
from graders.model.errors import BadInput


@pytest.fixture
def find(course, monkeypatch):
    """From a folder of the course: the exercise's id and the path, relative to the course."""

    def find(folder, name=None, path=None):
        (course.path / folder).mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(course.path / folder)
        exercise, found = locate("check", name, path and Path(path), None)
        return exercise.id, found.resolve().relative_to(course.path).as_posix()

    return find


def test_a_lone_exercise_needs_no_name(course, find):
    course.write("work/anything.py", course.right)
    assert find("work") == ("sums", "work")
    assert find(".", "work/anything.py") == ("sums", "work/anything.py")


def test_a_students_folder_names_its_exercise_from_any_depth(course, find):
    course.add_exercise("other"), course.submit("al", file="src/sums.py", exercise="other")
    home = "student_submissions/other/al"
    assert find(f"{home}/src") == find(".", home) == find(home, "other") == ("other", home)


def test_a_file_named_like_a_starter_names_its_exercise(course, find):
    course.add_exercise("other")
    course.write("exercises/other/starter/java/LongDivision.java", "")
    course.write("work/long_division.py", course.right)
    assert find("work") == ("other", "work")
    assert find(".", "work/long_division.py") == ("other", "work/long_division.py")


def test_a_folder_named_like_an_exercise_names_it(course, find):
    course.add_exercise("other"), course.write("mine/other/main.py", course.right)
    assert find("mine/other") == find("mine", "other") == ("other", "mine/other")


def test_among_several_programs_the_exercises_own_is_taken(course, find):
    course.add_exercise("other"), course.write("other.py", ""), course.write("sums.py", "")
    assert find(".", "sums") == ("sums", "sums.py")
    with pytest.raises(BadInput, match=r"Which exercise is this\? .*The exercises are: other, sums"):
        find(".")


def test_in_a_kit_the_students_own_file_comes_before_the_last_saved_starter(course, find):
    shutil.rmtree(course.path / "reference")
    course.write("exercises/sums/recordings.json", "{}")
    os.utime(course.write("exercises/sums/starter/java/Sums.java", ""), (0, 0))
    assert find(".") == find("exercises/sums") == ("sums", "exercises/sums/starter/python")
    course.write("mine.py", course.right)
    assert find(".") == ("sums", ".")


@pytest.mark.parametrize(
    ("folder", "name", "path", "said"),
    [
        (".", None, None, "There is no program in"),
        ("student_submissions/sums", None, None, "holds a whole class"),
        (".", "lost.py", None, "lost.py: there is no such file"),
        (".", "sums", "lost", "lost: there is no such file"),
        (".", "summs", None, "Did you mean 'sums'"),
        (".", "x" * 5000, None, "There is no exercise named"),
    ],
    ids=range(6),
)
def test_what_cannot_be_worked_out_is_asked_for(find, folder, name, path, said):
    with pytest.raises(BadInput, match=said):
        find(folder, name, path)


def test_a_course_with_no_exercise_says_so(course, find):
    shutil.rmtree(course.path / "exercises/sums")
    with pytest.raises(BadInput, match="There is no exercise here"):
        find(".")
