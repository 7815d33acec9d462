"""`grade review`: settle what the grader was unsure of."""

import contextlib
from pathlib import Path

import click

from graders.cli import _options
from graders.cli._output import choose_language, colour, first_few, language, read_line, say, write
from graders.cli._results import graded_in, locked, results_folders, tell_changes, write_reports
from graders.grading.decisions import settle
from graders.grading.folder import ResultsFolder
from graders.grading.reviews import Question, open_questions, save_answer
from graders.model.result import ClassResult
from graders.model.text import Text
from graders.reports.safe import one_line
from graders.reports.terminal import paint, plain_feedback
from graders.reports.words import REVIEW_EXPLAINED

_HEADING = Text("── Question {n} of {count}: {title} ({id})", "── Question {n} sur {count} : {title} ({id})")
_SETTLES = Text("Your answer settles: {who}", "Votre réponse vaut pour : {who}")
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
def command(out: Path) -> None:
    """Answer the questions that the grader was unsure of.

    One answer settles everyone whose program has the same wording, now and in later runs. Answers go into reviews.csv
    in the results folder. Nothing is run again: this also brings the reports up to date after you edit overrides.csv.
    """
    asking = True
    for folder in results_folders(out):
        results = _refresh(folder)
        questions = open_questions(results)
        if asking and questions:
            asking = False
            with contextlib.suppress(KeyboardInterrupt):
                asking = all(_ask(folder, question, n, len(questions)) for n, question in enumerate(questions, 1))
            say()
            results = _refresh(folder)
        say(_LEFT.format(exercise=results.exercise, count=len(open_questions(results))))


def _refresh(folder: ResultsFolder) -> ClassResult:
    with locked(folder):
        graded = graded_in(folder)
        choose_language(graded.lang)
        settled = settle(folder, graded)
        write_reports(folder, settled.results)
    tell_changes(settled)
    return settled.results


def _ask(folder: ResultsFolder, question: Question, number: int, count: int) -> bool:
    """Whether to go on. Each answer is saved at once."""
    criterion, lang = question.criterion, language()
    heading = _HEADING.format(n=number, count=count, title=one_line(criterion.title), id=criterion.id)
    write(f"\n{paint(heading.pick(lang), 'review', colour())}\n\n")
    details = plain_feedback(question.submissions[0], criterion, lang, instructor=True)
    say(details.removesuffix(REVIEW_EXPLAINED.pick(lang)).rstrip())  # that sentence speaks to the student
    students = [result.student for result in question.submissions]
    say()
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
