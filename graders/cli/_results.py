"""A results folder as the commands see it: finding it, writing its reports, and telling what changed."""

import os
from contextlib import AbstractContextManager, suppress
from pathlib import Path

from graders.cli._output import RenderFailures, complain, language, say
from graders.grading import names
from graders.grading.decisions import Ledger, Marks, Move, Settled
from graders.grading.folder import ResultsFolder, folders_in
from graders.grading.store import load_results
from graders.model.errors import BadInput
from graders.model.result import ClassResult, SubmissionResult
from graders.model.text import tr
from graders.reports.words import PROVISIONAL, number

_NO_RESULTS = tr("There are no results in {path}. Make them with `grade run`, or name their folder with --out.")
_SEVERAL = tr("{path} holds the results of several exercises. Choose one: {choices}.")
_NOT_A_RUN = tr("{path} is missing, so the marks cannot be changed. Run `grade run` into that folder again.")
_RUN_AGAIN = tr("`grade run` into that folder rebuilds it, and keeps every decision.")
_MAYBE_OLD = tr(
    "Overrides or answers in {path} may be newer than its results.json, and cannot be applied, since .grade is "
    "missing, damaged or read-only. `grade run` applies them."
)
_WAITING = tr("Another grade command is writing to {path}. Waiting for it to finish.")
_MOVED = tr("Marks that moved:")
_NO_SCORE, _GONE = tr("no score"), tr("no longer in the class")


def results_folders(out: Path) -> list[ResultsFolder]:
    """The folder if it holds results, and those in it that do: there is one an exercise after a run of them all."""
    if not (found := folders_in(out)):
        raise BadInput(_NO_RESULTS.format(path=out))
    return found


def one_folder(out: Path) -> ResultsFolder:
    first, *others = found = results_folders(out)
    if others and first.path != out:
        raise BadInput(_SEVERAL.format(path=out, choices=", ".join(f"--out {folder.path}" for folder in found)))
    return first


def graded_in(folder: ResultsFolder) -> ClassResult:
    """The grader's own marks, before any override or answer."""
    if not folder.graded.exists():
        raise BadInput(_NOT_A_RUN.format(path=folder.graded))
    try:
        return load_results(folder.graded)
    except BadInput as error:
        raise BadInput(error.text + _RUN_AGAIN) from error


def current(folder: ResultsFolder) -> ClassResult:
    """The results with every decision applied, however lately it was typed or merged."""
    graded = None
    with suppress(BadInput):
        graded = graded_in(folder) if os.access(folder.state, os.W_OK) else None
    if graded:
        settled = Ledger(folder, graded).settled()
        for warning in settled.warnings:
            complain(warning)
        return settled.results
    results = load_results(folder.results)
    written = folder.results.stat().st_mtime
    if any(
        path.exists() and path.stat().st_mtime > written
        for path in (folder.overrides, folder.reviews, folder.decisions)
    ):
        complain(_MAYBE_OLD.format(path=folder.path))
    return results


def locked(folder: ResultsFolder) -> AbstractContextManager[None]:
    return folder.locked(lambda: complain(_WAITING.format(path=folder.path)))


def student_in(results: ClassResult, typed: str) -> SubmissionResult | None:
    """Find a student by name, or else by e-mail or the LMS's id."""
    name = names.student(typed, {result.student: result.origin for result in results.submissions})
    return next((result for result in results.submissions if result.student == name), None)


def write_reports(folder: ResultsFolder, results: ClassResult, failures: RenderFailures) -> None:
    from graders.reports import writing

    writing.write_reports(folder, results, failures)


def tell_changes(settled: Settled) -> None:
    if settled.moved:
        say(_MOVED)
    for move in settled.moved:
        say(f"  {_move(move)}")
    for warning in settled.warnings:
        complain(warning)


def _move(move: Move) -> str:
    if move.after is None:
        return f"{move.student}: {_score(move.before)} -> {_GONE.pick(language())}"
    before, lang = dict(move.before.points), language()
    criteria = ", ".join(
        f"{name} {number(before[name], lang)} -> {number(points, lang)}"
        for name, points in move.after.points
        if before.get(name, points) != points
    )
    return f"{move.student}: {_score(move.before)} -> {_score(move.after)}" + f"  ({criteria})" * bool(criteria)


def _score(marks: Marks) -> str:
    lang = language()
    if marks.score is None:
        return _NO_SCORE.pick(lang)
    extra = f" +{number(marks.extra, lang)}" * bool(marks.extra)
    return number(marks.score, lang) + extra + f" ({PROVISIONAL.pick(lang)})" * marks.provisional
