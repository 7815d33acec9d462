"""audit.yaml: what the example submissions must earn, and the variants that the author accepts."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from graders.model.exercise import SPEC_FORMAT, Exercise
from graders.spec.problems import quoted, suggest
from graders.spec.reader import Document


@dataclass(frozen=True, kw_only=True)
class Example:
    fails: tuple[str, ...] = ()
    """Every criterion that it loses, extras aside. None for a right program."""
    extras: tuple[str, ...] | None = None
    """Every extra that it earns. Without this key, extras are not checked."""


@dataclass(frozen=True, kw_only=True)
class Acceptance:
    reason: str
    """Why these variants may stand, such as what the handout leaves open."""
    variants: tuple[str, ...]
    """Their ids, as `grade verify` prints them."""


@dataclass(frozen=True, kw_only=True)
class Declared:
    """The whole of audit.yaml."""

    format: int = SPEC_FORMAT
    """The version of the spec format."""
    examples: Mapping[str, Example] = field(default_factory=dict)
    """Submissions in student_submissions/<exercise>/, by the name of their folder."""
    accepted: tuple[Acceptance, ...] = ()
    """Variants that `grade verify` would otherwise list."""


def audit_file(exercise: Exercise) -> Path:
    return exercise.course / "reference" / exercise.id / "audit.yaml"


def read_declared(exercise: Exercise) -> Declared:
    """Raises BadInput, which lists every problem."""
    if not audit_file(exercise).exists():
        return Declared()
    document = Document(audit_file(exercise), Declared)
    for trail, example in document.each(Example):
        for key, names, extra in (("fails", example.fails, False), ("extras", example.extras or (), True)):
            known = [name for name, criterion in exercise.spec.criteria.items() if criterion.extra is extra]
            for n, name in enumerate(names):
                if name not in known:
                    what = f"no {'extra' if extra else 'core'} criterion is named {quoted(name)}"
                    document.report((*trail, key, n), what, suggest(name, known, "remove it"))
    for trail, acceptance in document.each(Acceptance):
        if not acceptance.reason.strip():
            document.report((*trail, "reason"), "the reason is empty", "say why these variants may stand")
    return document.accepted()
