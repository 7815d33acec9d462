"""No submission can stop a report from being written, and its text stays text."""

import json
import re
from dataclasses import replace
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner
from gradebooks_support import rows_of
from grading_support import result, save_class
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from reports_support import FROM_MOODLE, HOSTILE, RAW, class_of, evidence, for_instructors, for_students, graded

from graders.cli import review
from graders.grading import evidence as kept
from graders.grading.store import load_results, results_text, write_atomically
from graders.model.result import CriterionResult, Dialogue, Evidence, SourceFile, Standing
from graders.model.session import Call, Ending, Session, Signature, Transcript
from graders.model.text import Text
from graders.model.verdict import Finding, Status
from graders.reports import dialogue, github, html
from graders.reports.gradebooks import canvas
from graders.reports.gradebooks.spreadsheet import grades_csv
from graders.reports.junit import junit_xml
from graders.reports.replay import turn_views

seeded = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))

AWKWARD = ["", "\n", " \t", "\r\n", "{0}", "%s", "=1+1", '","', "<marquee>", "</script>", "<hr>", "🎲", HOSTILE, *RAW]
pieces = st.one_of(
    st.sampled_from(AWKWARD),
    st.text(st.characters(exclude_categories=()), max_size=6),
    st.integers(0, 40).map(lambda count: "".join(f"line {n}\n" for n in range(count))),
)
texts = st.lists(pieces, max_size=3).map("".join)
outputs = texts | st.sampled_from(["x" * 30_000, "\n" * 3_000, "a b\n" * 500])


def several(items, most=2, least=0):
    return st.lists(items, min_size=least, max_size=most).map(tuple)


def maybe(values):
    return st.none() | values


@st.composite
def transcripts(draw):
    turns = draw(several(outputs, most=4, least=1))
    return Transcript(tuple(draw(texts) for _ in turns[1:]), turns, turns, draw(st.sampled_from(Ending)))


calls = st.builds(Call, st.just(Signature("f")), several(texts | st.integers()))
sessions = st.builds(Session, several(texts), several(texts), maybe(calls), several(st.tuples(texts, texts), 1))
findings = st.builds(
    Finding,
    st.just(Text.same("")),
    session=sessions,
    actual=transcripts(),
    expected=maybe(transcripts()),
    twin=maybe(transcripts()),
    turn=maybe(st.integers(0, 4)),
)
# A results.json may come from elsewhere, so turns and typed lines need not even pair up.
dialogues = st.builds(Dialogue, several(outputs, 3), several(texts, 3), maybe(st.sampled_from(Ending)))
evidences = findings.map(kept.evidence) | st.builds(Evidence, sessions, dialogues, maybe(dialogues), maybe(dialogues))


@st.composite
def criteria(draw, id):
    status = draw(st.sampled_from(Status))
    untested = status is Status.REVIEW and draw(st.booleans())
    return CriterionResult(
        id=id,
        title=draw(texts),
        status=status,
        points=0 if untested else draw(st.sampled_from([0, 0.5, 2])),
        max_points=2,
        untested=untested,
        extra=id == "bonus",
        hidden=id == "edge",
        message=draw(outputs),
        evidence=draw(maybe(evidences)),
        lines=draw(several(texts)),
        line=draw(maybe(st.integers(0, 99))),
        **{name: draw(maybe(texts)) for name in ("hint", "mistake", "carried", "file", "override")},
    )


@st.composite
def classes(draw):
    text = draw(texts)
    first = graded(
        *(draw(criteria(id)) for id in draw(st.lists(st.sampled_from(["a", "b", "edge", "bonus"]), unique=True))),
        student=draw(texts),
        graded_files=draw(several(texts)),
        advice=draw(several(texts)),
        notes=(text,),
        build_error=draw(maybe(outputs)),
        override=draw(maybe(texts)),
        sources=(SourceFile(text, draw(outputs)),),
        origin=replace(FROM_MOODLE, entry=text, email=text, handed_in=text),
    )
    standing = draw(st.sampled_from([Standing.UNUSABLE, Standing.NOT_GRADED]))
    unscored = replace(graded(), student=first.student + "2", status=standing, score=None, reason=text)
    return class_of(first, *[unscored] * draw(st.booleans()), lang=draw(st.sampled_from(["en", "fr"])))


