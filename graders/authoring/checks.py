"""A spec's checks, and what they make of a program's wording."""

from collections.abc import Iterator

from graders.model.checks import DialogueCheck
from graders.model.exercise import Check, Spec


def checks_of(spec: Spec) -> Iterator[Check]:
    return (check for criterion in spec.criteria.values() for check in criterion.checks)


def has_fixed_wording(spec: Spec) -> bool:
    """A spec that compares no text leaves the wording free, whether or not it says so."""
    compared = {check.compare for check in checks_of(spec) if isinstance(check, DialogueCheck)}
    return spec.wording == "fixed" and bool(compared & {"loose", "exact"})
