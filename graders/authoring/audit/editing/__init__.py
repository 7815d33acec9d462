"""The variants that can be made of a reference's source, whatever its language."""

from typing import Protocol

from graders.authoring.audit.editing import python_broken, python_harmless
from graders.authoring.audit.editing.braces import BracedProgram
from graders.authoring.audit.editing.variant import Variant
from graders.languages import language_of
from graders.languages.catalogue import GRAMMARS
from graders.model.exercise import Exercise, Spec
from graders.model.submission import Files


class Editor(Protocol):
    def broken(self, fixed_wording: bool) -> list[Variant]:
        """Variants with one slip each."""

    def traps(self) -> list[Variant]:
        """A variant for each block of code, in the order of the source, that differs only if that block runs."""

    def reworded(self, spec: Spec) -> list[Variant]:
        """Variants that are right wherever the wording is free."""

    def reordered(self) -> list[Variant]:
        """Variants that go through sets in another order, which is always right."""

    def constants(self) -> list[str]:
        """The numbers that the reference holds and the words that it tests for, as they would be typed."""


class _PythonEditor:
    def __init__(self, files: Files) -> None:
        self._files = files

    def broken(self, fixed_wording: bool) -> list[Variant]:
        return python_broken.broken_variants(self._files, fixed_wording)

    def traps(self) -> list[Variant]:
        return python_broken.traps(self._files)

    def reworded(self, spec: Spec) -> list[Variant]:
        return python_harmless.harmless_variants(self._files, spec)

    def reordered(self) -> list[Variant]:
        return python_harmless.other_set_order(self._files)

    def constants(self) -> list[str]:
        return python_broken.constants(self._files)


def editor_of(exercise: Exercise) -> Editor | None:
    """The editor for the reference, or None for a language whose source cannot be edited."""
    language = language_of(exercise.reference, exercise.spec)
    if language in exercise.spec.languages:
        return None
    if language == "python":
        return _PythonEditor(exercise.reference)
    return BracedProgram(exercise.reference, language) if language in GRAMMARS and GRAMMARS[language].idioms else None
