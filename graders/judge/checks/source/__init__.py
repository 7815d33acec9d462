"""Judges a program's source by a rule."""

from collections.abc import Iterator, Sequence

from graders.judge.checks.cases import Cases
from graders.judge.checks.source.flow import Flow
from graders.judge.checks.source.loops import check_nested
from graders.judge.checks.source.words import CONSTRUCTS, at
from graders.judge.trial import Trial
from graders.model.exercise import checks_of
from graders.model.outline import Fact, Outline
from graders.model.source_rules import SourceCheck, SourceRule, Unchanged, Uses
from graders.model.text import Text, tr
from graders.model.verdict import PASSED, Finding, Outcome, untested

MAX_PARTS = 500  # loops and methods; following them grows with the square of their number

_TOO_LARGE = tr("The source is too large for the grader to follow, so your instructor will check this rule.")
_UNREADABLE = tr("The grader cannot read {language} source, so your instructor will check this rule.")
_NO_METHOD = tr("Your program has no method or function named {name}. Check its spelling, capitals included.")
_CHANGED = tr("{name} is not as it was handed out. Put the original back, and make your changes in the other methods.")
_NO_ORIGINAL = tr(
    "The exercise has no {language} edition of {name} to compare yours with, so your instructor will check it."
)
_PROGRAM = tr("Your program")
_METHOD = tr("The method {name}")
_CALL = tr("a call to {name}")
_TYPE = tr("the type {name}")
_REQUIRED = tr("{who} must use {what}, and does not.")
_NEVER_RUNS = tr("{who} must use {what}. It does here, but nothing calls this code.")
_MAYBE_RECURSIVE = tr(
    "The grader cannot tell whether this call is recursive or goes to another method of the same name."
)
_FORBIDDEN = tr("this exercise does not allow {what}. Write this part without it.")


class SourceCases(Cases[SourceCheck, None]):
    cases = (None,)
    runs_the_program = False

    def _judge(self, case: None, trial: Trial) -> Outcome:
        if trial.outline is None:
            return PASSED
        checks = checks_of(trial.spec)
        called = [trial.spec.entry, *(getattr(check, "function", None) for check in checks)]
        return check_source(self.check.source, trial.outline(), [signature.name for signature in called if signature])

    def trial_of_variant(self, variant: Trial, student: Trial) -> None:
        return None


def check_source(rule: SourceRule, outline: Outline, entries: Sequence[str] = ()) -> Outcome:
    """`entries` names the functions that the grader calls itself: they can run though the program never calls them."""
    if rule.languages and outline.language not in rule.languages:
        return PASSED
    if not outline.readable:
        return untested(_UNREADABLE.format(language=outline.language), blocked=True)
    if outline.too_large or sum(fact.kind in ("loop", "method") for fact in outline.facts) > MAX_PARTS:
        return untested(_TOO_LARGE, blocked=True)
    return Outcome.of(min(_findings(rule, outline, entries), key=lambda finding: finding.unsure, default=None))


def _findings(rule: SourceRule, outline: Outline, entries: Sequence[str]) -> Iterator[Finding]:
    kept = rule.unchanged.methods if rule.unchanged else ()
    for name in (*rule.methods, *kept, *filter(None, [rule.within])):
        if not outline.methods(name):
            yield Finding(_NO_METHOD.format(name=name))
    if rule.unchanged:
        yield from _changes(rule.unchanged, outline)
    flow = Flow(outline)
    if rule.within:
        live = everything = flow.reached(outline.methods(rule.within))
    else:
        live, everything = flow.live((*entries, *rule.methods)), list(outline.facts)
    who = _METHOD.format(name=rule.within) if rule.within else _PROGRAM
    if rule.nested and (finding := check_nested(rule, flow, live, everything, who)):
        yield finding
    for what, facts in _uses(rule.forbid, flow, everything, forbidden=True):
        if facts:
            yield at(facts[0], _FORBIDDEN.format(what=what))
    yield from _lacks(rule.require, flow, live, everything, who)


def _changes(unchanged: Unchanged, outline: Outline) -> Iterator[Finding]:
    for name in unchanged.methods:
        originals = outline.starter.methods(name) if outline.starter else []
        accepted = _fingerprints(originals) | {mark for mark in unchanged.accept if mark.startswith(f"{name}-")}
        written = outline.methods(name)
        if not accepted:
            yield Finding(_NO_ORIGINAL.format(language=outline.language, name=name), unsure=True)
        elif written and accepted.isdisjoint(_fingerprints(written)):
            yield at(written[0], _CHANGED.format(name=name))


def _fingerprints(methods: Sequence[Fact]) -> set[str]:
    return {method.fingerprint() for method in methods if method.fingerprint}


def _lacks(uses: Uses, flow: Flow, live: list[Fact], everything: list[Fact], who: Text) -> Iterator[Finding]:
    running = set(live)
    for what, facts in _uses(uses, flow, everything, forbidden=False):
        if not running.isdisjoint(facts):
            continue
        if what == CONSTRUCTS["recursion"] and (calls := flow.recursive(live, surely=False)):
            yield at(calls[0], _MAYBE_RECURSIVE, unsure=True)
        elif facts:
            yield at(facts[0], _NEVER_RUNS.format(who=who, what=what))
        else:
            yield Finding(_REQUIRED.format(who=who, what=what))


def _uses(uses: Uses, flow: Flow, facts: list[Fact], forbidden: bool) -> Iterator[tuple[Text, list[Fact]]]:
    """Each thing that the rule names, in words, with the places that use it."""
    for construct in uses.constructs:
        if construct == "recursion":
            found = flow.recursive(facts, surely=True)
        elif construct == "loop":
            found = [fact for fact in facts if fact.kind == "loop"]
        else:
            found = [fact for fact in facts if fact.kind == "construct" and fact.name == construct]
        yield CONSTRUCTS[construct], found
    # A student's own sort() is not the library's, which is what a rule forbids.
    calls = [fact for fact in facts if fact.kind == "call" and not (forbidden and flow.is_own(fact))]
    for name in uses.calls:
        yield _CALL.format(name=name), _named(calls, name)
    for name in uses.types:
        yield _TYPE.format(name=name), _named([fact for fact in facts if fact.kind == "type"] + calls, name)


def _named(facts: list[Fact], name: str) -> list[Fact]:
    return [fact for fact in facts if f".{fact.name}".endswith(f".{name}")]
