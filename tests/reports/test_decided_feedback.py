"""After a decision, all that a student can read tells it, and nothing contradicts it."""

import re
from dataclasses import replace
from pathlib import Path

import pytest
from gradebooks_support import WORKSHEET
from grading_support import result, save_class
from reports_support import FROM_MOODLE, class_of, failed, for_students, graded, school

from graders.intake.worksheet import parse_worksheet
from graders.reports.gradebooks.moodle import fill_worksheet
from graders.reports.html import class_report
from graders.reports.junit import junit_xml


@pytest.mark.parametrize(
    ("row", "told", "untold"),
    [
        (",5", "set this mark: 5/5", ["Mend this first", "will decide", "Is this a product?", "Look at line 3"]),
        ("sum,2", "set “Adds” to 2/2", ["Mend this first", "Adds: failed"]),
        ("product,1", "set “Multiplies” to 1/3", ["will decide", "Is this a product?"]),
    ],
)
def test_a_decision_is_told_with_the_comment_that_is_meant_for_the_student(tmp_path, row, told, untold):
    (tmp_path / "overrides.csv").write_text(
        f"student,criterion,points,comment,to student\nal,{row},PRIVATE,Well tried\n"
    )
    al = replace(result("al", failed=["sum"], unsure=["Zorp"]), origin=FROM_MOODLE, advice=("Look at line 3",))
    outputs = for_students(save_class(tmp_path, al).results)
    for name in ("terminal", "page", "moodle comment", "moodle page"):
        assert told in outputs[name] and "Well tried" in outputs[name], name
        assert [said for said in untold if said in outputs[name]] == [], name
    assert not any("PRIVATE" in text for text in outputs.values())


@pytest.mark.parametrize("brackets", ["⟦⟧", ""], ids=["now", "version 0.1"])
@pytest.mark.parametrize("tags", ["<[^>]*>", "^$"], ids=["stripped", "whole"])
def test_a_second_export_to_moodle_replaces_the_first_comment(brackets, tags):
    def export(own, text):
        filled = fill_worksheet(class_of(replace(own, origin=FROM_MOODLE)), parse_worksheet(Path("w.csv"), text))
        return filled.data.decode("utf-8-sig"), filled.notes

    first, notes = export(graded(failed()), WORKSHEET)
    assert any("grade of 0" in note for note in notes)
    first = first.replace("<p>⟦", "See me. <p>⟦").replace("⟧</li></ul>", "⟧</li></ul>" + "On Friday." * bool(brackets))
    second, _ = export(
        graded(failed(message="Another.")), re.sub(tags, "", first if brackets else re.sub("[⟦⟧]", "", first))
    )
    assert "See me." in second and ("On Friday." in second) == bool(brackets)
    assert "Message of change" not in second and second.count("The shop") == 1


def test_a_suggested_command_carries_its_folder_and_junit_its_times():
    assert b"grade review --out &#39;week 3&#39;" in b"".join(class_report(school(), out=Path("week 3")))
    assert all(b'time="0"' in tag for tag in re.findall(rb"<test\w+ [^>]*>", junit_xml(school())))
