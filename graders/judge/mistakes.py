"""Recognising a known mistake: the program goes wrong in the same cases as the variant, and in the same way."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import replace
from typing import TypeGuard

from graders.judge.cases import Cases
from graders.judge.shortest import is_costly
from graders.judge.sitting import Sitting
from graders.model.checks import DrawsCheck, PythonCheck
from graders.model.exercise import Mistake
from graders.model.source_rules import SourceCheck
from graders.model.verdict import Finding, Status, Verdict


def explain(
    verdicts: Mapping[str, Verdict],
    sitting: Sitting,
    mistakes: Mapping[str, Mistake],
    variant: Callable[[str], Sitting],
) -> dict[str, Verdict]:
    """Name the mistake behind each failure, and give back what it spoils besides the criteria that it costs."""
    verdicts = dict(verdicts)
    lost = {name for name, verdict in verdicts.items() if not verdict.status.earned}
    kept = [name for name in verdicts if name not in lost and not sitting.trial.spec.criteria[name].extra]
    unexplained = [name for name in verdicts if name in lost and _is_recognisable(name, verdicts[name], sitting)]
    # A mistake that accounts for more of the failures is the likelier one.
    for name, mistake in sorted(mistakes.items(), key=lambda item: -len(item[1].fails)):
        costs = list(mistake.fails)
        if not set(costs) <= set(unexplained) or not all(_alike(c, sitting, variant(name)) for c in costs + kept):
            continue
        carried = [c for c in unexplained if c not in mistake.fails and _alike(c, sitting, variant(name))]
        verdicts |= {c: replace(verdicts[c], mistake=name) for c in costs}
        verdicts |= {c: Verdict(Status.PASSED, 1, mistake=name) for c in carried}
        unexplained = [c for c in unexplained if c not in costs + carried]
    return verdicts


def _is_recognisable(criterion: str, verdict: Verdict, sitting: Sitting) -> bool:
    """A variant can only answer for a criterion whose every check can be put to it."""
    found = verdict.finding
    if found is None or found.observed is None or is_costly(found):
        return False
    return all(map(_is_comparable, sitting.checks(criterion)))


def _is_comparable(item: Cases | SourceCheck) -> TypeGuard[Cases]:
    return isinstance(item, Cases) and not isinstance(item.check, DrawsCheck)


def _alike(criterion: str, sitting: Sitting, variant: Sitting) -> bool:
    return all(_sign(ours) == _sign(theirs) for ours, theirs in _pairs(criterion, sitting, variant))


def _pairs(criterion: str, sitting: Sitting, variant: Sitting) -> Iterator[tuple[Finding | None, Finding | None]]:
    stand_in = replace(variant.trial, stands_in_for=sitting.trial)
    for item in sitting.checks(criterion):
        if _is_comparable(item):
            # A check in Python does its own discovery, so the variant sits it as any program would.
            trial = variant.trial if isinstance(item.check, PythonCheck) else stand_in
            yield from zip(item.findings(trial), item.findings(sitting.trial), strict=True)


def _sign(found: Finding | None) -> Hashable:
    return None if found is None or found.unsure else (found.observed,)
