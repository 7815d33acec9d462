"""Untested criteria and the name of the graded file, in every report."""

import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from gradebooks_support import GRADEBOOK, rows_of, table_file
from reports_support import (
    FROM_MOODLE,
    class_of,
    criterion,
    evidence,
    for_instructors,
    for_students,
    graded,
    unsure,
    untested,
)

from graders.model.result import Column
from graders.reports import overview
from graders.reports.gradebooks import canvas
from graders.reports.gradebooks.spreadsheet import grades_csv


def ann(*criteria, **changes):
    return graded(*criteria, **{"student": "Ann Example", "origin": FROM_MOODLE} | changes)


BLOCKED = ann(criterion("greets"), untested(evidence=evidence()), untested("coins"), graded_files=("shop.py",))


def every_output(results):
    outputs = for_students(results) | for_instructors(results)
    del outputs["criteria"]  # these have no heading and no score
    return outputs


@pytest.mark.parametrize(("lang", "word"), [("en", "provisional"), ("fr", "provisoire")])
@pytest.mark.parametrize("hidden", [False, True])
def test_every_report_says_provisional_when_points_are_withheld_and_only_then(lang, word, hidden):
    withheld = every_output(class_of(ann(criterion("greets"), untested(hidden=hidden)), lang=lang))
    assert [name for name, text in withheld.items() if word not in text] == []
    awarded = every_output(class_of(ann(unsure(), untested("coins", extra=True, hidden=hidden)), lang=lang))
    assert [name for name, text in awarded.items() if word in text] == []


def test_all_feedback_names_the_graded_file():
    outputs = every_output(class_of(BLOCKED))
    assert [name for name, text in outputs.items() if "shop.py" not in text] == ["annotations", "table"]
    assert outputs["terminal"].startswith("The shop   2/6 (provisional)\nGraded file: shop.py\n")


def test_a_long_list_of_files_is_cut_short():
    many = class_of(ann(criterion(), graded_files=tuple(f"{letter}.py" for letter in "abcdef")))
    assert "Graded files: a.py, b.py, c.py, d.py, +2\n" in for_students(many)["terminal"]


def test_one_obstacle_is_told_once_with_its_dialogue_and_promises_no_points():
    for name in ("terminal", "page"):
        text = for_students(class_of(BLOCKED))[name]
        assert text.count("never asks for the price") == text.count("Change: 40") == 1
        assert "You have the points for now" not in text and "Full marks" not in text


def test_an_untested_criterion_is_never_a_pass():
    outputs = for_students(class_of(BLOCKED))
    cases = ElementTree.fromstring(outputs["junit"].encode()).iter("testcase")
    assert [[child.tag for child in case] for case in cases] == [[], ["failure"], ["failure"]]
    tests = json.loads(outputs["gradescope"])["tests"]
    assert [(test["status"], test["score"]) for test in tests] == [("passed", 2), ("failed", 0), ("failed", 0)]
    assert [rate.percent for rate in overview.rates(class_of(BLOCKED))] == [100, 0, 0]


def test_the_spreadsheet_gains_columns_at_its_end_and_has_no_zero_for_what_was_not_tested():
    header, row = rows_of(grades_csv(class_of(BLOCKED)))
    assert header[-3:] == ["comment", "provisional", "withheld"]
    assert (row[2], row[5:9], row[-2:]) == ("2", ["2", "", "", "2"], ["yes", "4"])


def test_a_criterion_named_like_a_new_column_keeps_its_heading():
    results = replace(class_of(BLOCKED), columns=(Column(id="withheld", title="Tax", max_points=1),))
    [header, _] = rows_of(grades_csv(results))
    assert (header[5], header[-1]) == ("withheld", "withheld (score)")


def test_canvas_has_no_comments_so_the_instructor_is_told(tmp_path):
    results = class_of(BLOCKED)
    filled = canvas.fill_gradebook(results, table_file(tmp_path, GRADEBOOK), "Sums")
    for export in (filled, canvas.new_gradebook(results)):
        assert any(note.startswith("Provisional") and note.endswith("Ann Example") for note in export.notes)
