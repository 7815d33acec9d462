import csv
import io
from dataclasses import replace

import openpyxl
import pytest
from grading_support import result, save_class, unusable

from graders.intake.roster import read_roster
from graders.model.errors import BadInput
from graders.model.submission import Origin

COURSE = """\
groups:
  labs: {weight: 60, drop-lowest: 1}
  exam: {weight: 40}
exercises:
  a: {group: labs}
  b: {group: labs, weight: 3}
  c: {group: labs}
  final: {group: exam}
  later: {group: labs}
"""


def rows(path):
    return list(csv.DictReader(io.StringIO(path.read_text("utf-8-sig"))))


def workbook(path, *sheets):
    book = openpyxl.Workbook()
    for sheet in sheets:
        page = book.create_sheet()
        for row in sheet:
            page.append(row)
    book.save(path)
    return path


def test_weights_dropped_scores_and_missing_work(course, grade):
    course.write("course.yaml", COURSE)
    pdf = replace(unusable("Cy Dummy"), origin=Origin(entry="cy"))
    handed_in = {
        "a": [result("Al Example", failed=["product"]), result("=Bo Sample"), pdf],
        "b": [result("al-example", failed=["sum"])],
        "c": [result("Example, Al")],
        "final": [result("Al Example", failed=["sum"]), result("=Bo Sample"), result("Cy Dummy")],
        "practice": [result("Al Example")],
    }
    for exercise, results in handed_in.items():
        save_class(course.path / "results" / exercise, *results, exercise=exercise)
    roster = workbook(course.path / "class.xlsx", [["Name"], ["Al Example"], ["Di Mock"], ["Cy Dummy"]])
    from_canvas = 'Student,ID,Section,Term total (7)\nPoints Possible,,,20\n"Example, Al",11,A,\n"Dummy, Cy",12,A,9\n'
    done = grade("gradebook", "--roster", roster, "--canvas", course.write("canvas.csv", from_canvas))
    assert all(said in done.stderr for said in ("no results yet: later", "not list them: practice", "roster: =Bo"))

    al = 0.6 * (3 * 60 + 100) / 4 + 0.4 * 60
    book = {
        row["student"]: (row["total (%)"], row["missing"], row["dropped"], row["pending"])
        for row in rows(course.path / "results/gradebook.csv")
    }
    assert book == {
        "Al Example": (f"{al:g}", "", "a", ""),
        "'=Bo Sample": ("70", "b c", "b", ""),
        "Cy Dummy": ("", "b c", "", "a"),
        "Di Mock": ("0", "a b c final", "b", ""),
    }
    for_canvas = course.path / "results/gradebook-canvas.csv"
    assert [(row["ID"], row["Term total (7)"]) for row in rows(for_canvas)[1:]] == [("11", f"{al / 5:g}")]
    assert for_canvas.read_bytes().startswith(b"\xef\xbb\xbfStudent,")


def test_namesakes_with_different_addresses_stay_apart(course, grade):
    for exercise in ("a", "b"):
        own = replace(result("Al Example"), origin=Origin(email=f"{exercise}@example.org"))
        save_class(course.path / "results" / exercise, own, exercise=exercise)
    grade("gradebook")
    assert [row["total (%)"] for row in rows(course.path / "results/gradebook.csv")] == ["50", "50"]


def test_a_workbook_is_read_as_a_roster(tmp_path):
    listed = [["Class of 2025"], [], ["Prénom", "Nom", "Matricule"], ["Zoé", "Exemple", 1234.0]]
    path = workbook(tmp_path / "class.xlsx", [["Read me first"]], listed)
    assert [(person.name, person.ids) for person in read_roster(path)] == [("Zoé Exemple", ("1234",))]
    path.write_bytes(path.read_bytes()[:500])
    with pytest.raises(BadInput, match="not an Excel workbook that can be read"):
        read_roster(path)
