"""A new course folder."""

import json

from graders.model.course import Course
from graders.model.exercise import COURSE_PARTS, Spec
from graders.model.submission import Files
from graders.spec import json_schema
from graders.spec.declared import Declared
from graders.spec.mistakes import Mistakes

SCHEMAS = {"exercise": Spec, "mistakes": Mistakes, "audit": Declared, "course": Course}
_README = """\
# Exercises

| Folder | Holds |
|---|---|
| `exercises/ID/` | `exercise.yaml`, the statement as `README.md`, and `starter/LANGUAGE/` |
| `reference/ID/` | The reference solution, and its known mistakes in `mistakes.yaml` |
| `student_submissions/ID/STUDENT/` | What each student handed in |
| `schemas/` | JSON Schemas, for completion in editors |

    grade new ID SOLUTION    # make an exercise from your own solution
    grade verify ID          # audit it
    grade pack ID            # make the kit to hand out
    grade run ID             # grade the class

Keep this folder private: it holds the solutions and the hidden criteria.
"""
# A command writes where it is run, so only a name that an exercise might use is tied to the top folder.
IGNORED = """\
# The Gradescope zip holds the reference, and a kit may.
*-gradescope.zip
*-kit.zip
/*-kit/

# Marks, and students' names and code.
results/
/results[-_.]*/
.grade/
junit.xml
moodle-worksheet.csv
moodle-feedback.zip
canvas-gradebook.csv
/gradebook*.csv
/gradebook*.html
/grades.csv

# An exercise may itself be called results.
!/exercises/results/
!/reference/results/
!/student_submissions/results/

__pycache__/
"""


def course_files() -> Files:
    return {
        "README.md": _README.encode(),
        ".gitignore": IGNORED.encode(),
        # Git keeps no empty folder, and exercises/ is what makes a course.
        **{f"{folder}/.gitkeep": b"" for folder in COURSE_PARTS},
        **schema_files(),
    }


def schema_files() -> Files:
    return {_path(name): f"{json.dumps(json_schema(cls), indent=2)}\n".encode() for name, cls in SCHEMAS.items()}


def schema_line(name: str) -> str:
    """The first line of exercise.yaml or mistakes.yaml, which tells an editor where its schema is."""
    return f"# yaml-language-server: $schema=../../{_path(name)}\n"


def _path(schema: str) -> str:
    return f"schemas/{schema}.json"
