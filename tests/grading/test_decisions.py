from dataclasses import replace

import pytest
from grading_support import ledger_of, result, save_class, scores, unusable

from graders.grading import overrides, reviews
from graders.grading.folder import ResultsFolder
from graders.model.errors import BadInput
from graders.model.result import Standing
from graders.model.verdict import Status
from graders.reports import overview
from graders.reports.feedback import feedback

HEADER = "student,criterion,points,comment\n"
CLASS = (result("Zoé Example", failed=["sum"]), result("Bo Sample"), unusable("Cy Nobody"))


def with_overrides(folder, text, *submissions):
    (folder / "overrides.csv").write_bytes(text if isinstance(text, bytes) else text.encode())
    return save_class(folder, *(submissions or CLASS))


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "Zoé Example,sum,1.5,Très près\n",
        "Week 3\r\n\r\nStudent;Criterion;Points;Comment;Format\r\n;;;;\r\nzoe example;SUM;1,5;Très près;1\r\n".encode(
            "cp1252"
        ),
        "points\tcomment\tcriterion\tstudent\tby\n1.50\tTrès près\tsum\tZoé Example\tme\n".encode("utf-16"),
    ],
    ids=["plain", "french-excel", "tabs"],
)
def test_a_criterion_is_overridden_however_the_file_was_saved(tmp_path, text):
    settled = with_overrides(tmp_path, text)
    zoe = settled.results.submissions[0]
    assert (zoe.score, zoe.criteria[0].status, zoe.criteria[0].override) == (4.5, Status.PARTIAL, "Très près")
    assert not settled.warnings


def test_a_whole_score_has_the_last_word_and_can_mark_what_was_unusable(tmp_path):
    rows = "Bo Sample,,1,Late\nBo Sample,polite,1,\nCy Nobody,,2.5,Read the PDF\n"
    _, bo, cy = with_overrides(tmp_path, HEADER + rows).results.submissions
    assert (bo.score, bo.extra, bo.override) == (1, 1, "Late")
    assert (cy.score, cy.status) == (2.5, Standing.GRADED)
    assert [(c.id, c.status, c.points) for c in cy.criteria] == [
        ("sum", Status.PARTIAL, 1),
        ("product", Status.PARTIAL, 1.5),
        ("polite", Status.FAILED, 0),
    ]


def test_criteria_that_nobody_checked_are_no_failures_in_the_reports(tmp_path):
    results = with_overrides(tmp_path, HEADER + "Cy Nobody,,2.5,Read the PDF\n", *CLASS[1:]).results
    assert not feedback(results.submissions[1], "en").failures and not overview.mistakes(results)
    assert [rate.percent for rate in overview.rates(results)] == [100, 100, 0]


def test_every_bad_row_is_named_at_once(tmp_path):
    rows = ["Bo Sample,summ,1,", "Bo Sample,zzz,1,", "Bo Sample,sum,3,", "Bo Sample,,-1,", ",sum,1,"]
    with pytest.raises(BadInput) as refusal:
        with_overrides(tmp_path, HEADER + "\n".join([*rows, "Bo Sample,,1,", "bo sample,,2,"]))
    assert [line.partition("overrides.csv, ")[2] for line in str(refusal.value).splitlines()] == [
        "line 2: there is no criterion 'summ'. Did you mean 'sum'?",
        "line 3: there is no criterion 'zzz'. The criteria are: sum, product, polite.",
        "line 4: the points must be a number from 0 to 2, not '3'.",
        "line 5: the points must be a number from 0 to 5, not '-1'.",
        "line 6: the student is missing.",
        "line 8: line 7 already overrides this mark.",
    ]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Bo Sample,sum,1,no header\n", "has no header"),
        ("student,points\nBo Sample,1\n", "one column headed 'criterion', and has 0"),
        ("student,criterion,points,Points\nBo Sample,,1,2\n", "one column headed 'points', and has 2"),
        ("student,criterion,points,format\nBo Sample,,1,2\n", "line 2: the format is '2'"),
    ],
)
def test_a_file_of_another_shape_is_refused(tmp_path, text, said):
    with pytest.raises(BadInput, match=said):
        with_overrides(tmp_path, text)


def test_an_override_that_cannot_apply_is_a_warning(tmp_path):
    settled = with_overrides(tmp_path, HEADER + "Bo Sampel,,1,\nCy Nobody,sum,1,\n")
    assert scores(tmp_path) == {"Zoé Example": 3, "Bo Sample": 5, "Cy Nobody": None}
    unknown, unmarked = (warning.en for warning in settled.warnings)
    assert "line 2: not applied: there is no student 'Bo Sampel'. Did you mean 'Bo Sample'?" in unknown
    assert "only its whole score can be set" in unmarked


