"""Recognising a known mistake: the program goes wrong in the same cases as the variant, and in the same way."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from graders.judge.marking import Marking
from graders.model.exercise import Mistake
from graders.model.session import NotRecorded
from graders.model.verdict import Outcome, State, Status, Verdict


def explain(
    verdicts: Mapping[str, Verdict],
    marking: Marking,
    mistakes: Mapping[str, Mistake],
    variant: Callable[[str], Marking],
) -> dict[str, Verdict]:
    """Name the mistake behind each failure, and give back what it spoils besides the criteria that it costs."""
    verdicts = dict(verdicts)
    core = [name for name in verdicts if not marking.trial.spec.criteria[name].extra]
    kept = [name for name in core if verdicts[name].earned]
    lost = [name for name in verdicts if not verdicts[name].status.earned]
    unexplained = [name for name in lost if _is_recognisable(name, verdicts[name], marking)]

    def is_omission(mistake: Mistake) -> bool:
        return all((found := verdicts[name].finding) and found.omission for name in mistake.fails)

    # What the program did goes before what it left undone, and a mistake that accounts for more is the likelier.
    for name, mistake in sorted(mistakes.items(), key=lambda item: (is_omission(item[1]), -len(item[1].fails))):
        costs = list(mistake.fails)
        if not set(costs) <= set(unexplained) or not all(_alike(c, marking, variant(name)) for c in costs + kept):
            continue
        carried = [c for c in unexplained if c not in costs and _alike(c, marking, variant(name))]
        # Any unfinished program is silent, so silence points to a mistake only if that explains all that is wrong.
        left = [c for c in lost if c in core and marking.runs_the_program(c) and c not in costs + carried]
        if is_omission(mistake) and (left or not marking.has_passed_a_case):
            continue
        verdicts |= {c: replace(verdicts[c], mistake=name) for c in costs}
        verdicts |= {c: Verdict(Status.PASSED, 1, mistake=name) for c in carried}
        lost = [c for c in lost if c not in costs + carried]
        unexplained = [c for c in unexplained if c in lost]
    return verdicts


def _is_recognisable(criterion: str, verdict: Verdict, marking: Marking) -> bool:
    """A variant can only answer for a criterion whose every check can be put to it."""
    found = verdict.finding
    if found is None or found.observed is None or found.costly or any(one.blocked for one in verdict.outcomes):
        return False
    return all(cases.trial_of_variant(marking.trial, marking.trial) for cases in marking.checks(criterion))


def _alike(criterion: str, marking: Marking, variant: Marking) -> bool:
    for cases in marking.checks(criterion):
        if trial := cases.trial_of_variant(variant.trial, marking.trial):
            for case, outcome in zip(cases.cases_in(marking.trial), cases.outcomes(marking.trial), strict=True):
                try:
                    if _sign(cases.judge(case, trial)) != _sign(outcome):
                        return False
                except NotRecorded:
                    # An older kit may lack a run of the variant. That proves no likeness in a failure.
                    if outcome.state is State.FAILED:
                        return False
    return True


def _sign(outcome: Outcome) -> Hashable:
    return (outcome.finding.observed,) if outcome.finding and outcome.state is State.FAILED else None
