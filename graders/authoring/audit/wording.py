"""What a spec's checks make of a program's wording."""

from collections.abc import Iterator

from graders.model.checks import DialogueCheck
from graders.model.exercise import Check, Spec


def checks(spec: Spec) -> Iterator[Check]:
    return (check for criterion in spec.criteria.values() for check in criterion.checks)


def has_fixed_wording(spec: Spec) -> bool:
    """A spec that compares no text leaves the wording free, whether or not it says so."""
    compared = {check.compare for check in checks(spec) if isinstance(check, DialogueCheck)}
    return spec.wording == "fixed" and bool(compared & {"loose", "exact"})
