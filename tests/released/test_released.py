"""What the release stored opens whole."""

import json
import shutil
from pathlib import Path

import pytest
from gradebooks_support import rows_of
from grading_support import scores, stored

from graders.grading.codec import encode
from graders.grading.folder import ResultsFolder
from graders.grading.recording import dump_recordings, load_recordings
from graders.grading.store import load_results
from graders.spec import load
from graders.spec.declared import read_declared

HERE = Path(__file__).parent
SCORES = {"ada-example": 5, "bo-sample": 5.5, "cy-dummy": 5, "di-mock": 3, "zoe-exemple": 5}


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(HERE, tmp_path / "released")


def lost(old, new, path=""):
    """The places of the old JSON whose values the new one lacks. It may have more keys."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(old[key], new.get(key, ...), f"{path}/{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [place for n, item in enumerate(old) for place in lost(item, new[n], f"{path}/{n}")]
    return [] if old == new else [path]


def as_released(name):
    return json.loads((HERE / name).read_bytes())


@pytest.mark.parametrize("name", ["results/results.json", "results/.grade/graded.json"])
def test_results_keep_every_value(name):
    results = load_results(HERE / name)
    assert lost(as_released(name), encode(results)) == []
    assert not any(submission.withheld for submission in results.submissions)


def test_each_saved_result_keeps_every_value():
    files = [as_released(file) for file in (HERE / "results/.grade/saved").iterdir()]
    assert {file["result"]["student"] for file in files} == set(SCORES)
    for file in files:
        assert lost(file, encode(ResultsFolder(HERE / "results").saved(file["result"]["student"]))) == []


def test_overrides_answers_and_stale_flags_give_the_same_results_and_columns(copy, grade):
    done = grade("review", cwd=copy)
    assert done.returncode == 0 and "Questions left: 1" in done.stdout and "Marks that moved" not in done.stdout
    changed = lost(as_released("results/results.json"), json.loads((copy / "results/results.json").read_bytes()))
    assert changed == ["/submissions/2/criteria/2/message"]  # a question that is answered gives way to its answer
    old, new = (rows_of((folder / "results/grades.csv").read_bytes()) for folder in (HERE, copy))
    assert [row[: len(old[0])] for row in new] == old
    for name in ("overrides.csv", "reviews.csv"):
        assert (copy / "results" / name).read_bytes() == (HERE / "results" / name).read_bytes()


def test_a_regrade_keeps_the_decisions_and_knows_the_old_pages(copy, grade):
    out = copy / "results"
    (out / "feedback").mkdir()
    (out / "feedback/zoe-exemple.html").touch()
    shutil.rmtree(copy / "course/student_submissions/fare/zoe-exemple")
    assert grade("run", "fare", "--out", out, "--jobs", "1", cwd=copy / "course").returncode == 0
    assert scores(out) == {student: score for student, score in SCORES.items() if student != "zoe-exemple"}
    assert [student for student, result in stored(out).items() if result["stale_override"]] == ["ada-example"]
    assert not (out / "feedback/zoe-exemple.html").exists()


def test_the_yaml_files_say_what_they_said():
    exercise = load(HERE / "course/exercises/fare")
    criteria, mistake = exercise.spec.criteria, exercise.mistakes["no-child-fare"]
    assert [(name, c.points, c.hidden, c.extra) for name, c in criteria.items()] == [
        ("adult", 2, False, False),
        ("child", 2, False, False),
        ("refusal", 1, False, False),
        ("birthday", 1, True, False),
        ("senior", 1, False, True),
    ]
    assert (exercise.spec.title.fr, criteria["adult"].hint.fr) == ("Prix du bus", "Multipliez par les zones.")
    assert (mistake.fails, mistake.hint.en) == (("child",), "Look at the age first.")
    assert b"rate = 3\n" in exercise.variants["no-child-fare"]["fare.py"]
    audit = read_declared(exercise)
    assert (audit.examples["ada-example"].extras, audit.examples["bo-sample"].fails) == (("senior",), ("child",))
    assert audit.accepted[0].variants == ("if age >= 70 -> age > 70",)


def test_recordings_keep_every_value():
    name = "kit/exercises/fare/recordings.json"
    assert lost(as_released(name), json.loads(dump_recordings(load_recordings(HERE / name)))) == []


@pytest.mark.parametrize(("student", "code", "said"), [("ada-example", 0, "5/5 +1"), ("bo-sample", 1, "the age first")])
def test_the_kit_still_checks_a_program(copy, grade, student, code, said):
    shutil.copy(HERE / "course/student_submissions/fare" / student / "fare.py", copy / "kit")
    done = grade("check", cwd=copy / "kit")
    assert done.returncode == code and said in done.stdout
