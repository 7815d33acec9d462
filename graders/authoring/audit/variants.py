"""The variants that the audit made, each put to the spec."""

import json
import shlex
from contextlib import suppress
from dataclasses import asdict, replace
from difflib import SequenceMatcher
from itertools import islice

from graders.authoring.audit.additions import Addition, CaseList, case_lists, case_of, narrowed
from graders.authoring.audit.bench import Bench
from graders.authoring.audit.difference import Log, Pair
from graders.authoring.audit.effects import effects
from graders.authoring.audit.nearby import Probe
from graders.authoring.audit.programs import marked_down, show_call
from graders.authoring.audit.report import Level, Outcome, Remark
from graders.authoring.audit.retelling import retold
from graders.authoring.audit.source import Variant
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


def check_harmless(variant: Variant, bench: Bench) -> Outcome:
    try:
        with bench.grader.program(variant.files) as program:
            return _harmless(variant.id, program, bench)
    except BuildFailed:
        return Outcome(void=True)


def check_retelling(name: str, bench: Bench) -> Outcome:
    program = retold(name, bench)
    outcome = _harmless(name, program, bench) if program else Outcome(void=True)
    opens_alike = any(kind(plain(run.turns[0])) is Kind.PERSONAL for run in bench.runs.values())
    if name == "extra-question" and outcome.remark and opens_alike:
        # No spec can mend this, so it is told without making the exercise unsound.
        return Outcome(replace(outcome.remark, level=Level.NOTE, advice=_TAKEN_FOR_OURS))
    return outcome


def _harmless(name: str, program: Player, bench: Bench) -> Outcome:
    # Rules on the source are not about wording, and what the variant adds must not trip them.
    verdicts = bench.examiner.judge(program, bench.outline())
    criteria = [
        criterion_result(bench.exercise, criterion, verdict, bench.options.lang, bench.language)
        for criterion, verdict in verdicts.items()
    ]
    advice = _ACCIDENTS.get(name, _COMPARE_FACTS)
    if lost := marked_down(_MARKED_DOWN.format(name=name), advice, [c for c in criteria if not c.earned]).remark:
        return Outcome(replace(lost, variant=name))
    unsure = [c for c in criteria if c.status is Status.REVIEW]
    reviewed = marked_down(_REVIEWED.format(name=name), advice, unsure).remark
    return Outcome(reviewed and replace(reviewed, level=Level.NOTE, variant=name))


