"""What run_autograder starts in Gradescope's container."""

import os
import sys
from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from graders.authoring.gradescope.other_user import OtherUserGrader, other_user
from graders.cli import _options
from graders.cli._output import RenderFailures, complain, prepare_streams
from graders.cli._status import OK, OUR_FAULT
from graders.cli.gradescope import hidden_option
from graders.grading.deadlines import lone_deadline
from graders.grading.grader import Options, reason_for
from graders.grading.lateness import with_lateness
from graders.grading.store import RESULTS, json_bytes, write_atomically
from graders.intake import read_submission
from graders.intake.gradescope import from_autograder
from graders.languages import source_suffixes
from graders.model.errors import GraderFault
from graders.model.result import Standing, SubmissionResult
from graders.model.text import Lang, tr
from graders.reports.fallback import render_or_marks
from graders.reports.gradescope import Visibility, gradescope_results
from graders.spec import list_exercises, load

# The metadata holds the previous results, hidden tests included.
_PRIVATE = ("source", "results", "submission", "submission_metadata.json")
_NOT_ROOT = tr("The autograder must start as root, to run the program as another user.")


@click.command()
@click.argument("root", type=click.Path(exists=True, path_type=Path))
@hidden_option
@_options.lang
@_options.sandbox
def command(root: Path, hidden: Visibility, lang: Lang | None, sandbox: str | None) -> None:
    options = Options(lang or "en", sandbox)
    try:
        result = _grade(root, options)
    except Exception as error:
        reason = reason_for(error).pick(options.lang)
        result = SubmissionResult(student="", status=Standing.NOT_GRADED, score=None, max_score=0, reason=reason)
    render = partial(gradescope_results, lang=options.lang, hidden=hidden)
    page = render_or_marks(render, result, options.lang, RenderFailures())
    write_atomically(root / "results" / RESULTS, json_bytes(page))
    if result.status is Standing.NOT_GRADED:
        complain(result.reason or "")  # the instructor sees this output
    sys.exit(OUR_FAULT if result.status is Standing.NOT_GRADED else OK)


def _grade(root: Path, options: Options) -> SubmissionResult:
    if os.geteuid() != 0:
        raise GraderFault(_NOT_ROOT)
    (root / "results").mkdir(exist_ok=True)
    private = [path for name in _PRIVATE if (path := root / name).exists()]
    for path in private:
        os.chown(path, 0, 0)
        path.chmod(0o700)
    with other_user(options.sandbox, private) as other:
        [exercise] = map(load, list_exercises(root / "source"))
        with OtherUserGrader(exercise, options, other) as grader:
            result = grader.grade(
                read_submission(root / "submission", source_suffixes(exercise.spec), exercise.starters)
            )
    student, origin = from_autograder(root / "submission_metadata.json")
    if deadline := lone_deadline(exercise.course, exercise.id, student, origin):
        return with_lateness(replace(result, origin=origin), deadline, origin.handed_in, options.lang)
    return result


if __name__ == "__main__":
    prepare_streams()
    command()
