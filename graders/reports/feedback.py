"""What to tell about one submission, and in what order. Every report that explains a result starts here."""

from collections.abc import Iterable
from dataclasses import replace

from graders.model.frozen import frozen
from graders.model.result import CriterionResult, Standing, SubmissionResult, Symptom
from graders.model.text import Lang, Text, tr
from graders.model.verdict import Status
from graders.reports import words
from graders.reports.safe import one_line, visible

# Criteria that share one cause. The first speaks for all.
Problem = tuple[CriterionResult, ...]

_HANDED_IN = tr("Handed in: {value}")
_ENTRY = tr("From: {value}")
_ID = tr("LMS id: {value}")
_EMAIL = tr("E-mail: {value}")
_LANGUAGE = tr("Language: {value}")
_LATE = tr("Handed in late")
_OVERRIDE = tr("Override of {what}: {comment}")
_THE_SCORE = tr("the score")
_SCORE_SET = tr("Your instructor set this mark: {score}.")
_IN_PLACE = tr("It takes the place of the sum of the criteria.")
_CRITERION_SET = tr("Your instructor set “{title}” to {points}.")
_ACCEPTED = tr("Your instructor reviewed “{title}” and accepted it.")
_REFUSED = tr("Your instructor reviewed “{title}” and did not accept it.")
_DECIDED = tr("Your instructor decided “{title}”.")
_COMMENT = tr("Comment: {said}")
_TO_STUDENT = tr("To the student: {said}")
_DISPUTED = tr("Markers disagree about this submission.")
_OBSTACLE_HIDDEN = tr("The cause is not shown, since it could give away a hidden criterion.")


@frozen
class Feedback:
    criteria: tuple[CriterionResult, ...]  # all of them, less what the reader may not see
    failures: list[Problem]  # of core criteria, in the order in which to mend them
    untested: list[Problem]  # told after the failures, which are often what blocked them
    obstacle_shown: str | None  # the one untested criterion whose dialogue is shown, when no failure shows any
    reviews: list[Problem]
    extras: list[Problem]  # missed, wholly or in part
    hidden_failure: bool  # a core criterion failed, and the reader is not told why
    full_marks: bool
    manual: list[CriterionResult]  # marked by hand, or waiting to be
    advice: tuple[str, ...]
    overruled: bool  # the score was set by hand, so the failures are findings and no longer things to mend


def feedback(result: SubmissionResult, lang: Lang, instructor: bool = False) -> Feedback:
    criteria = checked(result if instructor else for_student(result, lang))
    told = [c for c in criteria if (instructor or not c.hidden) and not lost_to_build(result, c) and not c.manual]
    overruled = result.override is not None
    if overruled and not instructor:  # nothing waits for a decision any more
        told = [c for c in told if c.status is not Status.REVIEW]
    raw = result.lateness.raw_score if result.lateness else result.score
    failures = _by_cause(causes_first(c for c in told if is_lost(c) and not c.extra))
    # The one that has a dialogue speaks for its group.
    untested = [
        tuple(sorted(group, key=lambda c: not c.evidence)) for group in _by_cause(c for c in told if c.untested)
    ]
    return Feedback(
        criteria=criteria,
        failures=failures,
        untested=untested,
        obstacle_shown=None if failures else next((first.id for first, *_ in untested if first.evidence), None),
        reviews=_by_cause(c for c in told if is_doubt(c)),
        extras=[(c,) for c in told if is_lost(c) and c.extra],
        hidden_failure=not (instructor or result.build_error)
        and any(c.hidden and not c.extra and is_lost(c) for c in criteria),
        full_marks=result.score is not None
        and result.score >= result.max_score
        and not (result.build_error or failures),
        manual=[c for c in criteria if c.manual and not (overruled and c.unmarked)],
        advice=() if raw is not None and raw >= result.max_score else result.advice,
        overruled=overruled,
    )


def causes_first(criteria: Iterable[CriterionResult]) -> list[CriterionResult]:
    """What is not written, wrong functions and crashes, then all that may follow from them, in the spec's order."""
    order = [*Symptom, None]
    return sorted(criteria, key=lambda criterion: order.index(criterion.symptom))


def is_lost(criterion: CriterionResult) -> bool:
    """Seen to be wrong. An untested criterion is neither lost nor earned."""
    return criterion.status in (Status.FAILED, Status.PARTIAL)


def is_doubt(criterion: CriterionResult) -> bool:
    """Tested with no sure outcome, so the points are awarded for now."""
    return criterion.status is Status.REVIEW and not criterion.untested


def checked(result: SubmissionResult) -> tuple[CriterionResult, ...]:
    """None where the grader gave no mark: the criteria then only share out a score that was set by hand."""
    return () if result.reason else result.criteria


def for_student(result: SubmissionResult, lang: Lang) -> SubmissionResult:
    """The result less what only an instructor may read. The notes on a fault of ours can quote a hidden session."""
    criteria = tuple(criterion_for_student(result, c, lang) for c in result.criteria)
    return replace(result, criteria=criteria, notes=() if result.status is Standing.NOT_GRADED else result.notes)


def criterion_for_student(result: SubmissionResult, criterion: CriterionResult, lang: Lang) -> CriterionResult:
    """The one place that decides what is taken out. A public criterion can speak of a hidden one, too."""
    if criterion.manual:
        return replace(criterion, override=criterion.override and "", author="")
    if criterion.hidden:
        return marks_only(criterion)
    if criterion.carried and _only_hidden(c for c in result.criteria if c.mistake == criterion.carried):
        message = "" if criterion.status is Status.PASSED else criterion.message
        criterion = replace(criterion, carried=None, message=message)
    if criterion.untested and _only_hidden(_blockers(result, criterion)):
        criterion = replace(marks_only(criterion), message=_OBSTACLE_HIDDEN.pick(lang))
    return criterion if criterion.override is None else replace(criterion, override="", author="")


