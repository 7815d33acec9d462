"""Trying a kit before it is handed out, and saying where it cannot be the instructor's equal."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from graders.authoring.files import write_new
from graders.authoring.kit.public import hidden_criteria
from graders.grading import Grader
from graders.model.errors import BadInput, GraderFault
from graders.model.exercise import Exercise
from graders.model.result import SubmissionResult
from graders.model.submission import Files, Submission
from graders.spec import load


def caveats(files: Files, instructor: Grader) -> Iterator[str]:
    """Raises BadInput unless the reference earns full marks from these files alone."""
    exercise = instructor.exercise
    yield from _from_the_spec(exercise)
    with tempfile.TemporaryDirectory(prefix="grade-kit-") as folder:
        write_new(Path(folder), files)
        with Grader(load(Path(folder, "exercises", exercise.id)), instructor.options) as kit:
            result = _graded(kit, exercise.reference)
            if lost := next((c for c in result.criteria if not c.status.earned and not c.extra), None):
                raise BadInput(
                    f"The reference itself loses '{lost.id}': {lost.message}\n"
                    f"Run `grade verify {exercise.id}`, and mend what it finds."
                )
            hidden = hidden_criteria(exercise.spec)
            for name, mistake in exercise.mistakes.items():
                if hidden.intersection(mistake.fails):
                    yield from _differences(name, kit, instructor)


def _from_the_spec(exercise: Exercise) -> Iterator[str]:
    hidden = hidden_criteria(exercise.spec)
    for name, criterion in exercise.spec.criteria.items():
        awaited = hidden.intersection(other for check in criterion.checks for other in (check.when, check.unless))
        for other in sorted(awaited) if name not in hidden else ():
            yield (
                f"'{name}' waits for the hidden '{other}', which the kit takes as earned. "
                f"A program that loses '{other}' may get another verdict on '{name}' from you."
            )
    for language, starter in exercise.starters.items():
        if set(exercise.reference.values()) <= set(starter.values()):
            yield f"The starter in starter/{language} is the reference itself, so the kit gives the answer away."


def _differences(mistake: str, kit: Grader, instructor: Grader) -> Iterator[str]:
    variant = instructor.exercise.variants[mistake]
    ours = {criterion.id: criterion.status for criterion in _graded(instructor, variant).criteria}
    for criterion in _graded(kit, variant).criteria:
        if criterion.status is not ours[criterion.id]:
            yield (
                f"The known mistake '{mistake}' is told by a hidden criterion. For such a program, "
                f"'{criterion.id}' is {criterion.status} in the kit and {ours[criterion.id]} with you."
            )


def _graded(grader: Grader, files: Files) -> SubmissionResult:
    result = grader.grade(Submission("reference", files))
    if result.reason:
        raise GraderFault(f"The kit could not be tried: {result.reason}")
    return result
