"""`grade review`: settle what the grader was unsure of."""

import contextlib
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import RenderFailures, choose_language, colour, language, read_line, say, write
from graders.cli._results import graded_in, locked, results_folders, tell_changes, write_reports
from graders.cli._status import OK, OUR_FAULT
from graders.grading.decisions import settle
from graders.grading.folder import ResultsFolder
from graders.grading.reviews import Question, open_questions, save_answer
from graders.model.result import ClassResult, SubmissionResult
from graders.model.text import Text
from graders.reports.fallback import render_or_marks
from graders.reports.safe import one_line
from graders.reports.terminal import paint, plain_feedback
from graders.reports.words import first_few, number

_HEADING = Text("── Question {n} of {count}: {title} ({id})", "── Question {n} sur {count} : {title} ({id})")
_SETTLES = Text("Your answer settles: {who}", "Votre réponse vaut pour : {who}")
_WITHHELD = Text(
    "Points withheld, which yes awards: {points}. `grade show --source` prints the program.",
    "Points en attente, que oui accorde : {points}. `grade show --source` affiche le programme.",
)
_ASK = Text(
    "Is the program right? y(es), n(o), s(kip) or q(uit), then a comment if you like: ",
    "Le programme est-il juste ? o(ui), n(on), p(asser) ou q(uitter), puis un commentaire au besoin : ",
)
# A reply is the start of one of these words.
_REPLIES = {
    "pass": Text("yes", "oui"),
    "fail": Text("no", "non"),
    "skip": Text("skip", "passer"),
    "quit": Text("quit", "quitter"),
}
_LEFT = Text(
    "{exercise}: the reports are up to date. Questions left: {count}.",
    "{exercise} : les rapports sont à jour. Questions restantes : {count}.",
)
_NAMES_SHOWN = 8


@click.command("review")
@_options.out
def command(out: Path) -> int:
    """Answer the questions that the grader was unsure of.

    One answer settles everyone whose program has the same wording, now and in later runs. A criterion that could not
    be tested is settled one student at a time. Answers go into reviews.csv in the results folder. Nothing is run again:
    this also brings the reports up to date after you edit overrides.csv.
    """
    asking, failures = True, RenderFailures()
    for folder in results_folders(out):
        results = _refresh(folder, failures)
        questions = open_questions(results)
        if asking and questions:
            asking = False
            with contextlib.suppress(KeyboardInterrupt):
                asking = all(
                    _ask(folder, question, n, len(questions), failures) for n, question in enumerate(questions, 1)
                )
            say()
            results = _refresh(folder, failures)
        say(_LEFT.format(exercise=results.exercise, count=len(open_questions(results))))
    return OUR_FAULT if failures else OK


def _refresh(folder: ResultsFolder, failures: RenderFailures) -> ClassResult:
    with locked(folder):
        graded = graded_in(folder)
        choose_language(graded.lang)
        settled = settle(folder, graded)
        write_reports(folder, settled.results, failures)
    tell_changes(settled)
    return settled.results


def _ask(folder: ResultsFolder, question: Question, nth: int, count: int, failures: RenderFailures) -> bool:
    """Whether to go on. Each answer is saved at once."""
    criterion, lang = question.criterion, language()
    heading = _HEADING.format(n=nth, count=count, title=one_line(criterion.title), id=criterion.id)
    write(f"\n{paint(heading.pick(lang), 'review', colour())}\n\n")

    def details(result: SubmissionResult) -> str:
        return plain_feedback(result, next(c for c in result.criteria if c.id == criterion.id), lang, instructor=True)

    say(render_or_marks(details, question.submissions[0], lang, failures))
    students = [result.student for result in question.submissions]
    say()
    if criterion.untested:
        say(_WITHHELD.format(points=number(criterion.max_points, lang)))
    say(_SETTLES.format(who=first_few(students, _NAMES_SHOWN)))

    reply, comment = None, ""
    while reply is None:
        write(_ASK.pick(lang))
        typed, _, comment = (read_line() or "quit").strip().partition(" ")
        start = typed.lower().rstrip(",:;.") or "?"
        reply = next((r for r, w in _REPLIES.items() if w.en.startswith(start) or w.pick(lang).startswith(start)), None)
    if reply in ("pass", "fail"):
        with locked(folder):
            save_answer(folder, question, reply == "pass", comment.strip(), lang)
    return reply != "quit"
