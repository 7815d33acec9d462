import re
from dataclasses import replace

import pytest
from reports_support import HOSTILE, RAW, class_of, graded, hostile, school, secretive, unscored

from graders.model.result import ClassResult, SourceFile, Standing, SubmissionResult
from graders.reports.html import class_report, feedback_names, feedback_page


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_students_text_is_escaped_on_every_page(lang):
    results = replace(hostile(), lang=lang)
    for page in (b"".join(class_report(results)).decode(), *(feedback_page(results, s) for s in results.submissions)):
        assert b"<script>alert()" not in page.encode()
        assert "&lt;script&gt;alert()" in page
        assert not [raw for raw in RAW if raw in page]


def test_a_feedback_page_holds_its_students_work_and_nobody_elses():
    results = school()
    own = results.submissions[1]
    page = feedback_page(results, own)
    for part in (own.student, "0/4", "Mend this first", "Change: 40", "You get 50 back", "Count again.", "price - 10"):
        assert part in page
    assert page == feedback_page(class_of(own), own)
    assert "<script" not in page


def test_hidden_sessions_and_notes_are_in_the_report_only():
    results = class_of(secretive())
    page = feedback_page(results, secretive())
    assert "Title of edge" in page
    assert "SECRET" not in page
    assert "SECRET message" in b"".join(class_report(results)).decode()


def test_a_french_class_gets_french_pages():
    results = replace(school(), lang="fr")
    assert "Corrigez ceci en premier" in feedback_page(results, results.submissions[1])
    assert "pas comme un zéro" in feedback_page(results, results.submissions[-1])
    assert "Réussite par critère" in b"".join(class_report(results)).decode()


@pytest.mark.parametrize("results", [class_of(), class_of(unscored())])
def test_a_class_with_nothing_graded_has_a_report_without_a_mean(results):
    page = b"".join(class_report(results)).decode()
    assert 'id="grid"' in page
    assert "Mean" not in page


def names(*students):
    return feedback_names(class_of(*(graded(student=student) for student in students)))


def test_file_names_are_readable():
    assert list(names("Zoé d'Exemple", "s01").values()) == ["Zoé-d-Exemple.html", "s01.html"]


def test_file_names_are_safe_and_distinct_on_every_system():
    students = ["a b", "a/b", "A B", "é", "e\u0301", "..", "", "../../x", "CON", "nul.", "-rf", HOSTILE]
    students += ["𠀀" * 300, "𠀀" * 301]
    found = names(*students)
    assert len({name.casefold() for name in found.values()}) == len(students)
    for name in found.values():
        assert re.fullmatch(r"\w[\w-]*\.html", name)
        assert len(name.encode()) <= 255
        assert name.lower() not in ("con.html", "nul.html")
    assert found == names(*reversed(students))


def test_the_class_report_comes_in_pieces_that_do_not_grow_with_the_class():
    results = ClassResult(exercise="sums", title="Sums", sandbox="none")
    source = SourceFile("a.py", "x" * 40_000)
    large = SubmissionResult(student="al", status=Standing.GRADED, score=0, max_score=1, sources=(source,))
    sizes = list(map(len, class_report(replace(results, submissions=(large,) * 50))))
    assert sum(sizes) > 2_000_000 and max(sizes) < 50_000
