"""Results and LMS tables for the tests of rosters and gradebooks."""

import csv
import io

from graders.model.result import ClassResult, Column, CriterionResult, Standing, SubmissionResult
from graders.model.submission import Origin
from graders.model.verdict import Status

WORKSHEET = (
    'Identifier,"Full name","Email address",Status,Grade,"Maximum grade","Grade can be changed",'
    '"Last modified (submission)","Last modified (grade)","Feedback comments"\n'
    '"Participant 11","Ann Example",ann@example.org,"Submitted for grading",,20.00,Yes,'
    '"Tuesday, 4 March 2025, 9:05 PM",-,\n'
    '"Participant 12","Zoé Exemple",zoe@example.org,"Submitted for grading - 2 hours late",,20.00,Yes,'
    '"Wednesday, 5 March 2025, 2:00 AM",-,\n'
    '"Participant 13","Cy Test",cy@example.org,"No submission",,20.00,Yes,-,-,\n'
)
GRADEBOOK = (
    "Student,ID,SIS User ID,SIS Login ID,Section,Lab 0 (5565),Sums (5566),Current Score\n"
    ",,,,,,Manual Posting,\n"
    "    Points Possible,,,,,5.00,20.00,(read only)\n"
    '"Example, Ann",11,S1,aexample,Sec 1,4.50,,90\n'
    '"Exemple, Zoé",12,S2,zexemple,Sec 1,5.00,,100\n'
    '"Test, Cy",13,S3,ctest,Sec 1,,,\n'
    '"Student, Test",99,,abc,Sec 1,,,\n'
)


def criterion(status=Status.PASSED, **fields):
    defaults = {"id": "adds", "title": "Adds", "points": 10 if status.earned else 0, "max_points": 10}
    return CriterionResult(status=status, **defaults | fields)


def student(name, score, layout="folder", lms_id=None, **fields):
    status = Standing.UNUSABLE if score is None else Standing.GRADED
    defaults = {"status": status, "origin": Origin(layout, lms_id, name)}
    return SubmissionResult(student=name, score=score, max_score=10, **defaults | fields)


def results(*submissions, lang="en"):
    columns = (Column(id="adds", title="Adds", max_points=10),)
    return ClassResult(
        exercise="sums", title="Sums", sandbox="none", lang=lang, columns=columns, submissions=submissions
    )


def rows_of(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def table_file(tmp_path, text, encoding="utf-8"):
    (tmp_path / "table.csv").write_bytes(text.encode(encoding))
    return tmp_path / "table.csv"
