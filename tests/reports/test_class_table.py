import io

import pytest
from reports_support import RAW, class_of, criterion, failed, graded, hostile, school
from rich.cells import cell_len
from rich.console import Console

from graders.reports.table import class_table


def drawn(results, width=80):
    console = Console(file=io.StringIO(), width=width, color_system=None)
    console.print(class_table(results))
    return console.file.getvalue()


def test_a_row_a_student_then_the_key_and_the_figures():
    lines = [" ".join(line.split()) for line in drawn(school(), 120).splitlines()]
    assert "Cy Dummy 2/4 ✗ ?" in lines
    assert "Hal Unlucky – not graded – No JDK was found." in lines
    assert "1 50% Title of change" in lines
    assert lines[-6].startswith("graded: 6 · mean: 2 · median: 2 · full marks: 2")
    assert lines[-3] == "2 gives ten too few"


@pytest.mark.parametrize("count", [11, 24, 45])
def test_many_criteria_and_long_names_fit_eighty_columns(count):
    criteria = [failed(f"c{n}") for n in range(count)]
    lines = drawn(class_of(graded(*criteria, student="漢字 " * 40), graded(*criteria))).splitlines()
    assert max(map(cell_len, lines)) <= 80
    assert [line.count("✗") for line in lines[3:5]] == [count, count]


def test_the_header_comes_back_in_a_large_class():
    text = drawn(class_of(*(graded(criterion(), student=f"s{n}") for n in range(1500))))
    assert text.count("2/2") == 1500
    assert text.count("Student") == 38


def test_names_are_neither_markup_nor_control_sequences():
    text = drawn(hostile(), 400)
    assert "[bold]" in text
    assert not [raw for raw in RAW if raw in text]


def test_an_empty_class_has_no_mean():
    assert drawn(class_of(lang="fr")).splitlines()[-1] == "notés : 0"
