import json

from reports_support import criterion, failed, graded, hostile, secretive, unbuilt, unscored, unsure

from graders.model.result import Standing
from graders.reports.gradescope import gradescope_results


def test_a_test_a_criterion_and_extra_credit_on_top():
    result = graded(unsure("a"), failed("b"), criterion("won", extra=True), failed("missed", extra=True))
    page = gradescope_results(result, "en")
    assert page["score"] == 4
    assert [(test["score"], test["max_score"], test["status"]) for test in page["tests"]] == [
        (2, 2, "passed"),
        (0, 2, "failed"),
        (2, 0, "passed"),
    ]
    assert "‹250›" in page["tests"][1]["output"]
    assert "Mend this first — Title of b" in page["output"]
    assert "Title of missed" in page["output"]


def test_a_hidden_session_is_included_only_where_no_student_will_see_it():
    page = gradescope_results(secretive(), "en")
    assert [test["visibility"] for test in page["tests"]] == ["visible", "after_published"]
    assert "SECRET" not in json.dumps(page)
    never = gradescope_results(secretive(), "en", hidden="hidden")
    assert "SECRET" in never["tests"].pop()["output"]
    assert "SECRET" not in json.dumps(never)


def test_nothing_to_grade_is_a_zero_with_its_reason():
    result = unscored(status=Standing.UNUSABLE)
    page = gradescope_results(result, "en")
    assert (page["score"], page["output"]) == (0, result.reason)


def test_a_fault_of_ours_is_never_a_zero():
    page = gradescope_results(unscored(status=Standing.NOT_GRADED), "fr")
    assert not {"score", "tests"} & page.keys()
    assert "No JDK" in page["output"]


def test_a_build_error_is_shown_once():
    assert json.dumps(gradescope_results(unbuilt("a", "b"), "en")).count("';' expected") == 1


def test_all_output_is_declared_plain_text():
    page = gradescope_results(hostile().submissions[0], "en")
    assert {part["output_format"] for part in (page, *page["tests"])} == {"text"}
    assert "\u202e".encode() not in json.dumps(page, ensure_ascii=False).encode()
