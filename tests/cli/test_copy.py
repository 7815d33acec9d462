import pytest
from grading_support import contents


def test_a_copy_under_another_id_grades_its_examples(course, grade):
    done = grade("copy", "receipt", "till")
    assert done.returncode == 0 and "Wrote exercises/till/README.md" in done.stdout
    assert (course.path / "exercises/till/starter/python").is_dir()
    assert (course.path / "reference/till/mistakes.yaml").is_file()
    assert grade("check", "till", "student_submissions/till/right-ada-example").returncode == 0


def test_outside_a_course_the_folder_becomes_one(grade, tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    assert grade("copy", "pendu", cwd=folder).returncode == 0
    assert [line.split()[0] for line in grade("list", cwd=folder).stdout.splitlines()] == ["pendu"]


@pytest.mark.parametrize(
    ("words", "told"),
    [(["receipt", "sums"], "there already"), (["receipt", "../up"], "cannot be"), (["recipt"], "mean 'receipt'")],
)
def test_a_refused_copy_writes_nothing(course, grade, words, told):
    before = contents(course.path)
    done = grade("copy", *words)
    assert done.returncode == 2 and told in done.stderr and contents(course.path) == before
