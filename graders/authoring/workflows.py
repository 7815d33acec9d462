"""GitHub workflows that call the action, for a student's repository and for the course's."""

import json
import re
from collections.abc import Sequence
from typing import Literal

from graders.authoring.tools import to_install
from graders.model.errors import BadInput
from graders.model.exercise import Spec
from graders.model.text import tr

WORKFLOW_FILE = ".github/workflows/grade.yml"
PLACEHOLDER = "OWNER/REPO@REF"

_ACTION = re.compile(r"\w[\w.-]*(/[\w.-]+)+@[\w./+-]+|\./[\w./-]*", re.ASCII)
_NOT_AN_ACTION = tr(
    "{action!r} does not name an action. Write OWNER/REPO@REF, the repository that holds the grader and its tag, "
    "or ./FOLDER for a copy in this repository."
)
_FILL_IN = f"# Replace {PLACEHOLDER} below by the repository that holds the grader, and its tag or commit.\n"
_JOB = """\
name: Grade
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: {minutes}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # The versions that the exercises state under `requires`, or else the current ones.
      - uses: actions/setup-python@v6
        with:
          python-version: "{python}"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "{java}"
"""
_STUDENT = """\
      - name: Check the program
        uses: {action}
        with:
          command: check{exercise}
"""
_COURSE = """\
      - name: Verify the exercises
        uses: {action}
        with:
          command: verify{exercise}
      - name: Grade the class
        id: class
        if: hashFiles('student_submissions/*/**') != ''
        uses: {action}
        with:
          command: run{exercise}
          sandbox: landlock  # fail rather than run students' code unconfined
          junit: results/junit.xml
      # These hold marks and hidden sessions: keep the repository private.
      - uses: actions/upload-artifact@v5
        if: always() && steps.class.outputs.results
        with:
          name: results
          path: ${{{{ steps.class.outputs.results }}}}
"""


def workflow(
    kind: Literal["student", "course"],
    action: str | None = None,
    exercise: str | None = None,
    specs: Sequence[Spec] = (),
) -> str:
    """The text of WORKFLOW_FILE. With no `action` it holds PLACEHOLDER, which the user must replace."""
    if action is not None and not _ACTION.fullmatch(action):
        raise BadInput(_NOT_AN_ACTION.format(action=action))
    steps, minutes = (_STUDENT, 10) if kind == "student" else (_COURSE, 60)
    # Quoted, or YAML would take an id such as 010 for a number.
    named = f"\n          exercise: {json.dumps(exercise, ensure_ascii=False)}" if exercise else ""
    java, python = to_install(specs)
    text = _JOB.format(minutes=minutes, java=java, python=python) + steps.format(
        action=action or PLACEHOLDER, exercise=named
    )
    return text if action else _FILL_IN + text