def check_broken(variant: Variant, rank: int | None, bench: Bench) -> Outcome:
    """A variant that is caught is put to the other criteria too, if the budget reaches its `rank`."""
    outline = bench.outline(variant.files if bench.rewriting_is_free else None)
    with suppress(BuildFailed), bench.variant(variant.files) as program:
        if not bench.examiner.earns_full_marks(program, outline):
            affordable = min(MOST_CHARGED, CHARGED_CASES // (len(bench.own) + 1))
            return Outcome(lost=_charged(program, bench) if rank is not None and rank <= affordable else None)
        what = _SURVIVES.format(place=variant.place, name=variant.id)
        pair = Pair(bench.exercise.spec, bench.reference, program)
        if probe := pair.shortest(bench.own):
            verdicts = bench.examiner.judge(program, outline)
            unsure = ", ".join(name for name, verdict in verdicts.items() if verdict.status is Status.REVIEW)
            return Outcome(
                _survivor(what, variant, pair, probe, _UNSURE.format(criteria=unsure) if unsure else _UNSEEN)
            )
        if variant.stops_writing:
            return Outcome(_remark(what, variant, _UNREAD))
        remark = _untried(what, variant, pair, bench)
        return Outcome(remark, alike=remark is None)
    return Outcome(void=True)


def check_block(trap: Variant, bench: Bench) -> Outcome:
    with suppress(BuildFailed), bench.variant(trap.files) as program:
        pair = Pair(bench.exercise.spec, bench.reference, program)
        if not bench.examiner.earns_full_marks(program, bench.outline()) or pair.shortest(bench.own):
            return Outcome()
        what = _NEVER_RUN.format(place=trap.place, name=trap.id)
        found = _untried(what, trap, pair, bench)
        if found is None:
            return Outcome(_remark(what, trap, _REACH_IT))
        # What the trap does is of no interest, and any check at all would catch it.
        details = found.details if found.dialogues else found.details[:-1]
        return Outcome(replace(found, details=details, dialogues=found.dialogues[:1]))
    return Outcome(void=True)


def _charged(program: Log, bench: Bench) -> tuple[str, ...] | None:
    """None for a variant that crashes or hangs, which rightly fails wherever it does."""
    if program.has_failed:
        return None
    criteria = bench.exercise.spec.criteria
    verdicts = bench.examiner.judge(program, bench.outline())
    lost = (name for name, verdict in verdicts.items() if not (verdict.status.earned or criteria[name].extra))
    return None if program.has_failed else tuple(lost)


def _untried(what: Text, variant: Variant, pair: Pair, bench: Bench) -> Remark | None:
    """A generated case is one that the handout is about; a perturbed one may not be."""
    for stage, probes in enumerate(bench.further):
        if shortest := pair.shortest(probes):
            # The shortest may end before the turn that a check looks at.
            tried = (shortest, *islice(pair.differing(probes), _WHOLE_CASES))
            fair = (probe for probe in tried if stage == 0 or bench.is_fair(probe))
            placed = ((probe, found) for probe in fair if (found := _addition(probe, pair.variant, bench)))
            probe, addition = next(placed, (shortest, None))
            remark = _survivor(what, variant, pair, shortest, _UNTRIED.format(case=_as_written(probe)))
            return replace(remark, addition=addition)
    return None


def _addition(probe: Probe, variant: Log, bench: Bench) -> Addition | None:
    """To the list of the likest cases, among those whose checks would then catch the variant."""
    spec, case = bench.exercise.spec, case_of(probe)

    def catches(found: CaseList) -> bool:
        with suppress(GraderFault):
            examiner = bench.examiner_of(narrowed(spec, found.places, [case]))
            outline = bench.outline()
            return not examiner.earns_full_marks(variant, outline) and examiner.earns_full_marks(
                bench.reference, outline
            )
        return False

    def unlikeness(found: CaseList) -> tuple[bool, float]:
        own = bench.asked(bench.examiner_of(narrowed(spec, found.places)))
        likest = max((SequenceMatcher(None, _as_written(probe), _as_written(one)).ratio() for one in own), default=0)
        return all(spec.criteria[name].extra for name, _ in found.places), -likest

    best = min((one for one in case_lists(spec) if one.takes(probe) and catches(one)), key=unlikeness, default=None)
    return Addition(best.places, case) if best else None


def _remark(what: Text, variant: Variant, advice: Text) -> Remark:
    return Remark(Level.FINDING, what, advice, (_LINE.format(line=variant.line),), variant=variant.id)


def _survivor(what: Text, variant: Variant, pair: Pair, probe: Probe, advice: Text) -> Remark:
    details = [_LINE.format(line=variant.line)]
    sides = ((_OURS, pair.reference), (_THEIRS, pair.variant))
    if isinstance(probe, Call):
        details += [who + Text.same(show_call(probe)) + _reply(probe, player.call([probe])[0]) for who, player in sides]
        return Remark(Level.FINDING, what, advice, tuple(details), variant=variant.id)
    if start := show_call(probe.entry) if probe.entry else shlex.join(probe.arguments):
        details.append(_STARTED.format(start=start))
    ours, theirs = (player.play(probe) for _, player in sides)
    if probe.calls:
        details.append(_STARTED.format(start=probe.calls.replace("\n", "; ")))
    details += (who + said for who, player in sides for said in effects(player.play(probe), pair.spec))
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
    return (
        returns
        if reply.arguments == call.arguments
        else returns + _LEAVES.format(arguments=spell_value(reply.arguments, None))
    )


def _as_written(probe: Probe) -> str:
    """An item for a check's `cases` or `sessions`. JSON is YAML too."""
    if isinstance(probe, Call):
        return json.dumps(probe.arguments, ensure_ascii=False)
    if probe.calls:
        return json.dumps(probe.calls.replace("\n", "; "), ensure_ascii=False)
    arguments = probe.entry.arguments if probe.entry else probe.arguments
    keys: dict[str, object] = {
        "arguments": arguments,
        "type": probe.lines,
        "files": dict(probe.files),
        "end-input": probe.end_input,
    }
    keys["draws"] = [asdict(place) for place in probe.draws]
    return (
        "{" + ", ".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items() if value) + "}"
    )
