"""A results folder as the commands see it: finding it, writing its reports, and telling what changed."""

from contextlib import AbstractContextManager
from pathlib import Path

from graders.cli._output import RenderFailures, complain, language, say
from graders.grading import names
from graders.grading.decisions import Marks, Move, Settled
from graders.grading.folder import ResultsFolder
from graders.grading.store import RESULTS, load_results, write_atomically
from graders.model.errors import BadInput
from graders.model.result import ClassResult, SubmissionResult
from graders.model.text import Text
from graders.reports.words import PROVISIONAL, number

_NO_RESULTS = Text(
    "There are no results in {path}. Make them with `grade run`, or name their folder with --out.",
    "Il n'y a pas de résultats dans {path}. Créez-les avec `grade run`, ou indiquez leur dossier avec --out.",
)
_SEVERAL = Text(
    "{path} holds the results of several exercises. Choose one: {choices}.",
    "{path} contient les résultats de plusieurs exercices. Choisissez : {choices}.",
)
_NOT_A_RUN = Text(
    "{path} is missing, so the marks cannot be changed. Run `grade run` into that folder again.",
    "Il manque {path}, les notes ne peuvent donc pas être modifiées. Relancez `grade run` vers ce dossier.",
)
_WAITING = Text(
    "Another grade command is writing to {path}. Waiting for it to finish.",
    "Une autre commande grade écrit dans {path}. En attente de sa fin.",
)
_MOVED = Text("Marks that moved:", "Notes qui ont changé :")
_NO_SCORE, _GONE = Text("no score", "pas de note"), Text("no longer in the class", "n'est plus dans la classe")


def results_folders(out: Path) -> list[ResultsFolder]:
    """The folder if it holds results, and those in it that do: there is one an exercise after a run of them all."""
    found = [ResultsFolder(file.parent) for pattern in ("", "*/") for file in sorted(out.glob(pattern + RESULTS))]
    if not found:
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
    return load_results(folder.graded)


def locked(folder: ResultsFolder) -> AbstractContextManager[None]:
    return folder.locked(lambda: complain(_WAITING.format(path=folder.path)))


def student_in(results: ClassResult, typed: str) -> SubmissionResult | None:
    """By name, or else by e-mail or the LMS's id."""
    by_name = {result.student: result for result in results.submissions}
    if name := names.match(typed, by_name):
        return by_name[name]
    known = [r for r in results.submissions if typed.lower() in (r.origin.lms_id, (r.origin.email or "").lower())]
    return known[0] if typed and len(known) == 1 else None


def write_reports(folder: ResultsFolder, results: ClassResult, failures: RenderFailures) -> None:
    """Everything that is made from results.json. The caller holds the lock."""
    from graders.reports import html
    from graders.reports.gradebooks.spreadsheet import grades_csv

    write_atomically(folder.path / "grades.csv", grades_csv(results))
    write_atomically(folder.path / "report.html", html.class_report(results, failures))
    pages = html.feedback_names(results)
    folder.keep_pages(pages.values())
    for result in results.submissions:
        write_atomically(folder.feedback / pages[result.student], html.feedback_page(results, result, failures))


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
