"""What one worker keeps warm while it audits an exercise."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial

from graders.authoring.audit.difference import Log
from graders.authoring.audit.editing import editor_of
from graders.authoring.audit.likeness import Likeness
from graders.authoring.audit.nearby import Probe, nearby
from graders.authoring.audit.source import EditableProgram
from graders.grading import Grader, Options
from graders.judge import Examiner
from graders.judge.generate import Rules
from graders.languages import Builder, language_of, source_suffixes
from graders.languages.syntax import outline
from graders.model.call_checks import CallsCheck, FilesCheck
from graders.model.checks import DialogueCheck, FunctionCheck
from graders.model.errors import GraderFault
from graders.model.exercise import Check, Exercise, Spec
from graders.model.outline import Outline
from graders.model.session import Call, Ending, Session, Transcript
from graders.model.submission import Files
from graders.model.text import Text
from graders.readers.encoding import decode_file
from graders.spec import load_rules

MORE_GENERATED = 20  # for each check that generates
PERTURBED, PERTURBED_COMPILED = 400, 200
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
        return self.examiner_of(self.exercise.spec)

    @contextmanager
    def variant(self, files: Files) -> Iterator[Log]:
        """On a short leash, since many variants never end. Raises BuildFailed."""
        with self._builder.open(files, self._impatient) as program:
            yield Log(program)

    @cached_property
    def own(self) -> list[Probe]:
        """The sessions and calls that the spec puts to a right program."""
        return self.asked(self.examiner)

    @cached_property
    def runs(self) -> dict[Session, Transcript]:
        """The reference's, of the spec's own sessions."""
        return self._runs(self.own)

    @cached_property
    def further(self) -> tuple[list[Probe], list[Probe], list[Probe]]:
        """More generated ones, perturbed ones that the exercise is about, and perturbed ones that it may not be."""
        own = set(self.own)
        generated = [probe for probe in self.asked(self.examiner_of(wider(self.exercise.spec))) if probe not in own]
        perturbed = self.near(self.own, PERTURBED if self.language == "python" else PERTURBED_COMPILED)
        fair = list(filter(self.is_fair, perturbed))
        odd = [probe for probe in perturbed if probe not in fair]
        # What a C program does with text where it reads a number is undefined, and Java's throws.
        return generated, fair, odd if self.language == "python" else list(filter(self._keeps_numbers, odd))

    def _keeps_numbers(self, probe: Probe) -> bool:
        return isinstance(probe, Call) or self._likeness.is_like(probe, self.reference.play(probe), any_number=True)

    def near(self, probes: Sequence[Probe], count: int) -> list[Probe]:
        calls = [probe for probe in probes if isinstance(probe, Call)]
        return nearby(self._runs(probes), calls, self._constants, count)

    def is_like(self, probe: Probe) -> bool:
        """Whether its input is like the spec's own."""
        if isinstance(probe, Call):
            return self._likeness.is_like_call(probe)
        return self._likeness.is_like(probe, self.reference.play(probe))

    def is_whole(self, session: Session, endings: Collection[Ending]) -> bool:
        """Whether the reference reads all its lines, and then ends in one of those ways."""
        run = self.reference.play(session)
        return run.typed == session.lines and run.ending in endings

    def is_fair(self, probe: Probe) -> bool:
        """Like the spec's own input, or plainly handled by the reference."""
        if isinstance(probe, Call):
            return self.is_like(probe)
        return self._likeness.is_handled(probe, self.reference.play(probe))

    @cached_property
    def language(self) -> str:
        return language_of(self.exercise.reference, self.exercise.spec) or ""

    @cached_property
    def source(self) -> str:
        suffixes = source_suffixes(self.exercise.spec)
        texts = (decode_file(data) for name, data in self.exercise.reference.items() if name.lower().endswith(suffixes))
        return "\n".join(texts).replace("\\n", " ")

    def outline(self, files: Files | None = None) -> Callable[[], Outline]:
        """Of a variant, or by default of the reference."""
        return partial(outline, files or self.exercise.reference, self.language)

    @cached_property
    def rewriting_is_free(self) -> bool:
        """Python's variants are written out anew. If that alone breaks a source rule, the rule says nothing of them."""
        return self.language != "python" or self.examiner.earns_full_marks(
            self.reference, self.outline(EditableProgram(self.exercise.reference).files())
        )

    @cached_property
    def _constants(self) -> list[str]:
        return editor.constants() if (editor := editor_of(self.exercise)) else []

    @cached_property
    def _likeness(self) -> Likeness:
        calls = [probe for probe in self.own if isinstance(probe, Call)]
        return Likeness(self.runs.items(), calls, self._constants, self.source)

    def _runs(self, probes: Sequence[Probe]) -> dict[Session, Transcript]:
        return {probe: self.reference.play(probe) for probe in probes if isinstance(probe, Session)}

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

    def examiner_of(self, spec: Spec) -> Examiner:
        """It knows no mistakes, unless this is the exercise's own spec."""
        exercise = self.exercise if spec is self.exercise.spec else replace(self.exercise, spec=spec, mistakes={})
        return Examiner(exercise, self.reference, self.grader.oracle, self._rules)

    @cached_property
    def _rules(self) -> Rules:
        return load_rules(self.exercise)

    def asked(self, examiner: Examiner) -> list[Probe]:
        """Of the student's side only: what the reference alone is given is no test of anyone."""
        student = Log(self.reference)
        with suppress(GraderFault):  # the reference need not stand cases that the spec never reaches
            examiner.earns_full_marks(student, self.outline())
        return student.asked


def wider(spec: Spec) -> Spec:
    """With more cases from each generator."""
    return replace(
        spec, criteria={n: replace(c, checks=tuple(map(_wider, c.checks))) for n, c in spec.criteria.items()}
    )


def _wider(check: Check) -> Check:
    if isinstance(check, DialogueCheck | FunctionCheck | CallsCheck | FilesCheck) and check.generate:
        return replace(check, generate=replace(check.generate, count=check.generate.count + MORE_GENERATED))
    return check
