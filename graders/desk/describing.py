"""Decisions in words."""

from datetime import datetime

from graders.desk.anonymity import scrubber
from graders.desk.view import View
from graders.grading import journal, reviews
from graders.grading.journal import Action, Decision
from graders.grading.lateness import ON_TIME
from graders.model.text import tr
from graders.model.verdict import Status
from graders.reports import words

_KINDS = {
    journal.COMMENT: tr("comment on a line"),
    journal.HANDED_IN: tr("hand-in time"),
    journal.NO_SCORE: tr("no score", "describing"),
    journal.SHARE: tr("marker"),
}
_ACCEPTED, _REFUSED = tr("accepted"), tr("refused")
_TAKEN_BACK = tr("taken back")
_ON_TIME = tr("on time")
_CONFIRMED = tr("confirmed")
_POINTS = tr("points: {points}")
_TO_STUDENT = tr("to the student: {said}")
_TYPED = tr("typed into the sheet")
_OTHERS = tr("and {count} more")


def about(view: View, decision: Decision) -> str:
    """What was decided about."""
    kind, first, *rest = decision.subject
    lang = view.results.lang

    def title(criterion: str) -> str:
        return view.columns[criterion].title if criterion in view.columns else criterion

    if kind == journal.ANSWER:
        for result in view.ledger.students.values():
            for c in result.criteria:
                if c.status is Status.REVIEW and reviews.code_of(result, c) == first:
                    wording = " / ".join(view.criterion(result, c.id).lines) if not c.untested else ""
                    return f"{c.title} · {wording or view.name(result.student)}"
        return title(decision["criterion"]) or first
    if kind == journal.DEDUCTION:
        rubric = view.columns[first].rubric if first in view.columns else ()
        return f"{title(first)} · {next((item.text for item in rubric if item.id == rest[0]), rest[0])}"
    what = _KINDS[kind].pick(lang) if kind in _KINDS else title(rest[0]) if rest and rest[0] else words.SCORE.pick(lang)
    return f"{view.name(first)} · {what}"


def verdict(view: View, decision: Decision) -> str:
    """What was decided."""
    kind, lang = decision.subject[0], view.results.lang
    if decision.value is None:
        return _TAKEN_BACK.pick(lang)
    if kind == journal.RUBRIC:
        column, picked = view.columns.get(decision.subject[2]), decision["items"].split()
        items = [words.deduction(item, lang) for item in (column.rubric if column else ()) if item.id in picked]
        said = " · ".join(items or picked) or words.NO_DEDUCTION.pick(lang)
    else:
        said = {
            journal.ANSWER: (_ACCEPTED if decision["answer"] == "pass" else _REFUSED).pick(lang),
            journal.OVERRIDE: _POINTS.format(points=decision["points"]).pick(lang),
            journal.DEDUCTION: f"−{decision['deduct']}",
            journal.COMMENT: decision["text"],
            journal.HANDED_IN: _ON_TIME.pick(lang)
            if decision["time"] == ON_TIME
            else decision["time"][:16].replace("T", " "),
            journal.SHARE: decision["marker"],
        }.get(kind, _CONFIRMED.pick(lang))
    to_student = decision["to_student"] and _TO_STUDENT.format(said=decision["to_student"]).pick(lang)
    said = " — ".join(filter(None, (said, decision["comment"], to_student)))
    result = view.by_name.get(decision.subject[1])
    return scrubber(result)(said) if result and view.desk.anonymous else said


def signature(view: View, made: Decision | Action) -> str:
    when = (
        f"{datetime.fromisoformat(made.time).astimezone():%Y-%m-%d %H:%M}"
        if made.time
        else _TYPED.pick(view.results.lang)
    )
    return ", ".join(filter(None, (made.author, when)))


def summary(view: View, action: Action) -> str:
    first, *others = action.decisions
    more = " " + _OTHERS.format(count=len(others)).pick(view.results.lang) if others else ""
    return f"{about(view, first)}{more} → {verdict(view, first)}"
