"""Several markers, in one folder or in copies of it."""

import shutil
import subprocess
from collections import Counter

import pytest
from grading_support import COLUMNS, DESIGN, ledger_of, result, save_class, scores
from reports_support import HOSTILE

from graders.grading import overrides, reviews, rubrics, shares
from graders.model.errors import BadInput

CLASS = [result(name, unsure=["Zorp"]) for name in ("al", "bo", "cy")]


def set_score(out, student, points, marker):
    ledger = ledger_of(out)
    ledger.record([overrides.override(ledger.students[student], COLUMNS, "", str(points), f"By {marker}")], marker)


def standing(out):
    return {r.student: (r.score, r.author, r.disputed) for r in ledger_of(out).settled().results.submissions}


def git(folder, *args):
    who = ["-c", "user.name=x", "-c", "user.email=x@example.org", "-c", "pull.rebase=false"]
    return subprocess.run(["git", *who, *map(str, args)], cwd=folder, capture_output=True).returncode


@pytest.mark.parametrize("way", ["copy", "copy without dot files", "git", "git with conflicts"])
def test_nothing_is_lost_in_a_merge_and_a_disagreement_is_shown(tmp_path, way):
    ours, theirs = tmp_path / "ours", tmp_path / "theirs"
    save_class(ours, *CLASS)
    set_score(ours, "cy", 4, "Ann")
    if way == "git":
        shares.prepare_for_git(ledger_of(ours).folder)
    if "git" in way:
        assert not (git(ours, "init") or git(ours, "add", "-A") or git(ours, "commit", "-m", "x"))
        assert git(tmp_path, "clone", ours, theirs) == 0
    else:
        shutil.copytree(ours, theirs)
    set_score(ours, "al", 1, "Ann")
    set_score(ours, "cy", 0.5, "Ann")
    set_score(theirs, "al", 2, "Ben")
    set_score(theirs, "bo", 3, "Ben")
    if "git" in way:
        for place in (ours, theirs):
            assert not (git(place, "add", "-A") or git(place, "commit", "-m", "x"))
        assert git(ours, "pull", "--no-edit", theirs) == ("conflicts" in way)
    else:
        shutil.copytree(theirs, ours, dirs_exist_ok=True, ignore=shutil.ignore_patterns(*[".*"] * ("dot" in way)))

    assert standing(ours) == {"al": (1, "Ann", True), "bo": (3, "Ben", False), "cy": (0.5, "Ann", False)}
    assert "markers disagree: 1" in ledger_of(ours).settled().warnings[0].en
    set_score(ours, "al", 1.5, "Lead")
    assert standing(ours)["al"] == (1.5, "Lead", False)
    ledger_of(ours).undo("Lead")
    assert standing(ours)["al"] == (1, "Ann", True)


def test_the_sheet_can_still_be_edited_and_a_deleted_row_stays_in_the_history(tmp_path):
    save_class(tmp_path, *CLASS)
    for student in ("al", "bo"):
        set_score(tmp_path, student, 1, "Ann")
    sheet = tmp_path / "overrides.csv"
    header, al, _ = sheet.read_text("utf-8").splitlines()
    sheet.write_text(f"{header}\n{al.replace(',,1,', ',,2,', 1)}\ncy,,3,Why,1,,Ben\n", "utf-8")
    assert standing(tmp_path) == {"al": (2, "", False), "bo": (5, "", False), "cy": (3, "Ben", False)}
    assert "By Ann" in [decision["comment"] for decision in ledger_of(tmp_path).read().history(("override", "bo", ""))]
    shutil.rmtree(tmp_path / ".grade")
    save_class(tmp_path, *CLASS)
    assert scores(tmp_path) == {"al": 2, "bo": 5, "cy": 3}


def test_a_decimal_comma_that_split_a_cell_is_questioned(tmp_path):
    (tmp_path / "overrides.csv").write_text("student,criterion,points,comment\nal,,1,5\n")
    with pytest.raises(BadInput, match="line 2: '1,5' looks like one number"):
        save_class(tmp_path, *CLASS)
    (tmp_path / "overrides.csv").write_text("student;criterion;points;comment\nal;;1;5\nbo;;1,5;\n")
    save_class(tmp_path, *CLASS)
    assert scores(tmp_path) == {"al": 1, "bo": 1.5, "cy": 5}


