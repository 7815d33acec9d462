"""The part of an exercise that students may see."""

from collections.abc import Sequence
from dataclasses import replace

from graders.judge import Examiner
from graders.judge.checks import AnyCases, cases_of
from graders.judge.generate import Rules
from graders.model.errors import BadInput
from graders.model.exercise import Criterion, Exercise, Spec, checks_of
from graders.model.session import Player


def public_part(exercise: Exercise, rules: Rules, reference: Player) -> Exercise:
    """Without hidden criteria, which are taken as earned, and with every generated case written out."""
    hidden = hidden_criteria(exercise.spec)
    checks = Examiner(exercise, reference, lambda _: reference, rules).checks
    criteria = {
        name: _public_criterion(name, criterion, hidden, checks[name])
        for name, criterion in exercise.spec.criteria.items()
        if name not in hidden
    }
    if not criteria:
        raise BadInput(f"Every criterion of {exercise.id} is hidden, so a kit would check nothing. Make one public.")
    spec = replace(exercise.spec, criteria=criteria, manual={})
    if not any(cases_of(check, rules, "").uses_discovery for check in checks_of(spec)):
        spec = replace(spec, discover=None)
    # The hint of a mistake that costs only hidden criteria would tell what they test.
    mistakes = {
        name: replace(mistake, fails=fails)
        for name, mistake in exercise.mistakes.items()
        if (fails := tuple(criterion for criterion in mistake.fails if criterion in criteria))
    }
    return replace(exercise, spec=spec, mistakes=mistakes, variants={n: exercise.variants[n] for n in mistakes})


def hidden_criteria(spec: Spec) -> set[str]:
    return {name for name, criterion in spec.criteria.items() if criterion.hidden}


def _public_criterion(name: str, criterion: Criterion, hidden: set[str], cases: Sequence[AnyCases]) -> Criterion:
    checks = tuple(
        replace(check, when=None) if check.when in hidden else check
        for check in (one.for_kit() for one in cases)
        if check.unless not in hidden
    )
    if not checks:
        raise BadInput(
            f"The criterion '{name}' is checked only when a hidden one is lost, which a kit cannot know. Hide it too."
        )
    return replace(criterion, checks=checks)
