"""Nothing of a hidden session reaches a student, by whatever road."""

from dataclasses import replace

import pytest
from grading_support import save_class
from reports_support import (
    FROM_MOODLE,
    class_of,
    criterion,
    evidence,
    failed,
    for_instructors,
    for_students,
    graded,
    secretive,
    untested,
)

from graders.grading.store import results_text
from graders.reports.feedback import for_student

HIDDEN = secretive().criteria[1]
BLOCKED = untested("sum", message="It hangs on SECRET.", lines=("SECRET",), evidence=HIDDEN.evidence)
ROADS = {
    "failure": [HIDDEN],
    "extra": [replace(HIDDEN, extra=True)],
    "untested": [replace(BLOCKED, hidden=True)],
    "obstacle with its session": [HIDDEN, BLOCKED, failed()],
    "obstacle in words alone": [HIDDEN, replace(BLOCKED, evidence=None)],
    "mistake carried forward": [HIDDEN, criterion(carried="SECRET", message="Right apart from SECRET.")],
}


def leaks(submission):
    submission = replace(submission, origin=FROM_MOODLE)
    outputs = for_students(class_of(submission))
    outputs["json"] = b"".join(results_text(class_of(for_student(submission, "en")))).decode()
    return [name for name, text in outputs.items() if "SECRET" in text]


@pytest.mark.parametrize("road", ROADS)
def test_only_the_instructor_sees_it(road):
    submission = graded(criterion("greets"), *ROADS[road])
    assert leaks(submission) == []
    assert "SECRET" in for_instructors(class_of(submission))["show"]


def test_settling_an_untested_criterion_does_not_uncover_its_obstacle(tmp_path):
    (tmp_path / "overrides.csv").write_text("student,criterion,points,comment\nAda Example,sum,0,SECRET\n")
    [settled] = save_class(tmp_path, graded(HIDDEN, BLOCKED)).results.submissions
    assert not settled.withheld and leaks(settled) == []


def test_an_obstacle_in_a_public_session_is_shown():
    submission = graded(HIDDEN, untested(evidence=evidence()), origin=FROM_MOODLE)
    assert "never asks for the price" in for_students(class_of(submission))["terminal"]


def test_an_error_in_an_exercises_own_rule_does_not_quote_it(course, grade):
    course.add_exercise("sums", course.spec + "  own:\n    python: own\n    hidden: true\n")
    course.write("exercises/sums/rules.py", "def own(trial):\n    int('SECRET')\n")
    handed_in = course.submit("al")
    checks = [grade("check", "sums", handed_in, *options) for options in ([], ["--json"])]
    assert grade("run", "sums", "--junit", "junit.xml").returncode == 3
    seen = [done.stdout + done.stderr for done in (*checks, grade("github", "results"))]
    seen += [(course.path / name).read_text("utf-8") for name in ("junit.xml", "results/feedback/al.html")]
    assert all("ValueError" in text and "SECRET" not in text for text in seen)
    assert "SECRET" in grade("show", "al").stdout
