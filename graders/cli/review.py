"""`grade review`: settle what the grader was unsure of."""

import contextlib
import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

import click

from graders.cli import _options
from graders.cli._output import RenderFailures, choose_language, colour, language, read_line, say, write
from graders.cli._results import graded_in, locked, results_folders, tell_changes, write_reports
from graders.cli._status import OK, OUR_FAULT
from graders.grading.decisions import Ledger, settle
from graders.grading.folder import ResultsFolder
from graders.grading.reviews import Question, answer, by_screen, open_questions
from graders.model.result import ClassResult, SubmissionResult
from graders.model.text import tr
from graders.reports.fallback import render_or_marks
from graders.reports.safe import clip, one_line
from graders.reports.terminal import paint, plain_feedback
from graders.reports.words import first_few, number

_HEADING = tr("── Question {n} of {count}: {title} ({id})")
_SETTLES = tr("Your answer settles: {who}")
_WITHHELD = tr("Points withheld, which yes awards: {points}. `grade show --source` prints the program.")
_ASK = tr("Is the program right? y(es), n(o), s(kip) or q(uit), then a comment if you like: ")
_WORDINGS = tr("Each wording, and how many programs have it:")
_HOW = tr("Answer for several at once, as in `1 3 y`, `2-5 n` or `all y`. With no number, you answer for {first}.")
_ASK_SEVERAL = tr("Which are right? Numbers, then y(es), n(o), s(kip) or q(uit), then a comment if you like: ")
_MEANWHILE = tr(
    "Meanwhile {author} gave another answer for {wording}: {answer}. Both are kept, and the earlier one counts."
)
_NOT_LISTED = tr("{number} is not in the list.")
_REPLY = re.compile(
    r"(?:(?P<all>all|tous|toutes|\*)\s+|(?P<numbers>(?:\d{1,6}(?:-\d{1,6})?[\s,]+)+))?"
    r"(?P<word>\S+)(?:\s+(?P<comment>.*))?",
    re.IGNORECASE,
)
# A reply is the start of one of these words.
_REPLIES = {
    "pass": tr("yes"),
    "fail": tr("no"),
    "skip": tr("skip"),
    "quit": tr("quit"),
}
_LEFT = tr("{exercise}: the reports are up to date. Questions left: {count}.")
_NAMES_SHOWN = 8
_NAMES_A_WORDING = 2
_WORDING_CHARS = 400


class _Reply(NamedTuple):
    word: str  # a key of _REPLIES
    numbers: list[int]
    comment: str


@click.command("review")
@_options.marker
@_options.out
def command(marker: str, out: Path) -> int:
    """Answer the questions that the grader was unsure of.

    All the wordings of a criterion are on one screen. One answer settles everyone whose program has that wording, now
    and in later runs. A criterion that could not be tested is settled one student at a time. Answers go into
    reviews.csv in the results folder. Nothing is run again: this also brings the reports up to date after you edit
    overrides.csv.

    In a comment, what follows >> is shown to the student.
    """
    asking, failures = True, RenderFailures()
    for folder in results_folders(out):
        results = _refresh(folder, failures)
        ledger = Ledger(folder, graded_in(folder))
        questions = open_questions(ledger.settled().results)
        if asking and questions:
            asking = False
            with contextlib.suppress(KeyboardInterrupt):
                asking = _ask_all(ledger, marker, questions, failures)
            say()
            results = _refresh(folder, failures)
        say(_LEFT.format(exercise=results.exercise, count=len(by_screen(open_questions(results)))))
    return OUR_FAULT if failures else OK


def _refresh(folder: ResultsFolder, failures: RenderFailures) -> ClassResult:
    with locked(folder):
        graded = graded_in(folder)
        choose_language(graded.lang)
        settled = settle(folder, graded)
        write_reports(folder, settled.results, failures)
    tell_changes(settled)
    return settled.results


