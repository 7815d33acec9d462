"""Checks on calls and on written files give the same verdicts away from the instructor's own grader."""

import pytest
from pages_support import ROOT

from graders.authoring.kit import make_kit, save
from graders.grading import Grader, Options
from graders.intake import read_submission
from graders.languages.suites import without_cases
from graders.spec import load


def verdicts(result):
    assert result.reason is None
    return {c.id: (c.status, c.points, c.mistake) for c in result.criteria}


@pytest.mark.parametrize("name", ["functions-python", "grades-csv"])
def test_a_kit_grades_from_its_recordings(name, tmp_path):
    exercise = load(ROOT / "exercises" / name)
    save(make_kit(exercise, Options()).files, tmp_path / "kit")
    examples = [read_submission(path, [".py", ".java"]) for path in ROOT.glob(f"student_submissions/{name}/*")]
    with Grader(exercise, Options()) as ours, Grader(load(tmp_path / "kit/exercises" / name), Options()) as theirs:
        assert not theirs.exercise.reference
        marked = [(verdicts(theirs.grade(one)), verdicts(ours.grade(one))) for one in examples]
    assert [kit for kit, _ in marked] == [instructor for _, instructor in marked]
    assert any(mistake for kit, _ in marked for _, _, mistake in kit.values())


def test_the_gradescope_child_learns_the_class_to_build_and_no_case():
    exercise = load(ROOT / "exercises" / "account")
    told = repr(without_cases(exercise.spec))
    assert "BankAccount" in told
    assert "Ada" not in told and "withdraw" not in told


def test_verify_shows_the_call_that_a_weak_spec_lacks(course, grade):
    spec = "title: T\ncriteria:\n  it: {calls: 'small(any.int(0, 9))', generate: {count: 1}}\n"
    course.add_exercise("small", spec, "def small(n):\n    return n < 5\n")
    done = grade("verify", "small")
    assert done.returncode == 1
    assert 'Add this one: "small(5)"' in done.stdout
    assert "The reference: the steps give False" in done.stdout


def test_verify_objects_to_a_file_that_no_check_reads(course, grade):
    reference = "n = int(input())\nopen('a', 'w').write(str(n))\nopen('b', 'w').write(str(n + 1))\n"
    course.add_exercise("two", "title: T\ncriteria:\n  it: {writes: a, sessions: [[3], [8]]}\n", reference)
    done = grade("verify", "two")
    assert done.returncode == 1
    assert "The reference: b holds 4" in done.stdout
