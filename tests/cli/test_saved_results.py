"""The commands that work from saved results: show, override and review."""

import shutil
from dataclasses import replace

import pytest
from grading_support import result, save_class, scores, stored, unusable

from graders.model.result import SourceFile
from graders.model.submission import Origin


@pytest.fixture
def out(course):
    zoe = result("Zoé Example", failed=["sum"])
    zoe = replace(zoe, origin=Origin(email="zoe@example.org"), sources=(SourceFile("sums.py", "print('\x1b[2J')\n"),))
    doubtful = [result(name, unsure=["It makes lots"]) for name in ("al", "bo")]
    save_class(course.path / "results", zoe, *doubtful, result("cy", unsure=["Behold"]), unusable("di"))
    return course.path / "results"


def test_show_finds_a_student_by_a_loose_name_or_an_address(out, grade):
    assert "That is wrong." in grade("show", "zoe example").stdout
    shown = grade("show", "Zoe@example.org", "--source").stdout
    assert "1  print(" in shown and "\x1b" not in shown
    missed = grade("show", "zoe")
    assert missed.returncode == 2 and "Did you mean 'Zoé Example'?" in missed.stderr


def test_with_a_folder_an_exercise_show_looks_in_each_and_override_asks_which(course, grade):
    assert "There are no results in results" in grade("show", "al").stderr
    for name in ("one", "two"):
        save_class(course.path / "results" / name, result("al"), exercise=name)
    assert grade("show", "al").stdout.count("5/5") == 2
    assert "Choose one: --out results/one, --out results/two" in grade("override", "al", "1", "-m", "Late").stderr


def test_override_sets_replaces_and_removes_a_mark_and_keeps_the_users_columns(out, grade):
    (out / "overrides.csv").write_text("student;criterion;points;Marker\ndi;;1;me\n")
    done = grade("override", "zoe example", "1", "-c", "sum", "-m", "Close")
    assert done.returncode == 0 and "Zoé Example: 3 -> 4  (sum 0 -> 1)" in done.stdout
    grade("override", "Zoé Example", "1,5", "-c", "sum", "-m", "Closer")
    assert (scores(out)["Zoé Example"], scores(out)["di"]) == (4.5, 1)
    assert "4.5" in (out / "grades.csv").read_text("utf-8") and "Closer" in (out / "report.html").read_text("utf-8")
    grade("override", "Zoé Example", "-c", "sum", "--remove")
    assert scores(out)["Zoé Example"] == 3
    assert (out / "overrides.csv").read_text("utf-8-sig").split() == [
        "student,criterion,points,comment,format,to_student,author,Marker",
        "di,,1,,1,,,me",
    ]


def test_giving_a_stale_override_again_confirms_it(out, grade):
    grade("override", "al", "1", "-m", "Late")
    assert save_class(out, result("al", digest="second")).warnings
    assert grade("override", "al", "1", "-m", "Late").stderr == ""
    assert not stored(out)["al"]["stale_override"]


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (("al",), "either POINTS or --remove"),
        (("al", "1"), "Say why"),
        (("al", "9", "-m", "x"), "from 0 to 5, not '9'"),
        (("nobody", "1", "-m", "x"), "there is no student 'nobody'"),
        (("di", "1", "-c", "sum", "-m", "x"), "only its whole score"),
        (("al", "--remove"), "holds no such override"),
    ],
)
def test_a_wrong_override_changes_nothing(out, grade, args, said):
    done = grade("override", *args)
    assert done.returncode == 2 and said in done.stderr
    assert not (out / "overrides.csv").exists()


def test_review_asks_once_for_each_wording_and_can_be_taken_up_again(out, grade):
    first = grade("review", input="what\nn Says nothing\n")
    assert first.returncode == 0 and "your instructor" not in first.stdout
    for said in (
        "Question 1 of 1",
        "1.   2 × It makes lots   (al, bo)",
        "2.   1 × Behold",
        "al: 5 -> 2",
        "Questions left: 1",
    ):
        assert said in first.stdout
    assert stored(out)["bo"]["criteria"][1]["override"] == "Says nothing"
    assert "Questions left: 1" in grade("review", input="s\n").stdout
    assert "Questions left: 0" in grade("review", input="YES\n").stdout
    assert scores(out) == {"Zoé Example": 3, "al": 2, "bo": 2, "cy": 5, "di": None}


def test_a_copy_of_results_json_alone_can_be_shown_but_not_changed(out, grade):
    shutil.rmtree(out / ".grade")
    assert grade("show", "al").returncode == 0
    assert "the marks cannot be changed" in grade("review").stderr


def test_a_score_is_provisional_until_its_untested_criteria_are_settled(course, grade):
    out = course.path / "results"
    save_class(out, result("al", untested=["sum", "product"]))
    assert "0/5 (provisional)" in grade("show", "al").stdout
    asked = grade("review", input="y\nq\n").stdout
    assert "Points withheld, which yes awards: 2" in asked and "al: 0 (provisional) -> 2 (provisional)" in asked
    assert "Points withheld for what could not be tested: 3." in (out / "feedback/al.html").read_text("utf-8")
    assert "Provisional, exported without" in grade("export", "canvas").stderr
    assert "al: 2 (provisional) -> 2\n" in grade("override", "al", "0", "-c", "product", "-m", "Read it").stdout
    assert "provisional" not in grade("show", "al").stdout + (out / "feedback/al.html").read_text("utf-8")
    assert "Provisional" not in grade("export", "canvas").stderr


def test_the_wordings_of_a_criterion_are_on_one_screen_and_several_are_answered_at_once(course, grade):
    out = course.path / "results"
    save_class(out, *(result(name, unsure=[f"Says {name[0]}"]) for name in ("a1", "a2", "b", "c", "d", "e")))
    said = grade("review", input="9 y\n1, 3-4 n 2 words are too few\nall y\n").stdout
    assert said.count("── Question") == 1 and "9 is not in the list" in said and "Questions left: 0" in said
    assert scores(out) == {"a1": 2, "a2": 2, "b": 5, "c": 2, "d": 2, "e": 5}
    assert stored(out)["d"]["criteria"][1]["override"] == "2 words are too few"


def test_an_export_applies_a_row_that_was_typed_since_or_says_that_it_cannot(out, grade):
    (out / "overrides.csv").write_text("student,criterion,points\nal,,1.75\n")
    assert "1.75" in grade("export", "csv", "--to", "-").stdout
    (out / ".grade/graded.json").write_text('{"format": 1, "exer')
    assert "cannot be applied" in grade("export", "csv", "--to", "-").stderr


def test_a_run_rebuilds_damaged_state_and_writes_accented_names_in_an_ascii_locale(course, grade):
    course.submit("Zoé")
    strict = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert grade("run", "sums", env=strict).returncode == 0
    assert grade("override", "Zoé", "1.25", "-m", "Très tard", env=strict).returncode == 0
    for file in course.path.glob("results/.grade/*.json"):
        file.write_bytes(file.read_bytes()[:20])
    assert grade("run", "sums", env=strict).returncode == 0
    assert stored(course.path / "results")["Zoé"]["override"] == "Très tard"
    assert (course.path / "results/feedback/Zoé.html").exists()
