"""What one worker keeps warm while it audits an exercise."""

import ast
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial

from graders.authoring.audit.broken import is_tested
from graders.authoring.audit.difference import Log
from graders.authoring.audit.nearby import Probe, nearby
from graders.authoring.audit.source import EditableProgram
from graders.grading import Grader, Options
from graders.judge import Examiner
from graders.languages import Builder
from graders.languages.syntax import outline
from graders.model.call_checks import CallsCheck, FilesCheck
from graders.model.checks import DialogueCheck, FunctionCheck
from graders.model.errors import GraderFault
from graders.model.exercise import Check, Exercise, Spec
from graders.model.outline import Outline
from graders.model.session import Call, Session
from graders.model.submission import Files
from graders.model.text import Text
from graders.spec import load_rules

MORE_GENERATED = 20  # for each check that generates
PERTURBED = 400
# A variant has hung once it takes this many times as long as the reference ever does.
PATIENCE, LEAST_SECONDS = 5, 0.2
BUSY_MACHINE = 25  # seconds on the clock for each second of CPU


class Bench(ExitStack):
    def __init__(self, exercise: Exercise, options: Options, tell: Callable[[Text], object]) -> None:
        super().__init__()
        self.exercise, self.options = exercise, options
        self.grader = self.enter_context(Grader(exercise, options, tell))

    @cached_property
    def reference(self) -> Log:
        program = self.enter_context(self._builder.open(self.exercise.reference, self.exercise.spec))
        program.play(Session())  # so that the start of its host is not taken for a slow session
        return Log(program)

    @cached_property
    def examiner(self) -> Examiner:
        return self._examiner(self.exercise.spec)

    @contextmanager
    def variant(self, files: Files) -> Iterator[Log]:
        """On a short leash, since many variants never end. Raises BuildFailed."""
        with self._builder.open(files, self._impatient) as program:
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
        runs = {probe: self.reference.play(probe) for probe in self.own if isinstance(probe, Session)}
        calls = [probe for probe in self.own if isinstance(probe, Call)]
        return generated, nearby(runs, calls, _constants(EditableProgram(self.exercise.reference)), PERTURBED)

    @cached_property
    def rewriting_is_free(self) -> bool:
        """Variants are written out anew. If that alone breaks a rule on the source, the rule says nothing of them."""
        return self.examiner.earns_full_marks(
            self.reference, python_outline(EditableProgram(self.exercise.reference).files())
        )

    @cached_property
    def _builder(self) -> Builder:
        return self.enter_context(Builder(self.options.sandbox, self.options.pipes))

    @cached_property
    def _impatient(self) -> Spec:
        spec = self.exercise.spec
        slowest = max(self.reference.seconds) if self.own else 0
        seconds = min(spec.limits.cpu_seconds, max(LEAST_SECONDS, slowest * PATIENCE))
        wall = min(spec.limits.wall_seconds, seconds * BUSY_MACHINE)
        return replace(spec, limits=replace(spec.limits, cpu_seconds=seconds, wall_seconds=wall))

    def _examiner(self, spec: Spec) -> Examiner:
        return Examiner(
            replace(self.exercise, spec=spec), self.reference, self.grader.oracle, load_rules(self.exercise)
        )

    def _asked(self, examiner: Examiner) -> list[Probe]:
        """Of the student's side only: what the reference alone is given is no test of anyone."""
        student = Log(self.reference)
        with suppress(GraderFault):  # the reference need not stand cases that the spec never reaches
            examiner.earns_full_marks(student, python_outline(self.exercise.reference))
        return student.asked


def python_outline(files: Files) -> Callable[[], Outline]:
    return partial(outline, files, "python")


def _wider(check: Check) -> Check:
    if isinstance(check, DialogueCheck | FunctionCheck | CallsCheck | FilesCheck) and check.generate:
        return replace(check, generate=replace(check.generate, count=check.generate.count + MORE_GENERATED))
    return check


def _constants(source: EditableProgram) -> list[str]:
    found = (node for node in source.nodes if isinstance(node, ast.Constant))
    texts = (str(node.value) for node in found if type(node.value) in (int, float) or is_tested(node, source))
    return sorted({text for text in texts if text.isprintable()})
