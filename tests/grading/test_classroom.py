import pytest
from grading_support import KillsItsWorker, MeetsAFullDisk, scores

from graders.grading import Options, classroom
from graders.grading.classroom import grade_class
from graders.intake.scanning import scan
from graders.model.errors import BadInput
from graders.model.result import Standing
from graders.spec import load


def run(course, *odd, name="sums", jobs=1, **options):
    handins = [*odd, *scan(course.path / "student_submissions/sums", (".py",))]
    exercise = load(course.path / "exercises" / name)
    return grade_class(exercise, handins, course.path / "out", Options(**options), jobs)


def test_a_dead_worker_or_a_full_disk_costs_only_its_own_submission(course):
    course.submit("al"), course.submit("bo", course.squares)
    fatal, full, *_ = run(course, KillsItsWorker("fatal"), MeetsAFullDisk("full"), jobs=2).results.submissions
    assert scores(course.path / "out") == {"fatal": None, "full": None, "al": 5, "bo": 2}
    assert fatal.status is full.status is Standing.NOT_GRADED
    assert "died twice" in fatal.reason and "No space left on device" in full.reason


def test_a_rerun_regrades_what_changed_and_nothing_else(course, monkeypatch):
    course.submit("al"), course.submit("twin")
    assert run(course).kept == 0
    course.submit("twin", course.squares)
    again = run(course)
    assert again.kept == 1
    assert [(move.student, move.before.score, move.after.score) for move in again.moved] == [("twin", 5, 2)]

    course.write("reference/sums/sums.py", course.right + "# reworded\n")
    assert run(course).kept == 0
    assert run(course, lang="fr").kept == 0
    monkeypatch.setattr(classroom, "_own_digest", lambda: "a later version")
    assert run(course, lang="fr").kept == 0
    next((course.path / "out/.grade/saved").iterdir()).write_text('{"format": 1, "sta')
    assert run(course, lang="fr").kept == 1


def test_what_was_not_graded_is_always_tried_again(course):
    course.add_exercise("sums", reference="def (")
    course.submit("al")
    assert [run(course).kept for _ in range(2)] == [0, 0]


def test_overrides_never_reach_another_exercise(course):
    course.submit("al"), course.add_exercise("other")
    run(course)
    course.write("out/overrides.csv", "student,criterion,points\nal,,1\n")
    with pytest.raises(BadInput, match="holds overrides or review answers for the exercise sums"):
        run(course, name="other")
