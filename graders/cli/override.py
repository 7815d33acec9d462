"""`grade override`: set a mark by hand."""

from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import RenderFailures, choose_language, say
from graders.cli._results import graded_in, locked, one_folder, student_in, tell_changes, write_reports
from graders.cli._status import OK, OUR_FAULT
from graders.grading import names, overrides, reviews
from graders.grading.decisions import settle
from graders.grading.sheet import Entry
from graders.model.errors import BadInput
from graders.model.result import Standing
from graders.model.text import Text

_NO_CRITERIA = Text(
    "{student}'s submission was not marked, so only its whole score can be set: leave out --criterion.",
    "Le rendu de {student} n'a pas été noté, seule sa note totale peut être fixée : n'indiquez pas --criterion.",
)
_NOTHING = Text("{path} holds no such override.", "{path} ne contient pas cette modification.")
_SAVED = Text("Saved in {path}. The reports are up to date.", "Enregistré dans {path}. Les rapports sont à jour.")


@click.command("override")
@click.argument("student")
@click.argument("points", required=False)
@click.option("--criterion", "-c", default="", metavar="ID", help="Set this criterion, not the whole score.")
@click.option("--comment", "-m", default="", metavar="TEXT", help="Why. Students do not see it.")
@click.option("--remove", is_flag=True, help="Go back to the grader's mark.")
@_options.out
def command(student: str, points: str | None, criterion: str, comment: str, remove: bool, out: Path) -> int:
    """Set a student's score, or one criterion's points, by hand.

    The override goes into overrides.csv in the results folder, and survives every regrade. Nothing is run again.
    """
    if remove == (points is not None):
        raise click.UsageError("Give either POINTS or --remove.")
    if not (remove or comment.strip()):
        raise click.UsageError('Say why, with --comment "...".')
    folder, failures = one_folder(out), RenderFailures()
    with locked(folder):
        graded = graded_in(folder)
        lang, students = choose_language(graded.lang), {result.student: result for result in graded.submissions}
        result = student_in(graded, student)
        written = overrides.read_overrides(folder, graded.columns, students)
        reviews.read_answers(folder)  # a bad file must stop us before anything is changed

        cells = {"criterion": criterion, "points": points or "0", "comment": " ".join(comment.split())}
        try:
            if result is None and not remove:
                raise BadInput(names.no_student(student, students))
            entry = Entry(0, {"student": result.student if result else student, **cells})
            new = overrides.parse(entry, graded.columns, students)
        except BadInput as error:
            raise BadInput(Text.same(f"{folder.path}:") + error.text) from error
        if result and new.criterion and result.status is not Standing.GRADED and not remove:
            raise BadInput(_NO_CRITERIA.format(student=result.student))
        rows = [old.entry.cells for old in written if (old.student, old.criterion) != (new.student, new.criterion)]
        if remove and len(rows) == len(written):
            raise BadInput(_NOTHING.format(path=folder.overrides))

        overrides.sheet(folder).write(rows if remove else [*rows, entry.cells], lang)
        settled = settle(folder, graded, confirmed=new)
        write_reports(folder, settled.results, failures)
    tell_changes(settled)
    say(_SAVED.format(path=folder.overrides))
    return OUR_FAULT if failures else OK
