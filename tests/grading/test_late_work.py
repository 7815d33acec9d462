import json
import shutil
from dataclasses import replace
from datetime import UTC

import pytest
from grading_support import ledger_of, result, save_class, scores

from graders.grading.deadlines import lone_deadline
from graders.grading.folder import ResultsFolder
from graders.grading.lateness import with_lateness
from graders.intake.gradescope import from_autograder
from graders.intake.scanning import scan
from graders.model.errors import BadInput
from graders.model.submission import Origin
from graders.readers.dates import moment

COURSE = "zone: Europe/Paris\nlate: {penalty: 10%, cut-off: 3 days}\nexercises:\n  sums: {due: 2025-03-29 23:59}\n"


def run(home, *origins, exercise="sums"):
    out = home / "results" / exercise
    ResultsFolder(out).remember(home, ())
    names = ("Al Example", "Bo Sample")
    return save_class(
        out, *(replace(result(n), origin=o) for n, o in zip(names, origins, strict=False)), exercise=exercise
    )


def one(home, time, course=COURSE, **origin):
    (home / "course.yaml").write_text(course)
    return run(home, Origin(handed_in=time, **origin)).results.submissions[0]


@pytest.mark.parametrize(
    ("time", "score"),
    [
        ("2025-03-29T23:59:59", 5),
        ("2025-03-30T00:00:00", 4.5),
        ("2025-03-29T15:00:00-08:00", 4.5),  # midnight in Paris
        ("2025-03-31T00:59:00", 4.5),  # 24 hours on, since the clocks skipped one
        ("2025-03-31T01:00:00", 4),
        ("2025-04-02T00:59:00", 3.5),
        ("2025-04-02T01:00:00", 0),
    ],
)
def test_each_started_day_costs_until_the_cut_off(tmp_path, time, score):
    al = one(tmp_path, time)
    assert (al.score, al.lateness.raw_score, al.lateness.penalty) == (score, 5, 5 - score)


def test_an_exercise_can_charge_points_by_the_hour_and_the_student_is_told_how(tmp_path):
    al = one(tmp_path, "2025-03-30T01:30", COURSE.replace("59}", "59, late: {penalty: 0.75, per: hour}}"))
    assert al.lateness.told == (
        "Due 2025-03-29 23:59; handed in 2025-03-30 01:30 (Europe/Paris). That is 1 h 31 min late. "
        "Each started hour costs 0.75: 2 × 0.75 = 1.5. Score before the penalty: 5. After it: 3.5."
    )


def test_no_time_is_guessed_and_no_policy_changes_nothing(tmp_path):
    for late, unknown in ((True, True), (None, True), (False, False)):
        al = one(tmp_path, None, late=late)
        assert (al.score, al.lateness.unknown, "not known" in al.lateness.told) == (5, unknown, unknown)
    al = one(tmp_path, "2026-01-01T00:00", "exercises: {sums: {weight: 2}}")
    assert (al.score, al.lateness) == (5, None)


def test_grace_days_are_spent_in_due_order_by_the_same_person_under_another_moodle_number(tmp_path):
    (tmp_path / "course.yaml").write_text(COURSE + "  first: {due: 2025-03-01}\ngrace-days: 2\n")
    late = [Origin("moodle", id, handed_in="2025-03-31T12:00") for id in ("1", "2")]
    assert "No results of first" in run(tmp_path, *late).warnings[0].en
    run(
        tmp_path,
        Origin("moodle", "2", handed_in="2025-03-02T12:00"),
        Origin("moodle", "1", handed_in="2025-03-09T12:00"),
        exercise="first",
    )
    al, bo = run(tmp_path, *late).results.submissions  # Bo was past the cut-off, which spends none
    assert [(s.score, s.lateness.grace_days) for s in (al, bo)] == [(4.5, 1), (5, 2)]

    shutil.copytree(tmp_path / "results/sums", tmp_path / "far/away/copy")
    assert [s.score for s in ledger_of(tmp_path / "far/away/copy").settled().results.submissions] == [4.5, 5]