def tags_in(page):
    parser, tags = HTMLParser(), []
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(page)
    return tags


@settings(seeded, max_examples=60)
@given(classes())
def test_every_report_renders_and_text_stays_text(results):
    shown = for_students(results) | for_instructors(results)
    shown["moodle comment"] = rows_of(shown["moodle comment"].encode())[1][-1]
    assert [(name, raw) for name, text in shown.items() for raw in RAW if raw in text] == []
    for name in ("page", "report", "summary", "moodle comment", "moodle page"):
        assert "<marquee>" not in shown[name], name
    assert "script" not in tags_in(shown["page"]) and tags_in(shown["report"]).count("script") == 2
    assert shown["report"].count("<hr>\n") == len(results.submissions)
    assert len(ElementTree.fromstring(shown["junit"].encode())) == len(results.submissions)
    assert all(re.match(r"::(error|warning|notice) title=", line) for line in shown["annotations"].splitlines())
    assert json.loads(shown["gradescope"])["score"] == results.submissions[0].score + results.submissions[0].extra

    for rows in (rows_of(grades_csv(results, "en")), rows_of(canvas.new_gradebook(results).data)):
        assert not [cell for row in rows for cell in row if "\x00" in cell or "\x1b" in cell]
        assert len({len(row) for row in rows}) == 1
        assert not [cell for row in rows for cell in row if cell.lstrip().startswith(("=", "@"))]


@settings(seeded, max_examples=25)
@given(results=classes())
def test_any_result_can_be_stored_and_read_back(tmp_path, results):
    write_atomically(tmp_path / "results.json", results_text(results))
    # JSON joins two lone surrogates that make a pair, so the comparison is of the JSON.
    assert json.loads(b"".join(results_text(load_results(tmp_path)))) == json.loads(b"".join(results_text(results)))


@settings(seeded, max_examples=40)
@given(transcripts(), maybe(transcripts()))
def test_any_session_can_be_replayed(actual, expected):
    views = turn_views(kept.dialogue(actual), expected and kept.dialogue(expected), "en")
    assert len(views) >= len(actual.turns) and not any(raw in view for view in views for raw in RAW)


def test_a_turn_of_any_length_can_be_shown_beside_one_of_any_other():
    turns = [Dialogue(("".join(f"{n}\n" for n in range(count)),), (), Ending.EXITED) for count in range(35)]
    for own in turns:
        for other in turns:
            lines = sum(row.lines for row in dialogue.rows(own, "en", other))
            assert lines == max(own.turns[0].count("\n"), 1) + 1  # the ending has a row


def with_dialogue(student, printed):
    lost = result(student, failed=["sum"])
    return replace(lost, criteria=(replace(lost.criteria[0], evidence=evidence(printed)), *lost.criteria[1:]))


@pytest.fixture
def unshowable(monkeypatch):
    """A class whose first student meets a bug in the layout of dialogues."""
    shown = dialogue._shown
    monkeypatch.setattr(dialogue, "_shown", lambda line: int(line) if line == "POISON" else shown(line))
    monkeypatch.delenv("GRADE_DEBUG", raising=False)
    return with_dialogue("al", "POISON\n"), with_dialogue("bo", "Change: 41\n")


@pytest.mark.parametrize(
    "render",
    [
        lambda results, tell: b"".join(html.class_report(results, tell)).decode(),
        lambda results, tell: junit_xml(results, on_failure=tell).decode(),
        lambda results, tell: github.step_summary(results, on_failure=tell),
        lambda results, tell: "".join(github.annotations(results, on_failure=tell)),
    ],
)
def test_a_fault_in_showing_one_student_spares_the_others(unshowable, render):
    told = []
    text = render(class_of(*unshowable), lambda submission, _: told.append(submission.student))
    assert told == ["al"] and " 41" in text and "POISON" not in text


def test_the_command_writes_every_file_names_the_fault_and_exits_3(unshowable, tmp_path):
    save_class(tmp_path, *unshowable)
    done = CliRunner().invoke(review.command, ["--out", str(tmp_path)], standalone_mode=False)
    assert done.return_value == 3 and done.stderr.count("The feedback for al shows only the marks") == 1
    al, bo = ((tmp_path / "feedback" / name).read_text("utf-8") for name in ("al.html", "bo.html"))
    assert "3/5" in al and "through a fault of the grader" in al and "Change: 41" in bo
