"""What one worker keeps warm while it audits an exercise."""

import ast
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial

from graders.authoring.audit.broken import is_tested
from graders.authoring.audit.difference import Log
from graders.authoring.audit.nearby import Probe, nearby
from graders.authoring.audit.source import Source
from graders.grading import Grader, Options
from graders.judge import Examiner
from graders.languages import Workshop
from graders.languages.syntax import outline
from graders.model.checks import DialogueCheck, FunctionCheck
from graders.model.errors import GraderFault
from graders.model.exercise import Check, Exercise, Spec
from graders.model.outline import Outline
from graders.model.submission import Files
from graders.spec import load_rules

MORE_GENERATED = 20  # for each check that generates
PERTURBED = 400
# A variant has hung once it takes this many times as long as the reference ever does.
PATIENCE, LEAST_SECONDS = 5, 0.2


class Bench(ExitStack):
    def __init__(self, exercise: Exercise, options: Options) -> None:
        super().__init__()
        self.exercise, self.options = exercise, options
        self.grader = self.enter_context(Grader(exercise, options))

    @cached_property
    def reference(self) -> Log:
        """Raises BuildFailed."""
        return Log(self.enter_context(self._workshop.open(self.exercise.reference, self.exercise.spec)))

    @cached_property
    def examiner(self) -> Examiner:
        return self._examiner(self.exercise.spec)

    @contextmanager
    def variant(self, files: Files) -> Iterator[Log]:
        """On a short leash, since many variants never end. Raises BuildFailed."""
        with self._workshop.open(files, self._impatient) as program:
            yield Log(program)

    @cached_property
    def own(self) -> list[Probe]:
        """The sessions and calls that the spec puts to a right program."""
        return self._asked(self.examiner)

    @cached_property
    def further(self) -> tuple[list[Probe], list[Probe]]:
        """More generated ones, and perturbed ones."""
        spec, own = self.exercise.spec, set(self.own)
        criteria = {name: replace(c, checks=tuple(map(_wider, c.checks))) for name, c in spec.criteria.items()}
        generated = [
            probe for probe in self._asked(self._examiner(replace(spec, criteria=criteria))) if probe not in own
        ]
        return generated, nearby(self.own, _constants(Source(self.exercise.reference)), PERTURBED)

    @cached_property
    def _workshop(self) -> Workshop:
        return self.enter_context(Workshop(self.options.sandbox, self.options.pipes))

    @cached_property
    def _impatient(self) -> Spec:
        spec = self.exercise.spec
        # The first run also starts the host.
        slowest = max(self.reference.seconds[1:] or self.reference.seconds) if self.own else 0
        seconds = min(spec.limits.cpu_seconds, max(LEAST_SECONDS, slowest * PATIENCE))
        return replace(spec, limits=replace(spec.limits, cpu_seconds=seconds))

    def _examiner(self, spec: Spec) -> Examiner:
        return Examiner(
            replace(self.exercise, spec=spec), self.reference, self.grader.oracle, load_rules(self.exercise)
        )

    def _asked(self, examiner: Examiner) -> list[Probe]:
        """Of the student's side only: what the reference alone is given, such as a secret, is no test of anyone."""
        student = Log(self.reference)
        with suppress(GraderFault):  # the reference need not stand cases that the spec never reaches
            examiner.earns_full_marks(student, python_outline(self.exercise.reference))
        return student.asked


def python_outline(files: Files) -> Callable[[], Outline]:
    return partial(outline, files, "python")


def _wider(check: Check) -> Check:
    if isinstance(check, DialogueCheck | FunctionCheck) and check.generate:
        return replace(check, generate=replace(check.generate, count=check.generate.count + MORE_GENERATED))
    return check


def _constants(source: Source) -> list[str]:
    found = (node for node in source.nodes if isinstance(node, ast.Constant))
    texts = (str(node.value) for node in found if type(node.value) in (int, float) or is_tested(node, source))
    return sorted({text for text in texts if text.isprintable()})
