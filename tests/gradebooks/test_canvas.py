import pytest
from gradebooks_support import GRADEBOOK, WORKSHEET, results, rows_of, student, table_file

from graders.model.errors import BadInput
from graders.model.submission import Origin
from graders.reports.gradebooks.canvas import fill_gradebook, new_gradebook

CLASS = results(
    student("exampleann", 10, extra=1, origin=Origin("canvas", "11", late=True)),
    student("exemplezoé", None, "canvas", "12"),
    student("ctest", 0),
)


def test_from_scratch_students_without_a_score_are_left_out():
    export = new_gradebook(CLASS, points=5)
    assert rows_of(export.data) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Sums"],
        ["    Points Possible", "", "", "", "", "5"],
        ["exampleann", "11", "", "", "", "5.5"],
        ["ctest", "", "", "", "", "0"],
    ]
    assert "No Canvas id" in export.notes[0]
    assert export.notes[-1] == "Late, with no penalty applied (1): exampleann"


@pytest.mark.parametrize("text", [GRADEBOOK, GRADEBOOK.replace("Student,ID", "STUDENT,id").replace(",11,", ",11.0,")])
def test_a_filled_gradebook_holds_only_its_own_assignment(tmp_path, text):
    assert rows_of(fill_gradebook(CLASS, table_file(tmp_path, text, "cp1252")).data) == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Sums (5566)"],
        ["    Points Possible", "", "", "", "", "20"],
        ["Example, Ann", "11", "S1", "aexample", "Sec 1", "22"],
        ["Test, Cy", "13", "S3", "ctest", "Sec 1", "0"],
    ]


@pytest.mark.parametrize("name", ["lab 0", "5565", "Lab 0 (5565)"])
def test_an_assignment_is_chosen_by_title_or_id_and_the_excused_stay_so(tmp_path, name):
    text = GRADEBOOK.replace("ctest,Sec 1,", "ctest,Sec 1,EX")
    export = fill_gradebook(CLASS, table_file(tmp_path, text), name, extra=False)
    assert [row[-1] for row in rows_of(export.data)] == ["Lab 0 (5565)", "5", "5"]
    assert {"Excused, and left so (1): ctest", "An earlier grade is replaced (1): exampleann"} < set(export.notes)


def test_a_lone_assignment_of_another_name_is_taken_only_while_it_is_empty(tmp_path):
    text = "Student,ID,Section,Week 2 (7)\nAnn,11,A,"
    export = fill_gradebook(CLASS, table_file(tmp_path, text))
    assert rows_of(export.data)[1] == ["Ann", "11", "A", "11"]
    assert "nothing was scaled" in "".join(export.notes)
    with pytest.raises(BadInput, match=r"Choose one with --assignment: Week 2 \(7\)"):
        fill_gradebook(CLASS, table_file(tmp_path, text + "3"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (WORKSHEET, "not a Canvas gradebook"),
        (GRADEBOOK.replace("Lab 0", "Sums"), "has 2 assignments named 'Sums'"),
        (GRADEBOOK.replace("20.00", "twenty"), "line 3: the points possible"),
        ("Student,ID,Section,Sums (1)\nDee,5,A,\n", "another course"),
    ],
)
def test_a_wrong_gradebook_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(BadInput, match=cause):
        fill_gradebook(CLASS, table_file(tmp_path, text))


def test_anonymous_handins_cannot_be_exported():
    with pytest.raises(BadInput, match="anonymous grading"):
        new_gradebook(results(student("anon_aB3xZ", 5, "canvas", "aB3xZ")))