def test_a_decision_reads_the_same_when_saved_again_and_a_damaged_one_is_named(tmp_path):
    save_class(tmp_path, *CLASS)
    set_score(tmp_path, "al", 1, "Ann")
    [file] = tmp_path.glob("decisions/*.json")
    text = file.read_text("utf-8")
    file.with_name("a conflicted copy.json").write_text(text.replace("\n", "\r\n"), "utf-16")
    assert standing(tmp_path)["al"] == (1, "Ann", False)
    for spoilt, said in ((text[:50], "is damaged"), (text.replace('"format": 1', '"format": 2'), "is in format 2")):
        file.write_text(spoilt)
        with pytest.raises(BadInput, match=f"{file.name} {said}"):
            standing(tmp_path)


def test_a_marker_who_comes_second_is_told(course, grade):
    save_class(course.path / "results", *CLASS)
    with grade.start("review", "--marker", "Ben") as slow:
        next(line for line in slow.stdout if "settles" in line)
        grade("review", "--marker", "Ann", input="n Nonsense >> Say what it makes\n")
        assert "Meanwhile Ann gave another answer for Zorp: fail Nonsense" in slow.communicate("y\n")[0]
    assert set(scores(course.path / "results").values()) == {2}
    page = (course.path / "results/feedback/al.html").read_text("utf-8")
    assert "Say what it makes" in page and "Nonsense" not in page and "Is this a product?" not in page


def test_shares_are_even_and_dealing_again_moves_few(course, grade):
    out = course.path / "results"
    save_class(out, *(result(f"s{n}") for n in range(10)))
    assert "Ann: 5\nBen: 5" in grade("share", "Ann", "Ben").stdout
    ledger = ledger_of(out)
    moves = shares.deal(ledger.students, ["Ann", "Ben", "Cat"], ledger.read())
    ledger.record(moves, "Ann")
    assert len(moves) == 3 and sorted(Counter(shares.shares(ledger.journal).values()).values()) == [3, 3, 4]


def test_a_rubric_follows_its_items_and_unmarked_is_neither_full_nor_zero(course, grade):
    out, columns = course.path / "results", (*COLUMNS, DESIGN)
    save_class(out, *CLASS, columns=columns)
    ledger = ledger_of(out)
    ledger.record(
        [rubrics.marking(CLASS[0], DESIGN, ["names"]), rubrics.marking(CLASS[1], DESIGN, ["names", "long"])], "Ann"
    )
    ledger.record([rubrics.deduction(DESIGN, "names", "2")], "Ann")
    exported = grade("export", "canvas", "--to", "-")
    assert [(row[1:3], row[-1]) for row in exported.stdout.splitlines()[2:]] == [("al", "7"), ("bo", "5")]
    assert "Not yet marked by hand, so given no grade (1): cy" in exported.stderr
    assert '"cy","graded",,9,' in grade("export", "csv", "--to", "-").stdout

    def design(rubric):
        changed = (*COLUMNS, type(DESIGN)(**vars(DESIGN) | {"rubric": rubric}))
        return save_class(out, result("al", digest="new"), columns=changed).results.submissions[0]

    al = design((type(DESIGN.rubric[0])("names", "Unclear names", 0.25),))
    assert (al.score, al.stale_override) == (8.75, True)  # the spec has the last word
    assert design(()).unmarked


def test_a_bad_rubric_is_refused_with_its_place(course, grade):
    course.add_exercise("sums", course.spec + "manual:\n  sum: {rubric: {a b: Fine, c: {text: Bad, deduct: 2}}}\n")
    course.submit("al")
    said = grade("run", "sums").stderr
    assert all(what in said for what in ("already the id", "'a b' cannot be an id", "from 0 to 1"))


def test_any_wording_goes_through_the_sheet_and_keeps_its_author(tmp_path):
    [question] = reviews.open_questions(save_class(tmp_path, result("al", unsure=[HOSTILE, "\u200b"])).results)
    ledger_of(tmp_path).record([reviews.answer(question, False, HOSTILE, "=1")], "Ann")
    [al] = ledger_of(tmp_path).settled().results.submissions
    assert (al.score, al.criteria[1].author, al.criteria[1].to_student) == (2, "Ann", "=1")
