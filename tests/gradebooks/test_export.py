"""From the LMS's download to the files that go back to it, by the real commands."""

import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from gradebooks_support import GRADEBOOK, WORKSHEET, results, rows_of, student
from intake_support import folder, zipped

from graders.grading.store import results_text, write_atomically

GRADE = Path(__file__).parents[2] / "grade.py"
SPEC = """
title: Sums
lang: en
criteria:
  small: {points: 6, title: Adds small numbers, sessions: [{type: [2, 3]}]}
  negative: {points: 4, title: Adds negative numbers, sessions: [{type: [-2, 3]}]}
"""
RIGHT = "a = int(input('First: '))\nb = int(input('Second: '))\nprint(a + b)\n"
WRONG = RIGHT.replace("a + b", "abs(a) + b")


@pytest.fixture
def grade(tmp_path):
    folder(tmp_path, {"exercises/sums/exercise.yaml": SPEC, "reference/sums/sums.py": RIGHT})

    def run(*arguments, code=0):
        done = subprocess.run([sys.executable, GRADE, *arguments], cwd=tmp_path, capture_output=True, encoding="utf-8")
        assert done.returncode == code, done.stderr
        return done.stdout + done.stderr

    return run


def test_from_a_moodle_zip_to_the_worksheet_and_the_feedback(tmp_path, grade):
    download = {
        "Ann Example_11_assignsubmission_file/work.zip": zipped({"work/sums (1).py": RIGHT}),
        "Zoé Exemple_12_assignsubmission_file/sums.py.txt": WRONG,
    }
    folder(tmp_path, {"lab.zip": zipped(download), "sheet.csv": WORKSHEET})
    grade("run", "sums", "lab.zip", "--roster", "sheet.csv", "--jobs", "1")
    said = grade("export", "moodle", "sheet.csv")

    rows = rows_of((tmp_path / "results/moodle-worksheet.csv").read_bytes())
    assert [(row[0][-2:], row[4]) for row in rows[1:]] == [("11", "20"), ("12", "12"), ("13", "")]
    assert "Adds negative numbers: failed." in rows[2][9]
    assert "No score, so given no grade (1): Cy Test" in said
    assert "Late, with no penalty applied (1): Zoé Exemple" in said
    with zipfile.ZipFile(tmp_path / "results/moodle-feedback.zip") as archive:
        pages = {name.split("_")[1]: archive.read(name).decode() for name in archive.namelist()}
    assert list(pages) == ["11", "12"]
    assert "Zoé Exemple" in pages["12"]
    assert "Ann Example" not in pages["12"]


def test_from_a_canvas_zip_to_the_gradebook(tmp_path, grade):
    download = {
        "exampleann_11_900_sums-1.py": RIGHT,
        "exemplezoé_LATE_12_901_sums.py": WRONG,
        "testcy_13_902_sums.pdf": "%PDF",
    }
    folder(tmp_path, {"submissions.zip": zipped(download), "book.csv": GRADEBOOK})
    grade("run", "sums", "submissions.zip", "--jobs", "1")

    grade("export", "canvas", "book.csv")
    rows = rows_of((tmp_path / "results/canvas-gradebook.csv").read_bytes())
    assert [(row[1], row[-1]) for row in rows] == [("ID", "Sums (5566)"), ("", "20"), ("11", "20"), ("12", "12")]

    grade("export", "canvas", "--to", "new.csv")
    rows = rows_of((tmp_path / "new.csv").read_bytes())
    assert [(row[1], row[-1]) for row in rows] == [("ID", "Sums"), ("", "10"), ("11", "10"), ("12", "6")]


@pytest.fixture
def saved_results(tmp_path):
    write_atomically(tmp_path / "results/results.json", results_text(results(student("Ann Example", 7.5))))
    folder(tmp_path, {"sheet.csv": WORKSHEET})


def test_the_plain_table_can_be_printed_for_another_locale(grade, saved_results):
    assert '"Ann Example";"graded";7,5;10' in grade("export", "csv", "--locale", "fr", "--to", "-")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["csv", "--out", "absent"], "There are no results"),
        (["moodle"], "not from a Moodle download"),
        (["moodle", "sheet.csv", "--to", "sheet.csv"], "would be overwritten"),
        (["csv", "--to", "sheet.csv/grades.csv"], "cannot be written"),
        (["canvas", "--points", "nan"], "not a number of points"),
    ],
)
def test_a_wrong_call_exits_2_with_its_cause(grade, saved_results, arguments, cause):
    assert cause in grade("export", *arguments, code=2)
