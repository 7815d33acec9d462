import codecs

import pytest
from gradebooks_support import criterion, results, rows_of, student

from graders.model.verdict import Status
from graders.reports.gradebooks.spreadsheet import grades_csv

CLASS = [
    student("Zoé", 7.5, criteria=(criterion(Status.REVIEW, points=7.5),)),
    student("bob", None, reason="Empty; sorry."),
]


def test_a_column_a_criterion_and_no_zero_for_a_student_without_a_score():
    data = grades_csv(results(*CLASS))
    assert data.startswith(codecs.BOM_UTF8)
    assert [row[:7] + row[11:12] for row in rows_of(data)] == [
        ["student", "status", "score", "max_score", "extra", "adds", "to_review", "comment"],
        ["Zoé", "graded", "7.5", "10", "0", "7.5", "1", ""],
        ["bob", "unusable", "", "10", "", "", "", "Empty; sorry."],
    ]


def test_the_locale_follows_the_run_unless_it_is_given():
    assert b'"graded";7,5;10;' in grades_csv(results(*CLASS, lang="fr"))
    assert b'"graded",7.5,10,' in grades_csv(results(*CLASS, lang="fr"), "en")


@pytest.mark.parametrize("name", ["=1+1", "+A1", "-2+3", "@x", " =A1", "\tx", "＝A1", '=a","=b'])
def test_a_name_is_never_a_formula(name):
    assert rows_of(grades_csv(results(student(name, 1))))[1][:2] == ["'" + name, "graded"]
