"""The instructor's answers to `review` verdicts, in reviews.csv."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from graders.grading.folder import ResultsFolder
from graders.grading.journal import ANSWER, Change, Decision, Journal
from graders.grading.marks import marked
from graders.grading.mirror import Mirror, Row, filled
from graders.grading.sheet import Entry, Sheet
from graders.model.errors import BadInput
from graders.model.result import ClassResult, CriterionResult, SubmissionResult
from graders.model.submission import stable_hash
from graders.model.text import Lang, tr
from graders.model.verdict import Status
from graders.readers.table import bare

_ANSWERS = dict.fromkeys(("pass", "passed", "yes", "oui"), True) | dict.fromkeys(("fail", "failed", "no", "non"), False)

_MARKED_BY_HAND = tr("This could not be tested, so it was marked by hand.")
_ACCEPTED = tr("Your instructor looked at this, and accepted it.")
_REFUSED = tr("Your instructor looked at this, and decided that it does not meet the criterion.")
_PARTLY = tr("Your instructor looked at this, and decided that it meets the criterion in part.")
_REVIEWED = tr("Settled on review.")
_BAD_ANSWER = tr("the answer must be 'pass' or 'fail', not '{written}'.")
_BAD_QUESTION = tr("'{written}' is not a question's code. `grade review` writes them.")
_TWICE = tr("line {line} gives the opposite answer.")


@dataclass(eq=False)
class Question:
    """A doubt of the grader's, and everyone it is about. The criterion is as the first of them has it."""

    code: str
    criterion: CriterionResult
    submissions: list[SubmissionResult] = field(default_factory=list)


def sheet(folder: ResultsFolder) -> Sheet:
    return Sheet(folder.reviews, ("question", "answer"), ("comment", "criterion", "wording"), ("to_student", "author"))


def code_of(result: SubmissionResult, criterion: CriterionResult) -> str:
    """A question's code. It is shared by all with this criterion and wording; with no wording it is one student's."""
    about = _shared_wording(criterion) or f"{result.student} {result.digest}"
    # The letter keeps a spreadsheet from reading it as a number.
    return "q" + stable_hash((criterion.id, about))[:15]


def _shared_wording(criterion: CriterionResult) -> tuple[str, ...]:
    """Two programs that stop a test with the same words may differ in all that was not tested."""
    return () if criterion.untested else criterion.lines


def is_open(result: SubmissionResult, criterion: CriterionResult) -> bool:
    """Whether it waits for an answer. A score that was set by hand withholds nothing."""
    overruled = criterion.untested and not criterion.extra and result.override is not None
    return criterion.status is Status.REVIEW and not overruled and not criterion.manual


def open_questions(results: ClassResult) -> list[Question]:
    """The questions that wait. Those that settle the most come first, and untested criteria last."""
    questions: dict[str, Question] = {}
    for result in results.submissions:
        for criterion in result.criteria:
            if is_open(result, criterion):
                code = code_of(result, criterion)
                questions.setdefault(code, Question(code, criterion)).submissions.append(result)
    return sorted(questions.values(), key=lambda question: (question.criterion.untested, -len(question.submissions)))


def by_screen(questions: Iterable[Question]) -> list[list[Question]]:
    """The wordings of one criterion are asked about together. A question with no wording stands alone."""
    screens: dict[tuple[str, str], list[Question]] = {}
    for question in questions:
        alone = "" if _shared_wording(question.criterion) else question.code
        screens.setdefault((question.criterion.id, alone), []).append(question)
    return list(screens.values())


def mirror(folder: ResultsFolder) -> Mirror:
    return Mirror(sheet(folder), ANSWER, ("question",), _parse, _TWICE)


def _parse(entry: Entry) -> Row | None:
    """A row with no answer leaves its question open."""
    code, passes = bare(entry["question"]), _ANSWERS.get(bare(entry["answer"]))
    if not re.fullmatch("q[0-9a-f]{15}", code):
        raise BadInput(_BAD_QUESTION.format(written=entry["question"]))
    if passes is None and entry["answer"]:
        raise BadInput(_BAD_ANSWER.format(written=entry["answer"]))
    cells = {name: entry[name] for name in ("comment", "to_student", "criterion", "wording")}
    return (
        None if passes is None else Row((ANSWER, code), filled(cells | {"answer": "pass" if passes else "fail"}), entry)
    )


def answer(question: Question, passes: bool, comment: str = "", to_student: str = "") -> Change:
    cells = {
        "answer": "pass" if passes else "fail",
        "comment": comment,
        "to_student": to_student,
        "criterion": question.criterion.id,
        "wording": " / ".join(_shared_wording(question.criterion)) or f"({question.submissions[0].student})",
    }
    return Change((ANSWER, question.code), filled(cells))


def decided(old: CriterionResult, status: Status, points: float, decision: Decision, lang: Lang) -> CriterionResult:
    """The criterion with a marker's mark, and without those of the grader's words that the mark would contradict."""
    new = replace(old, status=status, points=points, untested=False, answered=False, override=decision["comment"])
    new = replace(new, to_student=decision["to_student"] or old.to_student * old.manual, author=decision.author)
    if old.manual:
        return replace(new, message="", picked=old.picked if points == old.points else ())
    if old.untested:  # what blocked a test is no evidence for the mark
        message = _MARKED_BY_HAND.pick(lang)
        return replace(new, message=message, hint=None, evidence=None, lines=(), file=None, line=None)
    if status is Status.PASSED:
        return replace(new, message=_ACCEPTED.pick(lang), hint=None, mistake=None, mistake_title=None, carried=None)
    if old.status.earned or old.answered:  # the grader's message was a question, or said that it is right
        verdict = _REFUSED if status is Status.FAILED else _PARTLY
        return replace(new, message=verdict.pick(lang), carried=None)
    return new


def answered(result: SubmissionResult, journal: Journal, lang: Lang) -> SubmissionResult:
    def criterion(old: CriterionResult) -> CriterionResult:
        if old.status is not Status.REVIEW or (decision := journal.standing((ANSWER, code_of(result, old)))) is None:
            return old
        status, points = (Status.PASSED, old.max_points) if decision["answer"] == "pass" else (Status.FAILED, 0)
        new = decided(old, status, points, decision, lang)
        return replace(new, answered=True, override=new.override or _REVIEWED.pick(lang))

    return marked(result, map(criterion, result.criteria)) if result.criteria else result
