"""`grade export`: saved results, as files for a gradebook."""

import math
from pathlib import Path
from typing import TYPE_CHECKING

import click

from graders.cli import _options
from graders.cli._output import RenderFailures, complain, say, write
from graders.cli._results import current, one_folder
from graders.cli._status import OK, OUR_FAULT
from graders.grading.store import ELSEWHERE, unwritable, write_atomically
from graders.model.errors import BadInput
from graders.model.text import LANGS, Lang, tr

if TYPE_CHECKING:
    from graders.reports.gradebooks.lms import Export

_FILE = click.Path(dir_okay=False, allow_dash=True, path_type=Path)
STANDARD_OUTPUT = Path("-")
_CLOSE_IT = tr("Is it open in a spreadsheet?")

to_option = click.option(
    "--to", type=_FILE, metavar="FILE", help="Where to write; - prints it. Default: in the results folder."
)
extra_option = click.option("--extra/--no-extra", default=True, help="Add extra credit to the score. Default: add it.")
locale_option = click.option(
    "--locale",
    type=click.Choice(LANGS, case_sensitive=False),
    help="The spreadsheet's: fr has semicolons and decimal commas. Default: the language of the feedback.",
)


@click.group()
def command() -> None:
    """Write saved results as files for Moodle, Canvas or a spreadsheet."""


@command.command()
@click.argument("worksheet", type=_FILE, required=False)
@_options.out
@to_option
@extra_option
def moodle(worksheet: Path | None, out: Path, to: Path | None, extra: bool) -> int:
    """Fill in Moodle's grading WORKSHEET, and zip the feedback pages beside it.

    With no WORKSHEET, only the zip is written.
    """
    from graders.reports.gradebooks.moodle import feedback_zip, fill_worksheet, read_worksheet

    folder = one_folder(out)
    result = current(folder)
    sheet = read_worksheet(worksheet) if worksheet else None
    failures = RenderFailures()
    feedback = feedback_zip(result, sheet, failures)
    if sheet:
        save(fill_worksheet(result, sheet, extra), to or folder.path / "moodle-worksheet.csv", "grades", worksheet)
        if to == STANDARD_OUTPUT:
            return OK
        to = to and to.with_name("moodle-feedback.zip")
    elif not feedback.count:
        raise BadInput("These submissions are not from a Moodle download. Give the grading worksheet to match them by.")
    save(feedback, to or folder.path / "moodle-feedback.zip", "feedback pages")
    return OUR_FAULT if failures else OK


@command.command()
@click.argument("gradebook", type=_FILE, required=False)
@click.option("--assignment", metavar="NAME", help="Its title or id in Canvas. Default: the exercise's title.")
@click.option(
    "--points",
    type=click.FloatRange(0, 1_000_000, min_open=True),
    metavar="N",
    help="What it is out of. Default: as in GRADEBOOK, else as in the exercise.",
)
@_options.out
@to_option
@extra_option
def canvas(
    gradebook: Path | None, assignment: str | None, points: float | None, out: Path, to: Path | None, extra: bool
) -> None:
    """Write a CSV for Canvas's import, from scratch or from a GRADEBOOK that Canvas exported."""
    from graders.reports.gradebooks.canvas import fill_gradebook, new_gradebook

    if points is not None and math.isnan(points):  # which no range refuses
        raise click.BadParameter("nan is not a number of points.", param_hint="--points")
    folder = one_folder(out)
    result = current(folder)
    if gradebook:
        export = fill_gradebook(result, gradebook, assignment, points, extra)
    else:
        export = new_gradebook(result, assignment, points, extra)
    save(export, to or folder.path / "canvas-gradebook.csv", "grades", gradebook)


@command.command()
@locale_option
@_options.out
@to_option
def csv(locale: Lang | None, out: Path, to: Path | None) -> None:
    """Write a row a student and a column a criterion."""
    from graders.reports.gradebooks.lms import Export
    from graders.reports.gradebooks.spreadsheet import grades_csv

    folder = one_folder(out)
    result = current(folder)
    save(Export(grades_csv(result, locale), len(result.submissions)), to or folder.path / "grades.csv", "students")


def save(export: "Export", path: Path, what: str, source: Path | None = None) -> None:
    if path == STANDARD_OUTPUT:
        write(export.data)
    elif source and path.exists() and path.samefile(source):
        raise BadInput(f"{path} would be overwritten while it is the input. Choose another file with --to.")
    else:
        try:
            write_atomically(path, export.data)
        except OSError as error:
            raise unwritable(path, error, _CLOSE_IT if path.exists() else ELSEWHERE.format(option="--to")) from error
        say(f"Wrote {path} ({what}: {export.count})")
    for note in export.notes:
        complain(note)