def _ask_all(ledger: Ledger, marker: str, questions: list[Question], failures: RenderFailures) -> bool:
    """Whether to go on. Each answer is saved at once."""
    screens = by_screen(questions)
    place = {question.code: nth for nth, screen in enumerate(screens) for question in screen}
    waiting, shown = list(questions), None
    known = len(ledger.journal.actions)
    while waiting:
        nth = place[waiting[0].code]
        numbered = {n: question for n, question in enumerate(screens[nth], 1) if question in waiting}
        if nth != shown:
            _show(waiting[0], nth + 1, len(screens), failures)
            shown = nth
        several = len(screens[nth]) > 1
        if several:
            _list_wordings(numbered)
        else:
            say(_SETTLES.format(who=_who(waiting[0], _NAMES_SHOWN)))
        reply = _read_reply(numbered, several)
        if reply.word == "quit":
            return False
        chosen = [numbered[n] for n in reply.numbers] or waiting[:1]
        if reply.word != "skip":
            comment, _, to_student = (part.strip() for part in reply.comment.partition(">>"))
            changes = [answer(question, reply.word == "pass", comment, to_student) for question in chosen]
            for own in ledger.record(changes, marker, known).decisions:
                for other in ledger.journal.heads(own.subject):
                    if other.gist != own.gist:
                        said = f"{other['answer']} {other['comment']}".strip()
                        say(_MEANWHILE.format(author=other.author or "?", answer=said, wording=own["wording"]))
        waiting = [question for question in waiting if question not in chosen]
        if reply.numbers:
            # Whoever picks by number finishes the screen. Plain answers keep the order that scripts rely on.
            waiting.sort(key=lambda question: place[question.code] != shown)
    return True


def _show(question: Question, nth: int, count: int, failures: RenderFailures) -> None:
    criterion, lang = question.criterion, language()
    heading = _HEADING.format(n=nth, count=count, title=one_line(criterion.title), id=criterion.id)
    write(f"\n{paint(heading.pick(lang), 'review', colour())}\n\n")

    def details(result: SubmissionResult) -> str:
        return plain_feedback(result, next(c for c in result.criteria if c.id == criterion.id), lang, instructor=True)

    say(render_or_marks(details, question.submissions[0], lang, failures))
    say()
    if criterion.untested:
        say(_WITHHELD.format(points=number(criterion.max_points, lang)))


def _list_wordings(numbered: dict[int, Question]) -> None:
    say(_WORDINGS)
    for n, question in numbered.items():
        wording = clip(" / ".join(map(one_line, question.criterion.lines)), _WORDING_CHARS)
        say(f"{n:>4}. {len(question.submissions):>3} × {wording}   ({_who(question, _NAMES_A_WORDING)})")
    say(_HOW.format(first=min(numbered)))


def _who(question: Question, most: int) -> str:
    return first_few([one_line(result.student) for result in question.submissions], most)


def _read_reply(offered: Collection[int], several: bool) -> _Reply:
    while True:
        write((_ASK_SEVERAL if several else _ASK).pick(language()))
        if reply := _parse(read_line() or "quit", offered):
            return reply


def _parse(line: str, offered: Collection[int]) -> _Reply | None:
    """Numbers come before the word, since a comment may start with one."""
    found = _REPLY.fullmatch(line.strip())
    if found is None:
        return None
    start, lang = found["word"].lower().rstrip(",:;.") or "?", language()
    word = next((r for r, w in _REPLIES.items() if w.en.startswith(start) or w.pick(lang).startswith(start)), None)
    numbers = set(offered) if found["all"] else set()
    for low, high in re.findall(r"(\d+)(?:-(\d+))?", found["numbers"] or ""):
        named = {n for n in offered if int(low) <= n <= int(high or low)}
        if not named:
            say(_NOT_LISTED.format(number=low))
            return None
        numbers |= named
    return _Reply(word, sorted(numbers), found["comment"] or "") if word else None
