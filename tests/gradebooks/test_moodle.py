import io
import zipfile

import pytest
from gradebooks_support import GRADEBOOK, WORKSHEET, criterion, results, rows_of, student, table_file

from graders.model.errors import BadInput
from graders.model.result import Standing
from graders.model.verdict import Status
from graders.reports.gradebooks.moodle import feedback_zip, fill_worksheet, read_worksheet

GRADE, FEEDBACK = 4, 9
HEADER, _, BODY = WORKSHEET.partition("\n")


def ann(score=7.25, **fields):
    return student("Ann Example", score, "moodle", "11", **fields)


def filled(tmp_path, *submissions, text=WORKSHEET, encoding="utf-8", **options):
    export = fill_worksheet(results(*submissions), read_worksheet(table_file(tmp_path, text, encoding)), **options)
    return rows_of(export.data), "\n".join(export.notes)


def test_only_the_grades_and_comments_of_scored_students_change(tmp_path):
    text = WORKSHEET.replace('late",,', 'late",3.00,')
    rows, notes = filled(tmp_path, ann(), student("Zoé Exemple", None, "moodle", "12"), student("dee", 5), text=text)
    expected = rows_of(text.encode())
    expected[1][GRADE], expected[1][FEEDBACK] = "14.5", "<p>⟦<strong>Sums: 7.25 / 10</strong>⟧</p>"
    assert rows == expected
    assert notes.splitlines() == [
        "NOT EXPORTED, since no single row is theirs (1): dee",
        "Rows that match no submission, given no grade (1): Cy Test",
        "Scores out of 10 were scaled to 20.",
        "No score, so given no grade (1): Zoé Exemple",
    ]


@pytest.mark.parametrize(
    ("header", "participant"),
    [
        (
            "Identifiant;Nom complet;Adresse de courriel;Statut;Note;Note maximale;La note peut être modifiée;"
            "Dernière modification (travail remis);Dernière modification (note);Feedback par commentaires",
            "Participant11",
        ),
        ("Kod;Ad;Posta;Durum;Puan;En çok;Olur;Son (bir);Son (iki);Yorum", "Üye/si11"),
    ],
)
def test_any_language_as_a_spreadsheet_saves_it(tmp_path, header, participant):
    text = f"Notes;;\r\n{header}\r\n;;\r\n{participant};Ann Example;a@example.org;x;;100,00;Oui;-;-;\r\n"
    rows, _ = filled(tmp_path, ann(), text=text, encoding="cp1252")
    assert rows[0] == header.split(";")
    assert (rows[1][0], rows[1][GRADE], rows[1][FEEDBACK][:3]) == (participant, "72.5", "<p>")


def test_headings_get_moodles_spelling_back(tmp_path):
    rows, _ = filled(tmp_path, ann(), text=f"{HEADER.upper()}\n{BODY}")
    assert (rows[0][0], rows[0][GRADE], rows[0][8]) == ("Identifier", "Grade", "Last modified (grade)")


def test_extra_credit_counts_up_to_the_maximum(tmp_path):
    rows, notes = filled(tmp_path, ann(9.5, extra=1))
    assert (rows[1][GRADE], "Cut to the maximum" in notes) == ("20", True)
    assert filled(tmp_path, ann(9.5, extra=1), extra=False)[0][1][GRADE] == "19"
    assert filled(tmp_path, ann(0))[0][1][GRADE] == "0"


def test_comments_are_escaped_and_tell_nothing_of_hidden_criteria(tmp_path):
    criteria = (
        criterion(Status.FAILED, message='It printed <b>\\"\nand stopped.'),
        criterion(Status.FAILED, title="Unseen", hidden=True, message="secret input"),
        criterion(Status.REVIEW),
    )
    rows, notes = filled(tmp_path, ann(criteria=criteria))
    assert "It printed &lt;b&gt;&#92;&quot;<br>and stopped.</li><li>Unseen: failed.</li>" in rows[1][FEEDBACK]
    assert "until `grade review` settles them (1): Ann Example" in notes


def test_a_build_error_is_said_once(tmp_path):
    rows, _ = filled(tmp_path, ann(0, build_error="x", criteria=(criterion(Status.FAILED),) * 2))
    assert rows[1][FEEDBACK].endswith("<ul><li>The program does not compile.⟧</li></ul>")


def test_the_instructors_comment_stays_and_an_earlier_export_is_replaced(tmp_path):
    text = WORKSHEET.replace('PM",-,', 'PM",-,<p>See me.</p>')
    once = fill_worksheet(results(ann(5)), read_worksheet(table_file(tmp_path, text)))
    rows, notes = filled(tmp_path, ann(6), text=once.data.decode())
    assert rows[1][FEEDBACK] == "<p>See me.</p><p>⟦<strong>Sums: 6 / 10</strong>⟧</p>"
    assert "An earlier grade is replaced (1)" in notes


def test_a_teams_grade_goes_to_its_members_and_not_to_the_participant_of_its_number(tmp_path):
    text = (
        "Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)\n"
        "Participant 1,Ann Example,Red,,10,-\nParticipant 2,Bob Sample,Red,,10,-\nParticipant 3,Cy Test,Blue,,10,-\n"
    )
    rows, _ = filled(tmp_path, student("Red", 8, "moodle", "3"), text=text)
    assert [row[3] for row in rows[1:]] == ["8", "8", ""]


def test_namesakes_without_numbers_are_not_guessed(tmp_path):
    text = WORKSHEET.replace("Zoé Exemple", "Ann Example")
    rows, notes = filled(tmp_path, student("Ann Example", 5), student("cy_test", 5), text=text)
    assert [row[GRADE] for row in rows[1:]] == ["", "", "10"]
    assert "no single row is theirs (1): Ann Example" in notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GRADEBOOK, "not a Moodle grading worksheet"),
        (WORKSHEET.replace("Participant ", "Participant 9"), "another assignment's worksheet"),
        (WORKSHEET.replace("Maximum grade", "Scale").replace("20.00", "Poor Good"), "no maximum grade"),
        (WORKSHEET.replace("20.00", "n/a"), "line 2: the maximum grade, 'n/a'"),
    ],
)
def test_a_wrong_worksheet_is_refused_with_its_cause(tmp_path, text, cause):
    with pytest.raises(BadInput, match=cause):
        filled(tmp_path, ann(), text=text)


def test_the_zip_has_a_page_for_each_handin_that_was_judged(tmp_path):
    submissions = [
        student("../Ann_1", None, "moodle", "11", reason="Only a PDF."),
        student("Zoé Exemple", None, "moodle", "12", status=Standing.NOT_GRADED, reason="Our fault."),
        student("cy-test", 10),
    ]
    export = feedback_zip(results(*submissions), read_worksheet(table_file(tmp_path, WORKSHEET)))
    with zipfile.ZipFile(io.BytesIO(export.data)) as archive:
        names = archive.namelist()
        assert names == [f"{entry}_assignsubmission_file_/feedback.html" for entry in ("ann1_11", "cytest_13")]
        assert b"Only a PDF." in archive.read(names[0])
