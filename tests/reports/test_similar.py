import csv
import sys
from dataclasses import replace

import pytest
from grading_support import result, save_class
from reports_support import class_of

from graders.grading.folder import ResultsFolder
from graders.model.errors import BadInput
from graders.model.result import SourceFile
from graders.reports.similar import find_similar

STARTER = """\
def read_numbers(prompt):
    numbers = [int(word) for word in input(prompt).split() if word.isdigit()]
    return sorted(numbers, key=lambda number: (-number % 7, number))[:100]
"""
OWN = """\
total = 0
for value in read_numbers("Numbers: "):
    if value % 2 == 0 and value > 10:
        total += value * 3 - len(str(value))
    elif value < 0:
        raise ValueError("negative")
print("Total", round(total / 2, 1))
"""
DISGUISED = "# All my own work\n\n" + OWN.replace("total", "acc").replace("value", "v").replace("Total", "Sum")
OTHER = "print(sum(map(abs, read_numbers('?'))))\n"
CLASS = [
    replace(result(name), language="python", sources=(SourceFile("../main.py", "\n" + STARTER + code),))
    for name, code in {"al": OWN, "bo": DISGUISED, "cy": OTHER, "di": ""}.items()
]
STARTERS = (SourceFile("python/main.py", STARTER),)


def test_a_renamed_copy_is_found_and_the_starter_is_not():
    [(al, bo)] = find_similar(class_of(*CLASS), STARTERS).pairs
    assert (al.student, bo.student, al.percent) == ("al", "bo", 100)
    assert set(range(7, 14)) <= bo.lines[0] and 2 not in bo.lines[0]
    assert len(find_similar(class_of(*CLASS), ()).pairs) > 1


def test_without_the_detector_the_remedy_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "copydetect", None)
    with pytest.raises(BadInput, match="pip install copydetect"):
        find_similar(class_of(*CLASS), ())


def test_the_command_changes_no_mark_and_lays_the_class_out_for_other_tools(course, grade):
    out = course.path / "results"
    save_class(out, *CLASS)
    ResultsFolder(out).remember(course.path, STARTERS)
    before = (out / "results.json").read_bytes()
    assert "Pairs to look at: 1" in grade("similar").stdout and (out / "results.json").read_bytes() == before
    assert "All my own work" in (out / "similar.html").read_text("utf-8")

    assert "-bc python/jplag/starter" in grade("similar", "--layout", "laid").stdout
    laid = course.path / "laid/python"
    assert (laid / "jplag/submissions/cy/_/main.py").read_text().endswith(OTHER)
    listed = list(csv.DictReader((laid / "dolos/info.csv").read_text("utf-8").splitlines()))
    assert [row["ignored"] for row in listed] == ["", "", "", "", "true"]
    assert (laid / "dolos" / listed[-1]["filename"]).read_text() == STARTER
    assert "not an empty folder" in grade("similar", "--layout", "laid").stderr
