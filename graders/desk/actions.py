"""What each of the desk's forms decides. They make the same changes as the commands do."""

import re
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime

from werkzeug.datastructures import MultiDict

from graders.desk.view import View
from graders.grading import journal, overrides, reviews, rubrics, shares
from graders.grading.journal import Change, Decision
from graders.grading.lateness import ON_TIME
from graders.grading.reviews import Question
from graders.model.errors import BadInput
from graders.model.result import Column, Standing, SubmissionResult
from graders.model.text import tr
from graders.model.verdict import Status

LONGEST_TEXT = 5_000

_NOBODY = tr("Tick at least one.")
_GONE = tr("The class has changed since this page was shown, so nothing was saved. Look again.")
_TOO_LONG = tr("A comment can have {most} characters at most.")
_NO_TEXT = tr("Write the comment first.")
_NO_LINE = tr("This file has lines 1 to {count}.")
_NO_TIME = tr("Give a date and a time.")


@dataclass(frozen=True)
class Form:
    view: View
    fields: MultiDict[str, str]

    def __getitem__(self, name: str) -> str:
        if len(text := self.fields.get(name, "").strip()) > LONGEST_TEXT:
            raise BadInput(_TOO_LONG.format(most=LONGEST_TEXT))
        return text

    def several(self, name: str) -> list[str]:
        if not (values := self.fields.getlist(name)):
            raise BadInput(_NOBODY)
        return list(dict.fromkeys(values))

    @property
    def students(self) -> list[SubmissionResult]:
        """The ticked students, as the grader marked them. Each must still be the submission that the page showed."""
        found = []
        for key, _, digest in (value.partition(":") for value in self.several("student")):
            result = self.view.by_address.get(key)
            if result is None or not result.digest.startswith(digest):
                raise BadInput(_GONE)
            found.append(self.view.ledger.students[result.student])
        return found

    @property
    def column(self) -> Column:
        """The form's criterion, before any marker changed its rubric."""
        for column in self.view.ledger.graded.columns:
            if column.id == self["criterion"]:
                return column
        raise BadInput(_GONE)

    @property
    def decisions(self) -> list[Decision]:
        actions = self.view.journal.actions
        try:
            return [
                actions[id].decisions[int(n)] for id, _, n in (one.partition(".") for one in self.several("decision"))
            ]
        except (LookupError, ValueError):
            raise BadInput(_GONE) from None


def _answer(form: Form) -> Iterator[Change]:
    """Answer for all who have these wordings. An answer for only some of them is an override of the criterion."""
    passes, words = form["verdict"] == "pass", (form["comment"], form["to_student"])
    asked = {question.code: question for question in reviews.open_questions(form.view.ledger.graded)}
    for code in form.several("question"):
        if (question := asked.get(code)) is None:
            raise BadInput(_GONE)
        if form["members"] and len(form.students) < int(form["members"]):
            points, columns = str(question.criterion.max_points * passes), form.view.results.columns
            yield from (overrides.override(r, columns, question.criterion.id, points, *words) for r in form.students)
        else:
            yield reviews.answer(question, passes, *words)


def _untested(form: Form) -> Iterator[Change]:
    if not form["verdict"]:
        yield from _override(form)
        return
    for result in form.students:
        criterion = next((c for c in result.criteria if c.id == form["criterion"] and c.status is Status.REVIEW), None)
        if criterion is None or not criterion.untested:
            raise BadInput(_GONE)
        question = Question(reviews.code_of(result, criterion), criterion, [result])
        yield reviews.answer(question, form["verdict"] == "pass", form["comment"], form["to_student"])


def _override(form: Form) -> Iterator[Change]:
    said = form["criterion"], form["points"], form["comment"], form["to_student"]
    return (overrides.override(result, form.view.results.columns, *said) for result in form.students)


def _no_score(form: Form) -> Iterator[Change]:
    if not form["leave"]:
        return _override(form)
    return (Change((journal.NO_SCORE, r.student), {"left": "yes"}, r.digest) for r in form.students)


def _mark(form: Form) -> Iterator[Change]:
    for result in form.students:
        if result.status is not Standing.GRADED or not form.column.manual:
            raise BadInput(_GONE)
        if form["unmark"]:
            yield Change((journal.RUBRIC, result.student, form.column.id), None)
        else:
            yield rubrics.marking(result, form.column, form.fields.getlist("item"), form["to_student"])


def _deduct(form: Form) -> Iterator[Change]:
    yield rubrics.deduction(form.column, form["item"], form["points"])


def _comment(form: Form) -> Iterator[Change]:
    result = form.students[0]
    source = dict(enumerate(result.sources)).get(int(form["file"]))
    if source is None:
        raise BadInput(_GONE)
    lines = source.text.rstrip("\n").split("\n")
    if not form["line"].isdecimal() or not 1 <= int(form["line"]) <= len(lines):
        raise BadInput(_NO_LINE.format(count=len(lines)))
    if not form["text"]:
        raise BadInput(_NO_TEXT)
    value = {
        "file": source.name,
        "line": form["line"],
        "code": lines[int(form["line"]) - 1][:300],
        "text": form["text"],
    }
    yield Change((journal.COMMENT, result.student, secrets.token_hex(6)), value, result.digest)


def _time(form: Form) -> Iterator[Change]:
    try:
        time = ON_TIME if form["on_time"] else datetime.fromisoformat(form["time"]).isoformat(timespec="minutes")
    except ValueError:
        raise BadInput(_NO_TIME) from None
    return (Change((journal.HANDED_IN, r.student), {"time": time}, r.digest) for r in form.students)


def _keep(form: Form) -> Iterator[Change]:
    """Say a decision again, which ends a disagreement and confirms a stale one. Or else take it back."""
    for decision in form.decisions:
        result = form.view.ledger.students.get(decision.subject[1])
        yield Change(decision.subject, None if form["remove"] else decision.value, result.digest if result else "")


def _deal(form: Form) -> Iterator[Change]:
    yield from shares.deal(form.view.by_name, re.split("[,;]", form["markers"]), form.view.journal)
    shares.prepare_for_git(form.view.opened.folder)


ACTIONS: dict[str, Callable[[Form], Iterator[Change]]] = {
    "answer": _answer,
    "untested": _untested,
    "override": _override,
    "no-score": _no_score,
    "mark": _mark,
    "deduct": _deduct,
    "comment": _comment,
    "time": _time,
    "keep": _keep,
    "deal": _deal,
}