def test_an_override_is_stale_from_when_the_submission_changes_until_it_is_edited(tmp_path):
    save_class(tmp_path, result("Bo"))
    changed = result("Bo", digest="second")
    for _ in range(2):
        settled = with_overrides(tmp_path, HEADER + "Bo,,1,Late\n", changed)
        [bo] = settled.results.submissions
        assert (bo.score, bo.stale_override) == (1, True)
        assert "Stale override" in bo.notes[0] and "line 2: stale override" in settled.warnings[0].en
    settled = with_overrides(tmp_path, HEADER + "Bo,,1,Still late\n", changed)
    assert not settled.warnings and not settled.results.submissions[0].stale_override


def test_a_name_like_a_formula_is_written_as_text_and_read_back(tmp_path):
    sheet = overrides.sheet(ResultsFolder(tmp_path))
    rows = [{"student": name, "criterion": "", "points": "1"} for name in ("=1+1", "'=1", "# one", "'t Hart")]
    sheet.write(rows, "fr")
    assert "\n'=1+1;" in sheet.path.read_text("utf-8")
    assert [entry["student"] for entry in sheet.read()] == [row["student"] for row in rows]


def test_one_answer_settles_the_same_wording_now_and_later(tmp_path):
    same = [result(name, unsure=["It makes lots"]) for name in ("Al", "Bo")]
    other = result("Cy", unsure=["It makes little"])
    first, _ = reviews.open_questions(save_class(tmp_path, other, *same).results)
    ledger_of(tmp_path).record([reviews.answer(first, False)], "Ann")
    later = save_class(tmp_path, other, *same, result("Di", unsure=["It makes lots"], digest="new"))
    assert scores(tmp_path) == {"Cy": 5, "Al": 2, "Bo": 2, "Di": 2}
    assert [question.submissions for question in reviews.open_questions(later.results)] == [[other]]


def test_a_doubt_with_no_wording_is_settled_for_that_very_submission(tmp_path):
    al, bo = result("Al", unsure=[]), result("Bo", unsure=[])
    first, _ = reviews.open_questions(save_class(tmp_path, al, bo).results)
    ledger_of(tmp_path).record([reviews.answer(first, True)], "Ann")
    assert len(reviews.open_questions(save_class(tmp_path, al, bo).results)) == 1
    assert len(reviews.open_questions(save_class(tmp_path, result("Al", unsure=[], digest="new"), bo).results)) == 2


def test_bad_answers_are_named(tmp_path):
    code = "q0123456789abcde"
    (tmp_path / "reviews.csv").write_text(f"question,answer\n12,pass\n{code},maybe\n{code},Oui\n{code},FAIL\n{code},\n")
    with pytest.raises(BadInput) as refusal:
        save_class(tmp_path, *CLASS)
    assert [line.partition("reviews.csv, ")[2] for line in str(refusal.value).splitlines()] == [
        "line 2: '12' is not a question's code. `grade review` writes them.",
        "line 3: the answer must be 'pass' or 'fail', not 'maybe'.",
        "line 5: line 4 gives the opposite answer.",
    ]


@pytest.mark.parametrize("wording", [("It makes lots",), ()])
def test_an_answer_settles_no_other_criterion_with_the_same_wording(tmp_path, wording):
    al = result("Al")
    doubts = [replace(c, status=Status.REVIEW, lines=wording) for c in al.criteria[:2]]
    al = replace(al, criteria=(*doubts, al.criteria[2]))
    first, *_ = reviews.open_questions(save_class(tmp_path, al).results)
    ledger_of(tmp_path).record([reviews.answer(first, False)], "Ann")
    [after] = save_class(tmp_path, al).results.submissions
    assert [(c.id, c.status) for c in after.criteria[:2]] == [("sum", Status.FAILED), ("product", Status.REVIEW)]


@pytest.mark.parametrize(("passes", "score"), [(True, 5), (False, 3)])
def test_an_answer_settles_an_untested_criterion_for_one_student_alone(tmp_path, passes, score):
    both = [result(name, untested=["sum"]) for name in ("Al", "Bo")]
    first, _ = reviews.open_questions(save_class(tmp_path, *both).results)
    ledger_of(tmp_path).record([reviews.answer(first, passes)], "Ann")
    al, bo = save_class(tmp_path, *both).results.submissions
    assert (al.score, al.withheld, bo.score, bo.withheld) == (score, 0, 3, 2)
    assert (al.criteria[0].untested, al.criteria[0].lines) == (False, ())
    assert al.criteria[0].message == "This could not be tested, so it was marked by hand."


@pytest.mark.parametrize(
    ("rows", "score", "withheld", "still_open"),
    [("Al,sum,1,\n", 1, 3, ["product"]), ("Al,sum,1,\nAl,product,0,\n", 1, 0, []), ("Al,,4,\n", 4, 0, [])],
)
def test_an_override_settles_what_it_covers(tmp_path, rows, score, withheld, still_open):
    results = with_overrides(tmp_path, HEADER + rows, result("Al", untested=["sum", "product"])).results
    assert (results.submissions[0].score, results.submissions[0].withheld) == (score, withheld)
    assert [question.criterion.id for question in reviews.open_questions(results)] == still_open
