import os
import shutil
from dataclasses import replace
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


@pytest.fixture
def home(course, tmp_path, monkeypatch):
    """A student's folder. `home.kit(id)` unpacks a kit in it, and `home.find(folder, ...)` looks from a folder."""
    top = replace(course, path=tmp_path / "home")

    class Home:
        write = top.write

        def kit(self, name, folder=None, work=None):
            folder = folder or f"{name}-kit"
            top.write(f"{folder}/exercises/{name}/exercise.yaml", course.spec)
            top.write(f"{folder}/exercises/{name}/recordings.json", "{}")
            for language, file in (("python", f"{name}.py"), ("java", f"{name.title()}.java")):
                top.write(f"{folder}/exercises/{name}/starter/{language}/{file}", f"// {language}")
                top.write(f"{folder}/{file}", f"// {language}")
            if work:
                top.write(f"{folder}/{work}", course.right)

        def find(self, folder, name=None, path=None):
            (top.path / folder).mkdir(parents=True, exist_ok=True)
            monkeypatch.chdir(top.path / folder)
            exercise, found = locate("check", name, path and Path(path), None)
            return tuple(place.resolve().relative_to(top.path).as_posix() for place in (exercise.course, found))

    monkeypatch.setattr("graders.cli._output._chosen", None)
    return Home()


@pytest.mark.parametrize(
    ("name", "kit", "neighbour"),  # bmi is the id of a bundled exercise too
    [("sums", "sums-kit", False), ("bmi", "bmi", True), ("bmi", "bmi-kit/bmi-kit", False), ("sums", "lab (1)", True)],
)
def test_the_work_in_a_kit_is_found_from_every_place_and_by_every_form(home, name, kit, neighbour):
    work = f"{kit}/{name}.py"
    home.kit(name, kit, work=f"{name}.py")
    if neighbour:
        home.kit("other")
    calls = [(".",), (".", name), (".", "."), (".", kit), (".", work), (".", name, kit), (".", name, work)]
    calls += [(kit,), (kit, name), (kit, "."), (kit, f"{name}.py"), (f"{kit}/notes/old",), (f"{kit}/notes", name)]
    calls += [(f"{kit}/exercises/{name}/starter/python",), (f"{kit}/reference",), ("elsewhere", f"../{kit}")]
    assert {call: home.find(*call) for call in calls} == dict.fromkeys(calls, (kit, work))


def test_a_program_beside_the_kits_is_checked_by_its_own_kit(home):
    home.kit("sums"), home.kit("other"), home.write("sums.py", "print()"), home.write("mine/sums.py", "print()")
    assert home.find(".") == home.find(".", "sums") == home.find(".", "sums.py") == ("sums-kit", "sums.py")
    assert home.find("mine") == home.find("mine", "sums") == ("sums-kit", "mine")
    home.write("lab3.py", "print()")
    assert home.find(".", "other", "lab3.py") == ("other-kit", "lab3.py")
    with pytest.raises(BadInput, match=r"`grade check other lab3.py`. The exercises are: other, sums\.$"):
        home.find(".", "lab3.py")


def test_of_two_kits_with_work_the_student_is_told_which_folders_to_enter(home):
    home.kit("sums", work="sums.py"), home.kit("other", "lab 2", work="other.py"), home.kit("third")
    with pytest.raises(BadInput, match=r'several kits.*\n    cd "lab 2"\n    cd sums-kit$'):
        home.find(".")
    assert home.find(".", "other") == home.find("sums-kit", "other") == ("lab 2", "lab 2/other.py")
    with pytest.raises(BadInput, match=r"no kit for 'summs' here. The kits are for: other, sums, third\.$"):
        home.find(".", "summs")
    with pytest.raises(BadInput, match="There is no program in"):  # sums.py is no try at the bundled exercise
        home.find("sums-kit", "bmi")


def test_an_untouched_starter_is_not_graded_from_above(home):
    home.kit("sums"), home.write("lab3.py", "print()"), home.write("exercises/notes.txt", "")
    for name in (None, "sums"):
        with pytest.raises(BadInput, match=r"\n    cd sums-kit\n.*`grade check sums lab3.py`"):
            home.find(".", name)
    assert home.find(".", "lab3.py") == ("sums-kit", "lab3.py")


def test_the_python_of_a_kit_that_only_lies_nearby_is_not_run(home):
    home.kit("sums"), home.write("sums-kit/exercises/sums/rules.py", "raise SystemExit"), home.write("mine/sums.py", "")
    with pytest.raises(BadInput, match=r"\n    cd \.\./sums-kit$"):
        home.find("mine")


def test_in_a_course_a_kit_that_was_handed_in_does_not_replace_the_exercise(course, home, find, tmp_path):
    home.kit("sums", work="sums.py")
    find(".", "sums", "reference/sums")
    assert locate("check", "sums", tmp_path / "home", None)[0].course == course.path


def test_a_starter_that_was_edited_under_exercises_is_the_work(home):
    home.kit("sums")
    edited = home.write("sums-kit/exercises/sums/starter/python/sums.py", "print()")
    os.utime(edited, (later := edited.stat().st_mtime + 600, later))
    assert home.find("sums-kit") == ("sums-kit", "sums-kit/exercises/sums/starter/python")


def test_with_no_kit_no_other_exercise_is_suggested(home):
    with pytest.raises(BadInput, match=r"There is no kit here.*`grade check EXERCISE FILE`"):
        home.find(".")
    home.write("sums-kit.zip", "")
    for name in (None, "sums-kit.zip"):
        with pytest.raises(BadInput, match=r"^sums-kit.zip is a kit that is still packed"):
            home.find(".", name)
