"""`grade gradebook`: the whole term."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from graders.cli import _options
from graders.cli._output import choose_language, complain, language, say
from graders.cli._results import current, results_folders
from graders.cli.export import STANDARD_OUTPUT, extra_option, locale_option, save, to_option
from graders.model.text import Lang, tr
from graders.reports.safe import clip, one_line
from graders.reports.words import STUDENT, number

if TYPE_CHECKING:
    from graders.grading.term import Term

_KEY = tr("(dropped)  ? provisional  * less a late penalty. Missing work counts as 0; pending work leaves no total.")
_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("gradebook")
@_options.out
@click.option("--roster", type=_FILE, metavar="FILE", help="The class list: shows who handed in nothing all term.")
@click.option("--canvas", type=_FILE, metavar="FILE", help="A gradebook that Canvas exported, to match students by.")
@click.option("--assignment", metavar="NAME", help="The Canvas assignment that takes the total. Default: Term total.")
@locale_option
@to_option
@extra_option
@_options.course
def command(
    out: Path,
    roster: Path | None,
    canvas: Path | None,
    assignment: str | None,
    locale: Lang | None,
    to: Path | None,
    extra: bool,
    course: Path | None,
) -> None:
    """Write one gradebook over all the exercises, as a CSV and for Canvas.

    The weights, and how many low scores are dropped, come from course.yaml. Nothing is run again.
    """
    from graders.grading.folder import ResultsFolder
    from graders.grading.term import term_of
    from graders.intake.roster import read_roster
    from graders.model.errors import BadInput
    from graders.model.result import ClassResult
    from graders.reports.gradebooks.lms import Export
    from graders.reports.gradebooks.term import term_csv, term_for_canvas
    from graders.spec import find_course

    def results_of(folder: ResultsFolder) -> ClassResult:
        results = current(folder)
        choose_language(results.lang)
        return results

    folders = results_folders(out)
    home = course or folders[0].course() or find_course(None, Path.cwd())
    term = term_of(folders, home, results_of, read_roster(roster) if roster else (), extra)
    to = to or out / "gradebook.csv"
    if to != STANDARD_OUTPUT:
        _print(term)
    save(Export(term_csv(term, locale or language()), len(term.lines)), to, "students", roster or canvas)
    for note in term.notes:
        complain(note)
    if to != STANDARD_OUTPUT:
        try:
            export = term_for_canvas(term, canvas, assignment)
        except BadInput as error:
            if canvas or assignment:
                raise
            complain(error.text)  # Canvas was not asked for
        else:
            save(export, to.with_name(f"{to.stem}-canvas.csv"), "totals", canvas or roster)


def _print(term: "Term") -> None:
    from rich.cells import cell_len

    from graders.reports.gradebooks.term import in_order, shown

    lang = language()
    rows = [[STUDENT.pick(lang), "%", *(f"{e.id} /{number(e.max_score, lang)}" for e in term.exercises)]]
    for line in in_order(term):
        marked = [(shown(c, lang) + "*" * bool(c.penalty) + "?" * c.provisional, c.dropped) for c in line.cells]
        total = "–" if line.total is None else number(line.total, lang)
        rows.append(
            [clip(one_line(line.person.name), 40), total, *(f"({text})" if out else text for text, out in marked)]
        )
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        aligned = (cell.rjust(width) for cell, width in zip(cells, widths[1:], strict=True))
        say("  ".join([name + " " * (widths[0] - cell_len(name)), *aligned]))
    say(_KEY)
    say()
