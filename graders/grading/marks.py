"""Verdicts to stored results, in one language."""

from collections.abc import Iterable
from dataclasses import replace

from graders.grading.diagnosis import reworded
from graders.grading.evidence import code_at, evidence, shorten
from graders.grading.failures import kind_of_failure, symptom
from graders.intake import Handin
from graders.languages import explain_crash
from graders.model.exercise import Exercise
from graders.model.result import ClassResult, Column, CriterionResult, Item, Standing, SubmissionResult
from graders.model.submission import Submission, digest
from graders.model.text import Lang, Text, tr
from graders.model.verdict import Status, Verdict

MESSAGE_CHARS = 3_000

_NOT_BUILT = tr("The program does not compile.")
_CARRIED = tr("Right apart from a mistake that is counted under another criterion ({mistake}).")


def criterion_result(exercise: Exercise, name: str, verdict: Verdict, lang: Lang, language: str) -> CriterionResult:
    criterion = exercise.spec.criteria[name]
    result = CriterionResult(
        id=name,
        title=exercise.title_of(name).pick(lang),
        status=verdict.status,
        points=criterion.points if verdict.earned else tidy(criterion.points * verdict.share),
        max_points=criterion.points,
        extra=criterion.extra,
        hidden=criterion.hidden,
        untested=verdict.untested,
    )
    mistake = exercise.mistakes.get(verdict.mistake or "")
    if mistake and verdict.status.earned:
        result = replace(result, carried=verdict.mistake, message=_CARRIED.format(mistake=mistake.title).pick(lang))
    if verdict.status is Status.PASSED:
        return result
    finding = verdict.finding
    if finding is None:
        return replace(result, message=_NOT_BUILT.pick(lang))
    if not verdict.status.earned:
        result = replace(result, kind_of_failure=kind_of_failure(name, finding, lang), symptom=symptom(finding))
        if hint := mistake.hint + mistake.language_hints.get(language, Text.same("")) if mistake else criterion.hint:
            result = replace(result, hint=hint.pick(lang))
        if mistake:
            result = replace(result, mistake=verdict.mistake, mistake_title=mistake.title.pick(lang))
    if fault := finding.fault:
        finding = reworded(finding, fault.text, replace(fault, text=fault.text + explain_crash(fault, language)))
    return replace(
        result,
        message=shorten(finding.message.pick(lang), MESSAGE_CHARS),
        evidence=evidence(finding),
        lines=_wording(finding.lines),
        file=finding.file or None,
        line=finding.line,
        placed=finding.placed,
    )


def _wording(lines: tuple[str, ...]) -> tuple[str, ...]:
    """One answer settles all who share this wording, so a wording too long to keep whole is shared with nobody."""
    return lines if sum(map(len, lines)) <= MESSAGE_CHARS else ()


def unmarked(
    exercise: Exercise, submission: Submission, lang: Lang, status: Standing, reason: Text
) -> SubmissionResult:
    """A result with no score."""
    return SubmissionResult(
        student=submission.student,
        status=status,
        score=None,
        max_score=tidy(sum(c.points for c in exercise.spec.criteria.values() if not c.extra)),
        reason=shorten(reason.pick(lang), MESSAGE_CHARS),
        notes=tuple(note.pick(lang) for note in submission.notes),
        origin=submission.origin,
        digest=digest(submission.files),
    )


def marked(result: SubmissionResult, criteria: Iterable[CriterionResult]) -> SubmissionResult:
    """The result with these criteria, and their totals."""
    criteria = tuple(
        replace(c, code=c.code or code_at(result.sources, c.file, c.line)) if c.line else c for c in criteria
    )
    return replace(
        result,
        status=Standing.GRADED,
        reason=None,
        criteria=criteria,
        score=tidy(sum(c.points for c in criteria if not c.extra)),
        extra=tidy(sum(c.points for c in criteria if c.extra)),
        withheld=tidy(sum(c.max_points - c.points for c in criteria if c.untested and not c.extra)),
    )


def status_for(points: float, most: float) -> Status:
    return Status.PASSED if points >= most else Status.PARTIAL if points else Status.FAILED


def tidy(points: float) -> float:
    points = round(points, 2)
    return int(points) if points == int(points) else points


def class_result(exercise: Exercise, sandbox: str, lang: Lang, results: Iterable[SubmissionResult]) -> ClassResult:
    columns = tuple(
        Column(id=name, title=exercise.title_of(name).pick(lang), max_points=c.points, extra=c.extra, hidden=c.hidden)
        for name, c in exercise.spec.criteria.items()
    )
    for name, manual in exercise.spec.manual.items():
        rubric = tuple(Item(id, item.text.pick(lang), item.deduct) for id, item in manual.rubric.items())
        title = manual.title.pick(lang) if manual.title else name
        columns += (
            Column(id=name, title=title, max_points=manual.points, extra=manual.extra, manual=True, rubric=rubric),
        )
    title = exercise.spec.title.pick(lang)
    return ClassResult(
        exercise=exercise.id, title=title, sandbox=sandbox, lang=lang, columns=columns, submissions=tuple(results)
    )


def unread(exercise: Exercise, handin: Handin, lang: Lang, reason: Text) -> SubmissionResult:
    """A result that is not graded, and has no digest, since nothing is known of the files."""
    submission = Submission(handin.student, origin=handin.origin)
    return replace(unmarked(exercise, submission, lang, Standing.NOT_GRADED, reason), digest="")
