"""Results built by hand, for the tests of every report."""

import io
import json
import zipfile
from dataclasses import replace
from pathlib import Path

from gradebooks_support import WORKSHEET
from rich.console import Console

from graders.grading.marks import marked
from graders.intake.worksheet import parse_worksheet
from graders.model.result import (
    ClassResult,
    Column,
    CriterionResult,
    Dialogue,
    Evidence,
    SourceFile,
    Standing,
    SubmissionResult,
)
from graders.model.session import Ending, Session
from graders.model.submission import Origin
from graders.model.verdict import Status
from graders.reports import github, html
from graders.reports.gradebooks import moodle
from graders.reports.gradescope import gradescope_results
from graders.reports.junit import junit_xml
from graders.reports.table import class_table
from graders.reports.terminal import explain, plain_feedback

# Everything that some display would act on.
HOSTILE = "<script>alert()</script>\x1b[2J\x9b\x00\u202e\ud800\uffff[bold]]]>{x}|`\r\n::error::x ##[error]y"
RAW = ("\x1b", "\x9b", "\x00", "\u202e", "\ud800", "\uffff", "\r")


def evidence(last="Change: 40\n", **changes):
    fields = {
        "session": Session(lines=("250", "300")),
        "actual": Dialogue(("Shop\nPrice? ", "Paid? ", last), ("250", "300")),
        "expected": Dialogue(("Price: ", "Paid: ", "You get 50 back\n"), ("250", "300"), Ending.EXITED),
    }
    return Evidence(**fields | changes)


def criterion(id="change", status=Status.PASSED, **changes):
    fields = {"title": f"Title of {id}", "points": 2 if status.earned else 0, "max_points": 2}
    return CriterionResult(id=id, status=status, **fields | changes)


def failed(id="change", **changes):
    return criterion(id, Status.FAILED, **{"message": f"Message of {id}.", "evidence": evidence()} | changes)


def unsure(id="change", wording="Off you go"):
    return criterion(id, Status.REVIEW, message="Is this a refusal?", lines=(wording,))


def untested(id="change", **changes):
    fields = {"points": 0, "untested": True, "message": "The program never asks for the price."}
    return criterion(id, Status.REVIEW, **fields | changes)


def graded(*criteria, student="Ada Example", **changes):
    out_of = sum(c.max_points for c in criteria if not c.extra)
    blank = SubmissionResult(student=student, status=Standing.UNUSABLE, score=None, max_score=out_of)
    return replace(marked(blank, criteria), **changes)


def unbuilt(*ids, **changes):
    lost = (criterion(id, Status.FAILED, message="Not built.") for id in ids)
    return graded(*lost, build_error="Shop.java:3: error: ';' expected", **changes)


def unscored(student="Nil Example", status=Standing.NOT_GRADED, reason="No JDK was found."):
    return SubmissionResult(student=student, status=status, score=None, max_score=4, reason=reason)


def class_of(*submissions, lang="en"):
    first = next((s.criteria for s in submissions if s.criteria), ())
    columns = tuple(Column(id=c.id, title=c.title, max_points=c.max_points, extra=c.extra) for c in first)
    return ClassResult(
        exercise="shop", title="The shop", sandbox="landlock", lang=lang, columns=columns, submissions=submissions
    )


def secretive():
    """A hidden failure with the word SECRET in all that a student may not read."""
    shown = Dialogue(("SECRET", "SECRET"), ("SECRET",))
    hidden = failed(
        "edge",
        hidden=True,
        message="SECRET message",
        hint="SECRET",
        mistake="SECRET",
        mistake_title="SECRET",
        lines=("SECRET",),
        file="SECRET.py",
        override="SECRET",
        evidence=Evidence(Session(arguments=("SECRET",)), shown, shown, shown),
    )
    return graded(criterion(), hidden, notes=("SECRET note",))


def hostile(text=HOSTILE):
    """A class with this text wherever a student's own can reach."""
    shown = Dialogue((text, text), (text,))
    session = Session(arguments=(text,), files=((text, text),))
    wrong = failed(message=text, hint=text, file=text, line=1, evidence=Evidence(session, shown, shown, shown))
    return class_of(
        graded(
            wrong,
            unsure("refusal", text),
            failed("coins", extra=True, message=text),
            student=text,
            build_error=text,
            advice=(text,),
            notes=(text,),
            override=text,
            origin=Origin("moodle", text, text, text, text, True),
            sources=(SourceFile(text, text),),
        ),
        unscored(text + "2", Standing.UNUSABLE, text),
    )


def school():
    """A small class with one of everything."""
    short = {"mistake": "short", "mistake_title": "gives ten too few", "hint": "Count again."}
    source = (SourceFile("shop.py", "price = int(input())\nprint(price - 10)\n"),)
    return class_of(
        graded(criterion(), criterion("refusal"), student="Zoé Exemple"),
        graded(failed(**short), failed("refusal", **short), student="Bob Sample", sources=source),
        graded(failed(**short), unsure("refusal"), student="Cy Dummy"),
        graded(
            criterion(), unsure("refusal"), student="Di Mock", origin=Origin(handed_in="2025-03-04T21:05:09", late=True)
        ),
        graded(criterion(), failed("refusal"), student="Ed Placeholder"),
        unbuilt("change", "refusal", student="Flo Fake"),
        unscored("Gus Absent", Standing.UNUSABLE, "Only a PDF was handed in."),
        unscored("Hal Unlucky"),
    )


# The first row of WORKSHEET, so that Moodle's exports have a place for the submission.
FROM_MOODLE = Origin("moodle", "11", "Ann Example_11_assignsubmission_file")


def for_students(results):
    """Every output that the first student of the class can get to read, by name."""
    own, lang = results.submissions[0], results.lang
    sheet = parse_worksheet(Path("worksheet.csv"), WORKSHEET)
    with zipfile.ZipFile(io.BytesIO(moodle.feedback_zip(results, sheet).data)) as pages:
        zipped = "".join(pages.read(name).decode() for name in pages.namelist())
    return {
        "terminal": explain(own, results.title, lang, colour=False, width=200),
        "criteria": "\n".join(plain_feedback(own, c, lang) for c in own.criteria),
        "page": html.feedback_page(results, own),
        "junit": junit_xml(results).decode(),
        "annotations": "\n".join(github.annotations(results, {own.student: "handed-in"})),
        "summary": github.step_summary(results),
        "gradescope": json.dumps(gradescope_results(own, lang), ensure_ascii=False),
        "moodle comment": moodle.fill_worksheet(results, sheet).data.decode("utf-8-sig"),
        "moodle page": zipped,
    }


def for_instructors(results):
    console = Console(file=io.StringIO(), width=120, color_system=None)
    console.print(class_table(results))
    return {
        "show": explain(results.submissions[0], results.title, results.lang, colour=False, instructor=True),
        "table": console.file.getvalue(),
        "report": b"".join(html.class_report(results)).decode(),
    }
