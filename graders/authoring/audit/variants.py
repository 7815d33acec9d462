"""The variants that the audit made, each put to the spec."""

import json
import shlex
from contextlib import suppress
from dataclasses import asdict, replace
from difflib import SequenceMatcher
from itertools import islice

from graders.authoring.audit.additions import Addition, CaseList, case_lists, case_of, narrowed
from graders.authoring.audit.auditor import Auditor
from graders.authoring.audit.difference import DifferenceFinder, LoggedPlayer, effects
from graders.authoring.audit.editing.variant import Variant
from graders.authoring.audit.nearby import Request
from graders.authoring.audit.programs import marked_down, show_call
from graders.authoring.audit.report import JobResult, Level, Remark
from graders.authoring.audit.retelling import retold
from graders.grading.evidence import dialogue
from graders.grading.marks import criterion_result
from graders.languages import spell_value
from graders.model.errors import BuildFailed, GraderFault
from graders.model.session import Call, Ending, Player, Reply
from graders.model.text import Text, tr
from graders.model.verdict import Status
from graders.readers.prompts import Kind, kind
from graders.readers.terminal import plain

# How many broken variants are put to every criterion, and how many cases that may take in all.
MOST_CHARGED, CHARGED_CASES = 20, 600
_WHOLE_CASES = 5  # tried for one that a check would catch a variant on

VARIANT = tr("The variant '{name}'")

_MARKED_DOWN = tr("The harmless variant '{name}' is marked down.")
_REVIEWED = tr("The harmless variant '{name}' keeps its points, but goes to review.")
_COMPARE_FACTS = tr(
    "The wording is free, so compare a fact (numbers, words, outcome ...), with a twin if need be, and not the text."
)
_ACCIDENTS = {
    "set-order": tr(
        "The order of a set is an accident, and the spec demands it. Give the reference the order that the handout "
        "asks for, or check in a way that leaves the order free."
    ),
    "no-restated-input": tr(
        "The reference repeats numbers that were typed, and the spec demands them. Unless the handout does, take them "
        "out of the reference's messages."
    ),
    "reordered-lines": tr(
        "The spec demands the reference's order of lines. Unless the handout does, check each value by itself, or "
        "write `any-order: true`."
    ),
    "other-draws": tr(
        "A student's program is compared with what the reference drew, though it draws in its own way. Have the "
        "sessions say or discover what is drawn."
    ),
}
_TAKEN_FOR_OURS = tr(
    "The reference opens with a personal question too, and the grader takes one for the other. Say in the handout "
    "that nothing may be asked before it."
)
_NEVER_RUN = tr("{place}: no case runs this code: {name}")
_REACH_IT = tr(
    "A student can leave it out and keep full marks. Add a case that reaches it, or take it out of the reference."
)
_UNREAD = tr("This line writes to a file, and no check reads what it writes. Add a check that does.")
_SURVIVES = tr("{place}: a broken variant keeps full marks: {name}")
_LINE = tr("The line: {line}")
_UNSEEN = tr("The spec's own cases show a difference, but no check looks at it. Add a check that does.")
_UNSURE = tr(
    "It goes to review in {criteria}, which awards the points for now. Add a check or vocabulary that decides."
)
_UNTRIED = tr("No case of the spec shows the difference. Add this one: {case}")
_STARTED = tr("Started with: {start}")
_OURS, _THEIRS = tr("The reference:"), tr("The variant:")
_THEIR_TURN = tr("The variant, in that last turn:")
_RETURNS = tr("returns {value}")
_PRINTS = tr("and prints {text}")
_LEAVES = tr("and leaves its arguments as {arguments}")
_NO_RETURN = tr("does not return ({why})")
_EXIT_CODES = tr("Exit code: {ours} for the reference, {theirs} for the variant.")


def check_harmless(variant: Variant, auditor: Auditor) -> JobResult:
    try:
        with auditor.grader.program(variant.files) as program:
            return _harmless(variant.id, program, auditor)
    except BuildFailed:
        return JobResult(void=True)