@pytest.mark.parametrize(
    "text",
    [
        b"student,exercise,until\nAl Example,sums,2025-03-31 12:00\n",
        b"Student;Exercise;Until\r\nexample, al;SUMS;31/03/2025 12:00\r\n",
        "student\texercise\tdays\nal@example.org\t\t1,75\n".encode("utf-16"),
    ],
)
def test_an_extension_moves_one_students_due_date(tmp_path, text):
    (tmp_path / "course.yaml").write_text(COURSE)
    (tmp_path / "extensions.csv").write_bytes(text)
    run(tmp_path, Origin(handed_in="2025-03-31T12:00", email="al@example.org"), Origin(handed_in="2025-03-31T12:00"))
    assert scores(tmp_path / "results/sums") == {"Al Example": 5, "Bo Sample": 4}


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ("Al,sums,03/04/2025,,", "read in one way only"),
        ("Al,summs,,1,", "no exercise 'summs'"),
        ("Al,sums,,1,5", "'1,5' looks like one number"),
        ("Al,sums,,,", "either `until` or `days`"),
        ("Al,sums,,soon,", "not a number of days"),
        ("Al,,2025-04-01,,", "for one exercise"),
    ],
)
def test_a_bad_extension_is_named(tmp_path, row, said):
    (tmp_path / "extensions.csv").write_text(f"student,exercise,until,days,comment\n{row}\n")
    with pytest.raises(BadInput, match=f"line 2: .*{said}"):
        one(tmp_path, None)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("Paris", "Pariss", "did you mean 'Europe/Paris'"),
        ("zone: Europe/Paris", "", "needs a time zone"),
        ("10%", "lots", "is not a penalty"),
        ("3 days", "3", "not a length of time"),
        ("2025-03-29", "2025-02-30", "is not a date"),
        ("59}", "59, group: labs}", "no group is named"),
        ("59}", "59, weight: -1}", "cannot be negative"),
    ],
)
def test_a_bad_course_file_is_refused_with_its_place(tmp_path, old, new, said):
    with pytest.raises(BadInput, match=f"(?s)course.yaml:\\d+:.*{said}"):
        one(tmp_path, None, COURSE.replace(old, new))


def test_dates_are_read_as_spreadsheets_write_them():
    written = ("2025-03-24 21:05", "24.03.2025 21:05:00", "3/24/2025 9:05 PM", "2025/03/24T22:05+01:00")
    assert len({moment(text, UTC) for text in written} - {None}) == 1 and all(moment(text, UTC) for text in written)


def test_gradescopes_time_counts_in_an_autograder_and_in_an_export(tmp_path):
    (tmp_path / "course.yaml").write_text(COURSE)
    time, metadata = "2025-03-29T16:05:09.123456-08:00", tmp_path / "metadata.json"
    metadata.write_text(json.dumps({"created_at": time, "users": [{"name": "Al", "email": "al@example.org"}]}))
    student, origin = from_autograder(metadata)
    assert (
        with_lateness(result("Al"), lone_deadline(tmp_path, "sums", student, origin), origin.handed_in, "en").score
        == 4.5
    )
    (tmp_path / "course.yaml").write_text(COURSE + "  first: {due: 2025-03-01}\ngrace-days: 2\n")
    unsure = with_lateness(result("Al"), lone_deadline(tmp_path, "sums", student, origin), origin.handed_in, "en")
    assert unsure.score == 5 and "grace days are not known" in unsure.lateness.told

    export = tmp_path / "download/assignment_7_export"
    (export / "submission_1").mkdir(parents=True)
    (export / "submission_1/main.py").write_text("print()")
    (export / "submission_metadata.yml").write_text(
        "submission_1:\n  :submitters:\n  - :email: al@example.org\n  :created_at: 2025-03-30 00:05:09.123456000 Z\n"
    )
    [handin] = scan(export.parent, [".py"])
    assert (handin.origin.email, handin.origin.handed_in) == ("al@example.org", "2025-03-30T00:05:09+00:00")