def marks_only(criterion: CriterionResult) -> CriterionResult:
    return CriterionResult(
        id=criterion.id,
        title=criterion.title,
        status=criterion.status,
        points=criterion.points,
        max_points=criterion.max_points,
        extra=criterion.extra,
        hidden=criterion.hidden,
        untested=criterion.untested,
        manual=criterion.manual,
    )


def _only_hidden(criteria: Iterable[CriterionResult]) -> bool:
    return {criterion.hidden for criterion in criteria} == {True}


def _blockers(result: SubmissionResult, untested: CriterionResult) -> list[CriterionResult]:
    """The criteria whose session an untested one shows. With no session, it could speak of any failure."""
    tried = [c for c in result.criteria if not c.untested]
    if untested.evidence is None:
        return [c for c in tried if is_lost(c)]
    return [c for c in tried if c.evidence and c.evidence.session == untested.evidence.session]


def lost_to_build(result: SubmissionResult, criterion: CriterionResult) -> bool:
    """Whether the build error is all there is to say about this criterion: it points at no place of its own."""
    return bool(result.build_error) and is_lost(criterion) and not (criterion.file or criterion.manual)


def place(criterion: CriterionResult, lang: Lang) -> str:
    """The file and line, with the code that stands there, unless the message has seen to that."""
    if not criterion.file or criterion.placed:
        return ""
    line = f", {tr('line').pick(lang)} {criterion.line}" if criterion.line else ""
    return one_line(criterion.file + line + f" │ {criterion.code}" * bool(criterion.code))


def handed_in(result: SubmissionResult) -> str:
    return one_line(result.origin.handed_in or "").replace("T", " ", 1)


def remarks(result: SubmissionResult, lang: Lang, instructor: bool) -> list[str]:
    """What goes with a score: for a student, what was decided by hand and what lateness cost."""
    if not instructor:
        return decisions(result, lang)
    overrides = [(c.title, _signed(c, lang)) for c in checked(result) if c.override is not None]
    if result.override is not None:
        overrides.append((_THE_SCORE.pick(lang), _signed(result, lang)))
    origin = result.origin
    facts = {
        _HANDED_IN: handed_in(result),
        _LATE: origin.late,
        _ENTRY: origin.entry and f"{origin.entry} ({origin.layout})",
        _ID: origin.lms_id,
        _EMAIL: origin.email,
        _LANGUAGE: result.language,
    }
    return [
        *(one_line(text.pick(lang).format(value=value)) for text, value in facts.items() if value),
        *(visible(_OVERRIDE.pick(lang).format(what=what, comment=comment)) for what, comment in overrides),
        *([result.lateness.told] if result.lateness and result.lateness.told else []),
        *([_DISPUTED.pick(lang)] if result.disputed else []),
        *map(visible, result.notes),
    ]


def decisions(result: SubmissionResult, lang: Lang) -> list[str]:
    """For the student: each decision with the comment that is meant for them, then the late penalty."""
    told = []
    if result.override is not None:
        score = f"{words.number(result.score or 0, lang)}/{words.number(result.max_score, lang)}"
        text = _SCORE_SET.format(score=score) + (_IN_PLACE if checked(result) else Text.same(""))
        told.append(f"{text.pick(lang)} {_comment(result.to_student, lang)}")
    for c in checked(result):
        if c.override is not None:
            text = _DECIDED if c.hidden else _CRITERION_SET if not c.answered else _ACCEPTED if c.earned else _REFUSED
            said = text.format(title=c.title, points=words.points(c, lang)).pick(lang)
            told.append(f"{said} {_comment('' if c.manual else c.to_student, lang)}")
    if result.lateness and result.lateness.told:
        told.append(result.lateness.told)
    return [visible(line.strip()) for line in told]


def rubric_lines(criterion: CriterionResult, lang: Lang) -> list[str]:
    """All there is to say about a manual criterion."""
    if criterion.unmarked:
        return [criterion.message]
    lines = [words.deduction(item, lang) for item in criterion.picked] + [_comment(criterion.to_student, lang)]
    return list(filter(None, lines)) or [
        (words.NO_DEDUCTION if criterion.override is None else words.BY_INSTRUCTOR).pick(lang)
    ]


def is_overridden(result: SubmissionResult) -> bool:
    """Its score or one of its criteria. An answer to a review is no override."""
    return result.override is not None or any(c.override is not None and not c.answered for c in checked(result))


def _comment(said: str, lang: Lang) -> str:
    return _COMMENT.format(said=said).pick(lang) if said else ""


def _signed(decided: CriterionResult | SubmissionResult, lang: Lang) -> str:
    to_student = decided.to_student and _TO_STUDENT.format(said=decided.to_student).pick(lang)
    return " ".join(filter(None, (decided.override, decided.author and f"({decided.author})", to_student)))


def _by_cause(criteria: Iterable[CriterionResult]) -> list[Problem]:
    groups: list[list[CriterionResult]] = []
    for criterion in criteria:
        for group in groups:
            if any(_same_cause(criterion, other) for other in group):
                group.append(criterion)
                break
        else:
            groups.append([criterion])
    return [tuple(group) for group in groups]


def _same_cause(a: CriterionResult, b: CriterionResult) -> bool:
    if a.untested:
        return a.message == b.message
    if a.mistake and b.mistake:
        return a.mistake == b.mistake
    return bool(a.message) and (a.message, a.lines, a.file, a.line) == (b.message, b.lines, b.file, b.line)
