"""Grading a program given as text, with real processes."""

import textwrap

from graders.grading import Grader, Options
from graders.model.submission import Submission
from graders.spec import load


def marks(grader, source, file="program.py"):
    """The criteria of the result, by id."""
    result = grader.grade(Submission("someone", {file: textwrap.dedent(source).encode()}))
    assert result.status == "graded", result.reason
    return {criterion.id: criterion for criterion in result.criteria}


def unpassed(criteria):
    """The status of each core criterion that did not pass."""
    return {name: str(one.status) for name, one in criteria.items() if one.status != "passed" and not one.extra}


def edited(source, *edits):
    """The source with each old text replaced by the new one that follows it."""
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source, old
        source = source.replace(old, new)
    return source


def grader_for(course, criteria, reference, top="", mistakes=None, rules=None):
    spec = f"title: T\n{top}\ncriteria:\n" + textwrap.indent(textwrap.dedent(criteria), "  ")
    folder = course.add_exercise("task", spec, reference, mistakes)
    if rules:
        course.write("exercises/task/rules.py", rules)
    return Grader(load(folder), Options())


def judged(course, check, reference, source, **more):
    """The one criterion of an exercise that has this check."""
    with grader_for(course, f"it: {check}", reference, **more) as grader:
        return marks(grader, source)["it"]
