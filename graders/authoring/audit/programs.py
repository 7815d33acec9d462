"""The programs that the author wrote, each held to what it is declared to earn."""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path

from graders.authoring.audit.additions import case_lists, narrowed
from graders.authoring.audit.auditor import Auditor
from graders.authoring.audit.report import JobResult, Level, Remark
from graders.grading.evidence import dialogue
from graders.intake import read_submission
from graders.judge.checks.dialogue import NO_SEED
from graders.languages import source_suffixes, spell_value
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import checks_of
from graders.model.result import CriterionResult, Dialogue, Standing, SubmissionResult
from graders.model.session import Call, Ending
from graders.model.submission import Submission
from graders.model.text import Text, tr
from graders.model.verdict import Status
from graders.spec.declared import Example

REFERENCE = tr("The reference")
STARTER = tr("The starter '{name}'")
EXAMPLE = tr("The example '{name}'")
MISTAKE = tr("The known mistake '{name}'")

_UNBUILT = tr("{who} does not build.")
_MEND_IT = tr("Mend it, then verify again.")
_CRASHES = tr("The reference fails on a case of the spec.")
_MEND_CASE = tr("Mend the reference, or change that case.")
_NOT_FULL = tr("{who} does not earn full marks outright.")
_MEND_EITHER = tr(
    "If the program is right, the check asks too much or cannot read it: mend the check. Otherwise mend the program."
)
_DIES = tr("The reference dies, with exit code {code}.")
_MEND_OR_DEMAND = tr("Mend the reference. If the handout asks for this exit code, demand it with `exit-code: true`.")
_READS_NOTHING = tr("The reference reads none of the lines that the sessions type.")
_UNTESTED = tr("A criterion is untested on the reference: none of its cases could fail.")
_GIVE_EVIDENCE = tr("Add a case in which the reference shows what this check looks at, or use another check.")
_NEVER_HOLDS = tr("`where: {where}` never holds for the reference, so that session of '{criterion}' is never played.")
_MEND_WHERE = tr("Check the name against the values that discovery gives.")
_FULL = tr("{who} earns full marks as it is.")
_TAKE_OUT = tr("Take the solution out of it, or add a criterion for what it leaves to do.")
_FAILS_OTHER = tr("{who} should fail {declared}, but it fails {actual}.")
_EARNS_OTHER = tr("{who} should earn the extras {declared}, but it earns {actual}.")
_DECLARE = tr(
    "Add a session where a bug slips through, and narrow one that makes a bug cost twice. "
    "If the marks are right, correct {file}."
)
_UNRECOGNISED = tr("{who} is not recognised, so no student would get its hint.")
_USE_HINT = tr("A mistake cannot be known by a hang, its draws or its source. Move its hint to the criterion's `hint`.")
_TAKEN_FOR = tr("{who} cannot be told from {others}, whose hint it gets.")
_TELL_APART = tr("Add a session on which they differ, or make one hint fit both.")
_DIALOGUE = tr("Its dialogue in '{name}':")
_LAST_RUN = tr("Its dialogue:")


def check_reference(auditor: Auditor) -> JobResult:
    """The reference must earn full marks, and its mistakes must build, since grading any program may need them."""
    exercise = auditor.exercise
    for name, files in ((None, exercise.reference), *exercise.variants.items()):
        try:
            with auditor.grader.program(files):
                pass
        except BuildFailed as failure:
            who = REFERENCE if name is None else MISTAKE.format(name=name)
            return _finding(
                _UNBUILT.format(who=who), _MEND_IT, [Text.same(failure.output) if failure.output else failure.text]
            )
    try:
        criteria = _graded(auditor, Submission("", exercise.reference)).criteria
    except GraderFault:
        if crash := _crash(auditor):
            return crash
        raise
    if dead := _death(auditor):
        return dead
    if untested := [c for c in criteria if c.untested]:
        return marked_down(_UNTESTED, _GIVE_EVIDENCE, untested)
    if unpassed := [c for c in criteria if c.status is not Status.PASSED]:
        return marked_down(_NOT_FULL.format(who=REFERENCE), _MEND_EITHER, unpassed)
    return _idle_where(auditor) or JobResult()


def check_starter(name: str, auditor: Auditor) -> JobResult:
    result = _graded(auditor, Submission("", auditor.exercise.starters[name]))
    full = result.score == result.max_score
    return _finding(_FULL.format(who=STARTER.format(name=name)), _TAKE_OUT) if full else JobResult()


def check_example(path: Path, example: Example, auditor: Auditor) -> JobResult:
    who = EXAMPLE.format(name=path.name)
    result = _graded(auditor, read_submission(path, source_suffixes(auditor.exercise.spec), auditor.exercise.starters))
    core, extras = ([c for c in result.criteria if c.extra is kind] for kind in (False, True))
    if (trouble := result.reason or result.build_error) and not (core and example.fails):
        return _finding(_UNBUILT.format(who=who), _MEND_IT, [Text.same(trouble)])
    if not example.fails and (doubtful := [c for c in core if c.status is not Status.PASSED]):
        return marked_down(_NOT_FULL.format(who=who), _MEND_EITHER, doubtful)
    wrong = _mismatch(_FAILS_OTHER, who, core, example.fails, False, "audit.yaml")
    if wrong.remark or example.extras is None:
        return wrong
    return _mismatch(_EARNS_OTHER, who, extras, example.extras, True, "audit.yaml")


