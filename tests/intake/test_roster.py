import pytest
from gradebooks_support import GRADEBOOK, WORKSHEET, table_file

from graders.intake import Handin
from graders.intake.roster import MISSING, NOT_LISTED, read_roster, with_roster
from graders.model.errors import BadInput
from graders.model.submission import Origin


def merged(tmp_path, roster, *handins):
    return {h.student: h for h in with_roster(handins, read_roster(table_file(tmp_path, roster)))}


def missing(handins):
    return [student for student, handin in handins.items() if handin.read().unusable == MISSING]


@pytest.mark.parametrize(
    "roster",
    [
        "Ann Example\n\nExemple, Zoé\nCy Test\n",
        "Class list\nNOM;Prénom\nEXAMPLE;Ann\nExemple;Zoe\nTest;Cy\nTotal;3\n",
        "name,email\nAnn Example,a@example.org\nZoé Exemple,z@example.org\n" + "Cy Test,c@example.org\n" * 2,
        "student,name\nann-example,A. E.\nexemplezoé,Z. E.\nctest,Cy Test\n",
        WORKSHEET,
    ],
)
def test_the_roster_shows_who_is_missing(tmp_path, roster):
    handins = merged(tmp_path, roster, Handin("ann-example"), Handin("exemplezoé"))
    assert (len(handins), missing(handins)) == (3, ["Cy Test"])
    assert not any(handin.notes for handin in handins.values())


def test_logins_and_e_mails_name_folders_too(tmp_path):
    roster = "Name,Email,Username\nAnn Example,ae1@example.org,\nBob Sample,,#BS2\nCy Test,,ct3\n"
    handins = merged(
        tmp_path, roster, Handin("ae1"), Handin("bs2"), Handin("lab-ct3", Origin("git", "ct3")), Handin("x")
    )
    assert list(handins) == ["ae1", "bs2", "lab-ct3", "x"]
    assert handins["ae1"].origin.email == "ae1@example.org"
    assert [student for student, handin in handins.items() if NOT_LISTED in handin.notes] == ["x"]


def test_a_worksheet_gives_times_and_late_marks(tmp_path):
    handins = merged(tmp_path, WORKSHEET, Handin("A", Origin("moodle", "11")), Handin("Z", Origin("moodle", "12")))
    assert handins["A"].origin == Origin("moodle", "11", None, "ann@example.org", "2025-03-04T21:05:00", False)
    assert handins["Z"].origin.late


def test_canvas_rows_that_are_no_students_are_not_missing(tmp_path):
    handins = merged(tmp_path, GRADEBOOK, Handin("exampleann", Origin("canvas", "11", late=True)))
    assert missing(handins) == ["Exemple, Zoé", "Test, Cy"]
    assert handins["exampleann"].origin.late


def test_a_namesake_who_is_missing_shows_and_renames_nobody(tmp_path):
    handin = Handin("Ann Example", Origin("moodle", "12"))
    by_id = merged(tmp_path, WORKSHEET.replace("Zoé Exemple", "Ann Example"), handin)
    assert missing(by_id) == ["Ann Example (11)", "Cy Test"]
    assert missing(merged(tmp_path, "Ann Example\nAnn Example\n", handin)) == ["Ann Example (2)"]


def test_a_student_number_is_not_taken_for_a_participant_number(tmp_path):
    handins = merged(tmp_path, "id,name\n1,Bob Sample\n2,Ann Example\n", Handin("Ann Example", Origin("moodle", "1")))
    assert missing(handins) == ["Bob Sample"]


@pytest.mark.parametrize(("roster", "cause"), [("name,email\n", "lists no student"), ("a;b\nc;d\n", "no header")])
def test_a_roster_that_cannot_be_understood_is_refused(tmp_path, roster, cause):
    with pytest.raises(BadInput, match=cause):
        read_roster(table_file(tmp_path, roster))