def check_retelling(name: str, auditor: Auditor) -> JobResult:
    program = retold(name, auditor)
    result = _harmless(name, program, auditor) if program else JobResult(void=True)
    opens_alike = any(kind(plain(run.turns[0])) is Kind.PERSONAL for run in auditor.runs.values())
    if name == "extra-question" and result.remark and opens_alike:
        # No spec can mend this, so it is told without making the exercise unsound.
        return JobResult(replace(result.remark, level=Level.NOTE, advice=_TAKEN_FOR_OURS))
    return result


def _harmless(name: str, program: Player, auditor: Auditor) -> JobResult:
    # Rules on the source are not about wording, and what the variant adds must not trip them.
    verdicts = auditor.examiner.judge(program, auditor.outline())
    criteria = [
        criterion_result(auditor.exercise, criterion, verdict, auditor.options.lang, auditor.language)
        for criterion, verdict in verdicts.items()
    ]
    advice = _ACCIDENTS.get(name, _COMPARE_FACTS)
    if lost := marked_down(_MARKED_DOWN.format(name=name), advice, [c for c in criteria if not c.earned]).remark:
        return JobResult(replace(lost, variant=name))
    unsure = [c for c in criteria if c.status is Status.REVIEW]
    reviewed = marked_down(_REVIEWED.format(name=name), advice, unsure).remark
    return JobResult(reviewed and replace(reviewed, level=Level.NOTE, variant=name))


