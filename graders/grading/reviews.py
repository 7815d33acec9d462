"""The instructor's answers to `review` verdicts, in reviews.csv."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from graders.grading.folder import ResultsFolder
from graders.grading.marks import marked
from graders.grading.sheet import Entry, Sheet
from graders.model.result import ClassResult, CriterionResult, SubmissionResult
from graders.model.text import Lang, Text
from graders.model.verdict import Status
from graders.readers.table import bare

_ANSWERS = dict.fromkeys(("pass", "passed", "yes", "oui"), True) | dict.fromkeys(("fail", "failed", "no", "non"), False)

_MARKED_BY_HAND = Text(
    "This could not be tested, so it was marked by hand.", "Cela n'a pas pu être testé, et a donc été noté à la main."
)
_REVIEWED = Text("Settled on review.", "Tranché après vérification.")
_BAD_ANSWER = Text(
    "the answer must be 'pass' or 'fail', not '{written}'.",
    "la réponse doit être « pass » ou « fail », et non « {written} ».",
)
_BAD_QUESTION = Text(
    "'{written}' is not a question's code. `grade review` writes them.",
    "« {written} » n'est pas le code d'une question. C'est `grade review` qui les écrit.",
)
_TWICE = Text("line {line} gives the opposite answer.", "la ligne {line} donne la réponse contraire.")


@dataclass(frozen=True)
class Answer:
    passes: bool
    entry: Entry


@dataclass(eq=False)
class Question:
    """A doubt of the grader's, and everyone it is about. The criterion is as the first of them has it."""

    code: str
    criterion: CriterionResult
    submissions: list[SubmissionResult] = field(default_factory=list)


def sheet(folder: ResultsFolder) -> Sheet:
    return Sheet(folder.reviews, ("question", "answer"), ("comment", "criterion", "wording"))


def code_of(result: SubmissionResult, criterion: CriterionResult) -> str:
    """The same for the same criterion and wording. With no wording, it is that very submission's."""
    about = _shared_wording(criterion) or f"{result.student} {result.digest}"
    # The letter keeps a spreadsheet from reading it as a number.
    return "q" + hashlib.sha256(ascii((criterion.id, about)).encode()).hexdigest()[:15]


def _shared_wording(criterion: CriterionResult) -> tuple[str, ...]:
    """Two programs that stop a test with the same words may differ in all that was not tested."""
    return () if criterion.untested else criterion.lines


def is_open(result: SubmissionResult, criterion: CriterionResult) -> bool:
    """Whether it waits for an answer. A score that was set by hand withholds nothing."""
    overruled = criterion.untested and not criterion.extra and result.override is not None
    return criterion.status is Status.REVIEW and not overruled


def open_questions(results: ClassResult) -> list[Question]:
    """Those that settle the most come first, and untested criteria last, student by student."""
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


def read_answers(folder: ResultsFolder) -> dict[str, Answer]:
    """By the question's code. A row with no answer leaves its question open."""
    answers: dict[str, Answer] = {}
    problems = []
    for entry in sheet(folder).read():
        code, passes = bare(entry["question"]), _ANSWERS.get(bare(entry["answer"]))
        if not re.fullmatch("q[0-9a-f]{15}", code):
            problems.append((entry, _BAD_QUESTION.format(written=entry["question"])))
        elif passes is None and entry["answer"]:
            problems.append((entry, _BAD_ANSWER.format(written=entry["answer"])))
        elif passes is not None and answers.setdefault(code, Answer(passes, entry)).passes != passes:
            problems.append((entry, _TWICE.format(line=answers[code].entry.line)))
    sheet(folder).refuse(problems)
    return answers


def save_answer(folder: ResultsFolder, question: Question, passes: bool, comment: str, lang: Lang) -> None:
    row = {
        "question": question.code,
        "answer": "pass" if passes else "fail",
        "comment": comment,
        "criterion": question.criterion.id,
        "wording": " / ".join(_shared_wording(question.criterion)) or f"({question.submissions[0].student})",
    }
    with folder.locked():
        others = [entry.cells for entry in sheet(folder).read() if bare(entry["question"]) != question.code]
        sheet(folder).write([*others, row], lang)


def decided(old: CriterionResult, status: Status, points: float, comment: str, lang: Lang) -> CriterionResult:
    """The criterion with the instructor's mark. What blocked a test is no evidence for that mark, so it goes."""
    if old.untested:
        message = _MARKED_BY_HAND.pick(lang)
        old = replace(old, untested=False, message=message, hint=None, evidence=None, lines=(), file=None, line=None)
    return replace(old, status=status, points=points, override=comment)


def answered(result: SubmissionResult, answers: Mapping[str, Answer], lang: Lang) -> SubmissionResult:
    def criterion(old: CriterionResult) -> CriterionResult:
        if old.status is not Status.REVIEW or (answer := answers.get(code_of(result, old))) is None:
            return old
        status, points = (Status.PASSED, old.max_points) if answer.passes else (Status.FAILED, 0)
        return decided(old, status, points, answer.entry["comment"] or _REVIEWED.pick(lang), lang)

    return marked(result, map(criterion, result.criteria)) if result.criteria else result
