"""The variants that the audit made, each put to the spec."""

import json
import shlex
from contextlib import suppress
from dataclasses import replace

from graders.authoring.audit.bench import Bench, python_outline
from graders.authoring.audit.difference import Pair
from graders.authoring.audit.effects import effects
from graders.authoring.audit.nearby import Probe
from graders.authoring.audit.programs import marked_down, show_call
from graders.authoring.audit.report import Level, Outcome, Remark
from graders.authoring.audit.source import Variant
from graders.grading.evidence import dialogue
from graders.grading.marks import criterion_result
from graders.languages import spell_value
from graders.model.errors import BuildFailed
from graders.model.session import Call, Ending, Reply
from graders.model.text import Text
from graders.model.verdict import Status

VARIANT = Text("The variant '{name}'", "La variante « {name} »")

_MARKED_DOWN = Text(
    "The harmless variant '{name}' is marked down.", "La variante inoffensive « {name} » perd des points."
)
_REVIEWED = Text(
    "The harmless variant '{name}' keeps its points, but goes to review.",
    "La variante inoffensive « {name} » garde ses points, mais doit être revue.",
)
_COMPARE_FACTS = Text(
    "The wording is free, so compare a fact (numbers, words, outcome ...), with a twin if need be, and not the text.",
    "La formulation est libre : comparez un fait (numbers, words, outcome...), au besoin avec un twin, pas le texte.",
)
_SURVIVES = Text(
    "{place}: a broken variant keeps full marks: {name}", "{place} : une variante fausse garde tous les points : {name}"
)
_LINE = Text("The line: {line}", "La ligne : {line}")
_UNSEEN = Text(
    "The spec's own cases show a difference, but no check looks at it. Add a check that does.",
    "Les cas de la spécification montrent une différence, mais aucun test ne la regarde. Ajoutez-en un.",
)
_UNSURE = Text(
    "It goes to review in {criteria}, which awards the points for now. Add a check or vocabulary that decides.",
    "Elle doit être revue dans {criteria}, ce qui lui laisse les points. Ajoutez un test ou du vocabulaire décisif.",
)
_UNTRIED = Text(
    "No case of the spec shows the difference. Add this one: {case}",
    "Aucun cas de la spécification ne montre la différence. Ajoutez celui-ci : {case}",
)
_STARTED = Text("Started with: {start}", "Lancé avec : {start}")
_OURS, _THEIRS = Text("The reference:", "La référence :"), Text("The variant:", "La variante :")
_THEIR_TURN = Text("The variant, in that last turn:", "La variante, à ce dernier tour :")
_RETURNS = Text("returns {value}", "renvoie {value}")
_LEAVES = Text("and leaves its arguments as {arguments}", "et laisse ses arguments à {arguments}")
_NO_RETURN = Text("does not return ({why})", "n'aboutit pas ({why})")
_EXIT_CODES = Text(
    "Exit code: {ours} for the reference, {theirs} for the variant.",
    "Code de sortie : {ours} pour la référence, {theirs} pour la variante.",
)


def check_harmless(variant: Variant, bench: Bench) -> Outcome:
    exercise = bench.exercise
    with bench.grader.program(variant.files) as program:
        # Rules on the source are not about wording, and what the variant adds must not trip them.
        verdicts = bench.examiner.judge(program, python_outline(exercise.reference))
    criteria = [
        criterion_result(exercise, name, verdict, bench.options.lang, "python") for name, verdict in verdicts.items()
    ]
    if lost := marked_down(
        _MARKED_DOWN.format(name=variant.id), _COMPARE_FACTS, [c for c in criteria if not c.status.earned]
    ).remark:
        return Outcome(replace(lost, variant=variant.id))
    unsure = [c for c in criteria if c.status is Status.REVIEW]
    reviewed = marked_down(_REVIEWED.format(name=variant.id), _COMPARE_FACTS, unsure).remark
    return Outcome(reviewed and replace(reviewed, level=Level.NOTE, variant=variant.id))


def check_broken(variant: Variant, bench: Bench) -> Outcome:
    outline = python_outline(variant.files if bench.rewriting_is_free else bench.exercise.reference)
    with suppress(BuildFailed), bench.variant(variant.files) as program:
        if bench.examiner.earns_full_marks(program, outline):
            pair = Pair(bench.exercise.spec, bench.reference, program)
            if probe := pair.shortest(bench.own):
                verdicts = bench.examiner.judge(program, outline)
                unsure = ", ".join(name for name, verdict in verdicts.items() if verdict.status is Status.REVIEW)
                return _survivor(variant, pair, probe, _UNSURE.format(criteria=unsure) if unsure else _UNSEEN)
            # A generated case is one that the handout is about; a perturbed one may not be.
            if probe := next(filter(None, map(pair.shortest, bench.further)), None):
                return _survivor(variant, pair, probe, _UNTRIED.format(case=_as_written(probe)))
            return Outcome(alike=True)
    return Outcome()


def _survivor(variant: Variant, pair: Pair, probe: Probe, advice: Text) -> Outcome:
    what, details = _SURVIVES.format(place=variant.place, name=variant.id), [_LINE.format(line=variant.line)]
    sides = ((_OURS, pair.reference), (_THEIRS, pair.variant))
    if isinstance(probe, Call):
        details += [who + Text.same(show_call(probe)) + _reply(probe, player.call([probe])[0]) for who, player in sides]
        return Outcome(Remark(Level.FINDING, what, advice, tuple(details), variant=variant.id))
    if start := show_call(probe.entry) if probe.entry else shlex.join(probe.arguments):
        details.append(_STARTED.format(start=start))
    ours, theirs = (player.play(probe) for _, player in sides)
    if probe.calls:
        details.append(_STARTED.format(start=probe.calls.replace("\n", "; ")))
    details += (who + said for who, player in sides for said in effects(player.play(probe), pair.spec))
    if ours.ending is theirs.ending is Ending.EXITED and ours.exit_code != theirs.exit_code:
        details.append(_EXIT_CODES.format(ours=ours.exit_code, theirs=theirs.exit_code))
    dialogues = ((_OURS, dialogue(ours)), (_THEIR_TURN, dialogue(theirs)))
    return Outcome(Remark(Level.FINDING, what, advice, tuple(details), dialogues, variant.id))


def _reply(call: Call, reply: Reply) -> Text:
    if reply.ending is not Ending.EXITED:
        return _NO_RETURN.format(why=(reply.fault and reply.fault.error) or reply.ending)
    returns = _RETURNS.format(value=spell_value(reply.value, None))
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
    keys = {"arguments": arguments, "type": probe.lines, "files": dict(probe.files), "end-input": probe.end_input}
    return (
        "{" + ", ".join(f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in keys.items() if value) + "}"
    )
