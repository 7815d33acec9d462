"""Each program in tests/programs gets the marks that its label gives it.

In a label, `fails` names the criteria that must earn nothing, `open` those that may go either way, and `extras` the
extra credit that is earned. Every other core criterion keeps its points.
"""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
import yaml
from judge_support import marks

from graders.grading import Grader, Options
from graders.spec import load

ROOT = Path(__file__).parents[2]
PROGRAMS = sorted(file for file in ROOT.glob("tests/programs/*/*") if file.suffix in (".py", ".java"))


@pytest.fixture(scope="module")
def grader_of():
    """One grader an exercise, kept warm for all its programs."""
    with ExitStack() as stack:
        yield cache(lambda exercise: stack.enter_context(Grader(load(ROOT / "exercises" / exercise), Options())))


@pytest.mark.parametrize("program", PROGRAMS, ids=lambda file: f"{file.parent.name}/{file.stem}")
def test_a_program_is_marked_as_labelled(grader_of, program):
    label = yaml.safe_load(program.with_name("labels.yaml").read_text(encoding="utf-8"))[program.stem]
    criteria = marks(grader_of(program.parent.name), program.read_text(encoding="utf-8"), program.name)
    assert {*label["fails"], *label["open"], *label["extras"]} <= criteria.keys()

    settled = [one for one in criteria.values() if one.id not in label["open"]]
    core = [one for one in settled if not one.extra]
    expected = {one.id: 0 if one.id in label["fails"] else one.max_points for one in core}
    assert {one.id: one.points for one in core} == expected, label["note"]
    assert {one.id for one in settled if one.extra and one.points} == set(label["extras"]), label["note"]
