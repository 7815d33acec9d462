"""`grade show`: one student's saved result, to answer a request for a regrade."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import choose_language, colour, say, width, write
from graders.cli._results import current, results_folders, student_in
from graders.grading import names
from graders.model.errors import BadInput
from graders.model.result import SubmissionResult
from graders.model.text import Text
from graders.reports.safe import visible
from graders.reports.terminal import explain


@click.command("show")
@click.argument("student")
@click.option("--source", is_flag=True, help="Print the source as it was graded, too.")
@_options.out
def command(student: str, source: bool, out: Path) -> None:
    """Show why a student got their mark, hidden criteria included. Nothing is run again.

    STUDENT is a name, an e-mail address or the LMS's id.
    """
    classes = [current(folder) for folder in results_folders(out)]
    found = [(results, result) for results in classes if (result := student_in(results, student))]
    if not found:
        everyone = dict.fromkeys(result.student for results in classes for result in results.submissions)
        raise BadInput(Text.same(f"{out}:") + names.no_student(student, everyone))
    for number, (results, result) in enumerate(found):
        text = explain(result, results.title, choose_language(results.lang), colour(), instructor=True, width=width())
        write("\n" * bool(number) + text)
        if source:
            _print_sources(result)


def _print_sources(result: SubmissionResult) -> None:
    for file in result.sources:
        say(f"\n── {file.name}")
        for number, line in enumerate(file.text.rstrip("\n").split("\n"), 1):
            say(f"{number:>4}  {visible(line)}")
