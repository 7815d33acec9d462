"""`grade github`: saved results, told to GitHub Actions."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import RenderFailures, write
from graders.cli._status import OK, OUR_FAULT
from graders.cli._work import CLASSES
from graders.grading.store import load_results, unwritable
from graders.model.result import ClassResult, SubmissionResult
from graders.model.text import tr
from graders.readers.encoding import decode_file
from graders.reports import words
from graders.reports.fallback import render_or_marks
from graders.reports.github import SUMMARY_BYTES, annotations, inert, step_summary
from graders.reports.terminal import explain
from graders.spec import find_course

_COMPARED_BYTES = 1 << 20
_NAMED_BY = tr("Check the variable {name}.")


@click.command("github")
@click.argument("saved", metavar="RESULTS...", type=click.Path(path_type=Path), nargs=-1, required=True)
@click.option(
    "--source",
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="What was graded, so that annotations point at its files. Default: student_submissions/EXERCISE.",
)
@_options.course
def command(saved: tuple[Path, ...], source: Path | None, course: Path | None) -> int:
    """Turn saved results into GitHub Actions annotations, a step summary and outputs.

    RESULTS is a results.json or its folder. The summary is added to the file that GITHUB_STEP_SUMMARY names. With one
    submission, its feedback is printed too, and its score goes to GITHUB_OUTPUT. Hidden sessions are never shown.
    """
    course = course and find_course(course, Path.cwd())
    classes = [load_results(path) for path in saved]
    everyone = [result for results in classes for result in results.submissions]
    failures = RenderFailures()
    for results in classes:
        if len(everyone) == 1 and results.submissions:
            render = partial(explain, title=results.title, lang=results.lang, colour=False)
            write(inert(render_or_marks(render, everyone[0], results.lang, failures)))
        folders = dict(_folders(results, source or Path(course or ".", CLASSES, results.exercise)))
        # With several exercises, a student's name alone would not say which.
        named = f"{results.exercise}: " * (len(classes) > 1)
        write("".join(f"{line}\n" for line in annotations(results, folders, named, failures)))
        _append("GITHUB_STEP_SUMMARY", step_summary(results, SUMMARY_BYTES // len(classes), failures))
    if len(everyone) == 1 and (only := everyone[0]).score is not None:
        outputs = {"score": only.score, "max-score": only.max_score, "extra": only.extra, "withheld": only.withheld}
        _append("GITHUB_OUTPUT", "".join(f"{key}={words.number(n, 'en')}\n" for key, n in outputs.items()))
    return OUR_FAULT if failures else OK


def _folders(results: ClassResult, source: Path) -> Iterator[tuple[str, str]]:
    """Where each student's files stand in the repository, for those whose feedback names a file."""
    root = Path(os.environ.get("GITHUB_WORKSPACE", ".")).resolve()
    for result in results.submissions:
        top = source / (result.origin.entry or "")
        if any(criterion.file for criterion in result.criteria):
            folder = _home(result, (top.parent if top.is_file() else top).resolve())
            if folder and folder.is_relative_to(root):
                yield result.student, folder.relative_to(root).as_posix()


def _home(result: SubmissionResult, top: Path) -> Path | None:
    """Intake drops wrapping folders, and a starter may bear the same name, so the file is known by its text."""
    for parent, folders, _ in os.walk(top):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for source in result.sources[:1]:
            file = Path(parent, source.name)
            small = os.path.isfile(file) and file.stat().st_size < _COMPARED_BYTES  # noqa: PTH113 (never raises)
            if small and decode_file(file.read_bytes()) == source.text:
                return Path(parent)
    return None


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        try:
            with Path(path).open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise unwritable(Path(path), error, _NAMED_BY.format(name=variable)) from error
