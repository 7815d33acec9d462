"""`grade run`: a whole class."""

import contextlib
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._classes import classes, handins_of, home_of
from graders.cli._output import RenderFailures, choose_language, complain, draw, say
from graders.cli._results import locked, tell_changes, write_reports
from graders.cli._status import BAD_INPUT, OUR_FAULT, MinScore, exit_code
from graders.grading.classroom import ClassRun, grade_class
from graders.grading.folder import ResultsFolder
from graders.grading.grader import Options
from graders.grading.reviews import by_screen, open_questions
from graders.grading.store import write_chosen
from graders.model.result import ClassResult, Standing
from graders.model.text import Lang, tr
from graders.reports.words import first_few
from graders.sandbox import available_cores, choose

_UNCONFINED = tr(
    "Warning: students' code is running unconfined. It can read and change your files and use the network. "
    "`grade doctor` says how to confine it."
)
_INTERRUPTED = tr("Stopped. What was graded is saved: run the same command to carry on.")
_KEPT = tr("Unchanged since an earlier run: {kept} of {total}.")
_WRITTEN = tr("Written to {path}: report.html, grades.csv, results.json, feedback/")
_TO_REVIEW = tr("Questions for you: {count}. Answer them with `grade review --out {path}`.")
_TO_MARK = tr("Submissions to mark by hand: {count}. Mark them in `grade serve --out {path}`.")
_UNTIMED = tr(
    "Submissions with no hand-in time, and so with no late penalty: {count}. Give Moodle's worksheet as --roster, or "
    "the times in `grade serve --out {path}`."
)
_NOT_GRADED = tr("Not graded ({who}): {reason}")
_BAD_SPECS = tr("Not graded, because of the problems in the spec that are told above: {names}.")
_NAMES_SHOWN = 3


@click.command("run")
@click.argument("name", metavar="[EXERCISE]", required=False)
@click.argument("source", type=click.Path(path_type=Path), required=False)
@_options.out
@click.option("--jobs", "-j", type=click.IntRange(min=1), metavar="N", help="Workers. Default: one a core.")
@click.option("--roster", type=click.Path(path_type=Path), metavar="FILE", help="The class list: shows who is missing.")
@click.option("--explore", is_flag=True, help="Then try further cases on programs with full marks. No mark changes.")
@_options.junit
@_options.min_score
@_options.lang
@_options.course
@_options.sandbox
@_options.pipes
@_options.plain
def command(
    name: str | None,
    source: Path | None,
    out: Path,
    jobs: int | None,
    roster: Path | None,
    explore: bool,
    junit: Path | None,
    min_score: MinScore | None,
    lang: Lang | None,
    course: Path | None,
    sandbox: str | None,
    pipes: bool,
    plain: bool,
) -> int:
    """Grade a class, and write its marks, report and feedback pages.

    SOURCE is a folder or an archive, by default student_submissions/EXERCISE. With no EXERCISE, each one is graded
    into a folder of its own, and a bad spec stops only its own exercise. A second run regrades only what has changed.

    Exits 0 whatever the marks, 2 on a wrong call or a bad spec, 3 when something could not be graded.
    """
    ready, refused = classes(name, source, course)
    work = []
    for exercise, place in ready:
        folder = ResultsFolder(out if name else out / exercise.id)
        work.append((exercise, place, handins_of(exercise, place, folder.path, roster), folder))
    confinement = choose(sandbox).name
    if confinement == "none":
        complain(_UNCONFINED)

    graded: list[ClassResult] = []
    failures, explored = RenderFailures(), True
    for exercise, place, handins, folder in work:
        options = Options(choose_language(lang, exercise.spec.lang), confinement, pipes, plain=plain, hide=(place, out))
        try:
            with locked(folder), _progress(exercise.id, len(handins)) as advance:
                workers = jobs or available_cores()
                run = grade_class(
                    exercise, handins, folder.path, options, workers, advance, complain, home_of(exercise, course)
                )
                write_reports(folder, run.results, failures)
        except KeyboardInterrupt:
            complain(_INTERRUPTED)
            raise
        if graded:
            say()
        _tell(run, folder)
        graded.append(run.results)
        if explore:
            from graders.cli._explore import explore_class

            explored &= explore_class(exercise, handins, run.results, options, workers)
    if junit and graded:
        from graders.reports.junit import junit_xml

        write_chosen(junit, junit_xml(*graded, on_failure=failures), "--junit")
    if refused:
        complain(_BAD_SPECS.format(names=", ".join(refused)))
        return BAD_INPUT
    if failures or not explored:
        return OUR_FAULT
    return exit_code([result for results in graded for result in results.submissions], min_score)


@contextlib.contextmanager
def _progress(title: str, total: int) -> Iterator[Callable[[object], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=5) as progress:
        task = progress.add_task(title, total=total)
        yield lambda _: progress.advance(task)


def _tell(run: ClassRun, folder: ResultsFolder) -> None:
    from graders.reports.table import class_table

    draw(class_table(run.results))
    say()
    if run.kept:
        say(_KEPT.format(kept=run.kept, total=len(run.results.submissions)))
    tell_changes(run)
    say(_WRITTEN.format(path=folder.path))
    if questions := by_screen(open_questions(run.results)):
        say(_TO_REVIEW.format(count=len(questions), path=folder.path))

    if unmarked := sum(result.unmarked for result in run.results.submissions):
        say(_TO_MARK.format(count=unmarked, path=folder.path))
    if untimed := sum(bool(result.lateness and result.lateness.unknown) for result in run.results.submissions):
        complain(_UNTIMED.format(count=untimed, path=folder.path))

    # The table cuts a reason short, and this one holds the remedy.
    by_reason: dict[str | None, list[str]] = {}
    for result in run.results.submissions:
        if result.status is Standing.NOT_GRADED:
            by_reason.setdefault(result.reason, []).append(result.student)
    for reason, students in by_reason.items():
        complain(_NOT_GRADED.format(who=first_few(students, _NAMES_SHOWN), reason=reason))
