"""`grade override`: set a mark by hand."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import RenderFailures, choose_language, say
from graders.cli._results import graded_in, locked, one_folder, student_in, tell_changes, write_reports
from graders.cli._status import OK, OUR_FAULT
from graders.grading import names, overrides
from graders.grading.decisions import Ledger, settle
from graders.grading.journal import Change
from graders.grading.sheet import Entry
from graders.model.errors import BadInput
from graders.model.text import Text, tr

_REPLACES = tr("This replaces the decision of {author}, which stays in the history: {points} ({comment}).")
_NOTHING = tr("{path} holds no such override.")
_SAVED = tr("Saved in {path}. The reports are up to date.")


@click.command("override")
@click.argument("student")
@click.argument("points", required=False)
@click.option("--criterion", "-c", default="", metavar="ID", help="Set this criterion, not the whole score.")
@click.option("--comment", "-m", default="", metavar="TEXT", help="Why. Students do not see it.")
@click.option("--to-student", default="", metavar="TEXT", help="A comment that the student sees.")
@click.option("--remove", is_flag=True, help="Go back to the grader's mark.")
@_options.marker
@_options.out
def command(
    student: str,
    points: str | None,
    criterion: str,
    comment: str,
    to_student: str,
    remove: bool,
    marker: str,
    out: Path,
) -> int:
    """Set a student's score, or one criterion's points, by hand.

    The override goes into overrides.csv in the results folder, and survives every regrade. Nothing is run again.
    """
    if remove == (points is not None):
        raise click.UsageError("Give either POINTS or --remove.")
    if not (remove or comment.strip() or to_student.strip()):
        raise click.UsageError('Say why, with --comment "...".')
    folder, failures = one_folder(out), RenderFailures()
    with locked(folder):
        graded = graded_in(folder)
        choose_language(graded.lang)
        ledger, result = Ledger(folder, graded), student_in(graded, student)
        journal = ledger.read()
        try:
            if remove:
                cells = {"student": result.student if result else student, "criterion": criterion, "points": "0"}
                change = Change(overrides.parse(Entry(0, cells), graded.columns, {}).subject, None)
            elif result is None:
                raise BadInput(names.no_student(student, ledger.students))
            else:
                change = overrides.override(result, graded.columns, criterion, points or "", comment, to_student)
        except BadInput as error:
            raise BadInput(Text.same(f"{folder.path}:") + error.text) from error
        if remove and not journal.standing(change.subject):
            raise BadInput(_NOTHING.format(path=folder.overrides))
        others = [old for old in journal.heads(change.subject) if old.value and old.author not in ("", marker)]
        ledger.record([change], marker)
        settled = settle(folder, graded)
        write_reports(folder, settled.results, failures)
    for old in others:
        say(_REPLACES.format(author=old.author, points=old["points"], comment=old["comment"]))
    tell_changes(settled)
    say(_SAVED.format(path=folder.overrides))
    return OUR_FAULT if failures else OK