def check_broken(variant: Variant, rank: int | None, auditor: Auditor) -> JobResult:
    """A variant that is caught is put to the other criteria too, if the budget reaches its `rank`."""
    outline = auditor.outline(variant.files if auditor.rewriting_is_free else None)
    with suppress(BuildFailed), auditor.variant(variant.files) as program:
        if not auditor.examiner.earns_full_marks(program, outline):
            affordable = min(MOST_CHARGED, CHARGED_CASES // (len(auditor.own) + 1))
            return JobResult(lost=_charged(program, auditor) if rank is not None and rank <= affordable else None)
        what = _SURVIVES.format(place=variant.place, name=variant.id)
        finder = DifferenceFinder(auditor.exercise.spec, auditor.reference, program)
        if request := finder.shortest(auditor.own):
            verdicts = auditor.examiner.judge(program, outline)
            unsure = ", ".join(name for name, verdict in verdicts.items() if verdict.status is Status.REVIEW)
            return JobResult(
                _survivor(what, variant, finder, request, _UNSURE.format(criteria=unsure) if unsure else _UNSEEN)
            )
        if variant.stops_writing:
            return JobResult(_remark(what, variant, _UNREAD))
        remark = _untried(what, variant, finder, auditor)
        return JobResult(remark, alike=remark is None)
    return JobResult(void=True)


def check_block(trap: Variant, auditor: Auditor) -> JobResult:
    with suppress(BuildFailed), auditor.variant(trap.files) as program:
        finder = DifferenceFinder(auditor.exercise.spec, auditor.reference, program)
        if not auditor.examiner.earns_full_marks(program, auditor.outline()) or finder.shortest(auditor.own):
            return JobResult()
        what = _NEVER_RUN.format(place=trap.place, name=trap.id)
        found = _untried(what, trap, finder, auditor)
        if found is None:
            return JobResult(_remark(what, trap, _REACH_IT))
        # What the trap does is of no interest, and any check at all would catch it.
        details = found.details if found.dialogues else found.details[:-1]
        return JobResult(replace(found, details=details, dialogues=found.dialogues[:1]))
    return JobResult(void=True)


def _charged(program: LoggedPlayer, auditor: Auditor) -> tuple[str, ...] | None:
    """The core criteria that a variant loses. None if it crashes or hangs, and so rightly fails wherever it does."""
    if program.has_failed:
        return None
    criteria = auditor.exercise.spec.criteria
    verdicts = auditor.examiner.judge(program, auditor.outline())
    lost = (name for name, verdict in verdicts.items() if not (verdict.status.earned or criteria[name].extra))
    return None if program.has_failed else tuple(lost)


def _untried(what: Text, variant: Variant, finder: DifferenceFinder, auditor: Auditor) -> Remark | None:
    """A remark with a case that the spec lacks and that shows the variant's slip. Generated cases are tried first."""
    for requests in auditor.further:
        if shortest := finder.shortest(requests):
            # The shortest may end before the turn that a check looks at.
            tried = (shortest, *islice(finder.differing(requests), _WHOLE_CASES))
            fair = (request for request in tried if requests is auditor.further.generated or auditor.is_fair(request))
            placed = ((request, found) for request in fair if (found := _addition(request, finder.variant, auditor)))
            request, addition = next(placed, (shortest, None))
            remark = _survivor(what, variant, finder, shortest, _UNTRIED.format(case=_as_written(request)))
            return replace(remark, addition=addition)
    return None


def _addition(request: Request, variant: LoggedPlayer, auditor: Auditor) -> Addition | None:
    """Where to add the case: of the lists whose checks would then catch the variant, that with the most like it."""
    spec, case = auditor.exercise.spec, case_of(request)

    def catches(found: CaseList) -> bool:
        with suppress(GraderFault):
            examiner = auditor.examiner_of(narrowed(spec, found.places, [case]))
            outline = auditor.outline()
            is_caught = not examiner.earns_full_marks(variant, outline)
            return is_caught and examiner.earns_full_marks(auditor.reference, outline)
        return False

    def unlikeness(found: CaseList) -> tuple[bool, float]:
        own = auditor.asked(auditor.examiner_of(narrowed(spec, found.places)))
        likest = max((SequenceMatcher(None, _as_written(request), _as_written(one)).ratio() for one in own), default=0)
        return all(spec.criteria[name].extra for name, _ in found.places), -likest

    best = min((one for one in case_lists(spec) if one.takes(request) and catches(one)), key=unlikeness, default=None)
    return Addition(best.places, case) if best else None


def _remark(what: Text, variant: Variant, advice: Text) -> Remark:
    return Remark(Level.FINDING, what, advice, (_LINE.format(line=variant.line),), variant=variant.id)


def _survivor(what: Text, variant: Variant, finder: DifferenceFinder, request: Request, advice: Text) -> Remark:
    details = [_LINE.format(line=variant.line)]
    sides = ((_OURS, finder.reference), (_THEIRS, finder.variant))
    if isinstance(request, Call):
        details += [
            who + Text.same(show_call(request)) + _reply(request, player.call([request])[0]) for who, player in sides
        ]
        return Remark(Level.FINDING, what, advice, tuple(details), variant=variant.id)
    if start := show_call(request.entry) if request.entry else shlex.join(request.arguments):
        details.append(_STARTED.format(start=start))
    ours, theirs = (player.play(request) for _, player in sides)
    if request.calls:
        details.append(_STARTED.format(start=request.calls.replace("\n", "; ")))
    details += (who + said for who, player in sides for said in effects(player.play(request), finder.spec))
    if ours.ending is theirs.ending is Ending.EXITED and ours.exit_code != theirs.exit_code:
        details.append(_EXIT_CODES.format(ours=ours.exit_code, theirs=theirs.exit_code))
    dialogues = ((_OURS, dialogue(ours)), (_THEIR_TURN, dialogue(theirs)))
    return Remark(Level.FINDING, what, advice, tuple(details), dialogues, variant.id)


def _reply(call: Call, reply: Reply) -> Text:
    if reply.ending is not Ending.EXITED:
        return _NO_RETURN.format(why=(reply.fault and reply.fault.error) or reply.ending)
    returns = _RETURNS.format(value=spell_value(reply.value, None))
    if reply.printed:
        returns += _PRINTS.format(text=spell_value(reply.printed, None))
    if reply.arguments != call.arguments:
        returns += _LEAVES.format(arguments=spell_value(reply.arguments, None))
    return returns


def _as_written(request: Request) -> str:
    """An item for a check's `cases` or `sessions`. JSON is YAML too."""
    if isinstance(request, Call):
        return json.dumps(request.arguments, ensure_ascii=False)
    if request.calls:
        return json.dumps(request.calls.replace("\n", "; "), ensure_ascii=False)
    arguments = request.entry.arguments if request.entry else request.arguments
    keys: dict[str, object] = {
        "arguments": arguments,
        "type": request.lines,
        "files": dict(request.files),
        "end-input": request.end_input,
    }
    keys["draws"] = [asdict(place) for place in request.draws]
    return (
        "{" + ", ".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items() if value) + "}"
    )