def check_mistake(name: str, auditor: Auditor) -> JobResult:
    who, declared = MISTAKE.format(name=name), auditor.exercise.mistakes[name].fails
    result = _graded(auditor, Submission("", auditor.exercise.variants[name]))
    criteria = [c for c in result.criteria if not c.extra or c.id in declared]
    if (wrong := _mismatch(_FAILS_OTHER, who, criteria, declared, False, "mistakes.yaml")).remark:
        return wrong
    recognised = {c.mistake for c in criteria if c.mistake}
    if not recognised:
        return _finding(_UNRECOGNISED.format(who=who), _USE_HINT)
    if others := sorted(recognised - {name}):
        return JobResult(Remark(Level.NOTE, _TAKEN_FOR.format(who=who, others=", ".join(others)), _TELL_APART))
    return JobResult()


def marked_down(what: Text, advice: Text, criteria: Sequence[CriterionResult]) -> JobResult:
    """A finding that quotes the verdicts on these criteria, if there are any."""
    if not criteria:
        return JobResult()
    details = [Text.same(f"{c.id} ({c.status}){': ' if c.message else ''}{c.message}") for c in criteria]
    shown = [(_DIALOGUE.format(name=c.id), c.evidence.actual) for c in criteria if c.evidence]
    return _finding(what, advice, details, shown[:1])


def show_call(call: Call) -> str:
    return f"{call.signature.name}({', '.join(spell_value(value, None) for value in call.arguments)})"


def _graded(auditor: Auditor, submission: Submission) -> SubmissionResult:
    result = auditor.grader.grade(submission)
    if result.status is Standing.NOT_GRADED:
        raise GraderFault(result.reason or "")
    return result


def _mismatch(
    template: Text, who: Text, criteria: Sequence[CriterionResult], declared: Collection[str], earned: bool, file: str
) -> JobResult:
    actual = [c.id for c in criteria if c.status.earned is earned]
    what = template.format(who=who, declared=f"[{', '.join(declared)}]", actual=f"[{', '.join(actual)}]")
    return marked_down(
        what, _DECLARE.format(file=file), [c for c in criteria if (c.id in actual) != (c.id in declared)]
    )


def _crash(auditor: Auditor) -> JobResult | None:
    """The case on which the reference fails, if that is why it could not be graded."""
    reference = auditor.reference
    try:
        auditor.examiner.rehearse()
    except GraderFault:
        for call, reply in reversed(reference.calls.items()):
            if reply.fault:
                return _finding(_CRASHES, _MEND_CASE, [Text.same(show_call(call)), reply.fault.text])
        for session, run in reversed(reference.sessions.items()):
            if run.fault:
                start = [Text.same(show_call(session.entry))] if session.entry else []
                return _finding(_CRASHES, _MEND_CASE, [*start, run.fault.text], [(_LAST_RUN, dialogue(run))])
    return None


def _death(auditor: Auditor) -> JobResult | None:
    """A finding if the reference dies with a mere exit code. It would then demand nothing of anyone."""
    spec = auditor.exercise.spec
    runs = {session: run for session, run in auditor.runs.items() if run.ending is Ending.EXITED}
    meant = any(getattr(check, "exit_code", False) for check in checks_of(spec))
    for session, run in () if meant or spec.discover else runs.items():
        complains, silent = run.turns[-1] != run.stdout[-1], not run.turns[-1].strip()
        if run.exit_code and (complains or (silent and len(run.typed) < len(session.lines))):
            return _finding(_DIES.format(code=run.exit_code), _MEND_OR_DEMAND, (), [(_LAST_RUN, dialogue(run))])
    scripted = [run for session, run in auditor.runs.items() if session.lines]
    if scripted and not any(run.typed for run in scripted):
        return _finding(_READS_NOTHING, _MEND_CASE, (), [(_LAST_RUN, dialogue(scripted[0]))])
    return None


def _idle_where(auditor: Auditor) -> JobResult | None:
    """A finding for a session whose `where` never holds. Its criterion's other sessions would hide that."""
    spec = auditor.exercise.spec
    for found in case_lists(spec):
        criterion, index = found.places[0]
        scripts = getattr(spec.criteria[criterion].checks[index], "sessions", ())
        for where, script in {script.where: script for script in scripts if script.where}.items():
            examiner = auditor.examiner_of(narrowed(spec, found.places[:1], [script], own=False))
            verdict = examiner.judge(auditor.reference, auditor.outline())[criterion]
            if verdict.finding and verdict.finding.message == NO_SEED.format(name=where):
                return _finding(_NEVER_HOLDS.format(where=where, criterion=criterion), _MEND_WHERE)
    return None


def _finding(
    what: Text, advice: Text, details: Iterable[Text] = (), dialogues: Iterable[tuple[Text, Dialogue]] = ()
) -> JobResult:
    return JobResult(Remark(Level.FINDING, what, advice, tuple(details), tuple(dialogues)))
