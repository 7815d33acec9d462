"""What one worker keeps warm while it audits an exercise."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

from graders.authoring.audit.difference import LoggedPlayer
from graders.authoring.audit.editing import editor_of
from graders.authoring.audit.editing.python_trees import PythonProgram
from graders.authoring.audit.nearby import Request, nearby
from graders.authoring.audit.usual_input import UsualInput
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
PERTURBED, PERTURBED_COMPILED = 400, 200  # small changes to the spec's own cases, in Python and in other languages
# A variant has hung once it takes this many times as long as the reference ever does.
SLOWDOWN, LEAST_SECONDS = 5, 0.2
BUSY_MACHINE = 25  # seconds on the clock for each second of CPU


class Further(NamedTuple):
    """Requests that the spec does not make."""

    generated: list[Request]  # more from the spec's own generators
    fair: list[Request]  # small changes to the spec's own, which the exercise is about
    odd: list[Request]  # small changes that it may not be about


class Auditor(ExitStack):
    def __init__(self, exercise: Exercise, options: Options, tell: Callable[[Text], object]) -> None:
        super().__init__()
        self.exercise, self.options = exercise, options
        self.grader = self.enter_context(Grader(exercise, options, tell))

    @cached_property
    def reference(self) -> LoggedPlayer:
        program = self.enter_context(self._builder.open(self.exercise.reference, self.exercise.spec))
        program.play(Session())  # so that the start of its host is not taken for a slow session
        return LoggedPlayer(program)

    @cached_property
    def examiner(self) -> Examiner:
        return self.examiner_of(self.exercise.spec)

    @contextmanager
    def variant(self, files: Files) -> Iterator[LoggedPlayer]:
        """Build a variant and give it short limits, since many variants never end. Raises BuildFailed."""
        with self._builder.open(files, self._short_limits) as program:
            yield LoggedPlayer(program)

    @cached_property
    def own(self) -> list[Request]:
        """The sessions and calls that the spec puts to a right program."""
        return self.asked(self.examiner)

    @cached_property
    def runs(self) -> dict[Session, Transcript]:
        """The reference's run of each of the spec's own sessions."""
        return self._runs(self.own)

    @cached_property
    def further(self) -> Further:
        own = set(self.own)
        generated = [
            request for request in self.asked(self.examiner_of(wider(self.exercise.spec))) if request not in own
        ]
        perturbed = self.near(self.own, PERTURBED if self.language == "python" else PERTURBED_COMPILED)
        fair = list(filter(self.is_fair, perturbed))
        odd = [request for request in perturbed if request not in fair]
        # What a C program does with text where it reads a number is undefined, and Java's throws.
        return Further(generated, fair, odd if self.language == "python" else list(filter(self._keeps_numbers, odd)))

    def _keeps_numbers(self, request: Request) -> bool:
        return isinstance(request, Call) or self._usual.is_usual(request, self.reference.play(request), any_number=True)

    def near(self, requests: Sequence[Request], count: int) -> list[Request]:
        calls = [request for request in requests if isinstance(request, Call)]
        return nearby(self._runs(requests), calls, self._constants, count)

    def is_usual(self, request: Request) -> bool:
        """Whether its input is like the spec's own."""
        if isinstance(request, Call):
            return self._usual.is_usual_call(request)
        return self._usual.is_usual(request, self.reference.play(request))

    def is_whole(self, session: Session, endings: Collection[Ending]) -> bool:
        """Whether the reference reads all its lines, and then ends in one of those ways."""
        run = self.reference.play(session)
        return run.typed == session.lines and run.ending in endings

    def is_fair(self, request: Request) -> bool:
        """Whether the exercise is about this input: it is like the spec's own, or the reference plainly handles it."""
        if isinstance(request, Call):
            return self.is_usual(request)
        return self._usual.is_handled(request, self.reference.play(request))

    @cached_property
    def language(self) -> str:
        return language_of(self.exercise.reference, self.exercise.spec) or ""

    @cached_property
    def source(self) -> str:
        suffixes = source_suffixes(self.exercise.spec)
        texts = (decode_file(data) for name, data in self.exercise.reference.items() if name.lower().endswith(suffixes))
        return "\n".join(texts).replace("\\n", " ")

    def outline(self, files: Files | None = None) -> Callable[[], Outline]:
        """A function that outlines the source of a variant, or by default of the reference."""
        return partial(outline, files or self.exercise.reference, self.language)

    @cached_property
    def rewriting_is_free(self) -> bool:
        """Python's variants are written out anew. If that alone breaks a source rule, the rule says nothing of them."""
        return self.language != "python" or self.examiner.earns_full_marks(
            self.reference, self.outline(PythonProgram(self.exercise.reference).files())
        )

    @cached_property
    def _constants(self) -> list[str]:
        return editor.constants() if (editor := editor_of(self.exercise)) else []

    @cached_property
    def _usual(self) -> UsualInput:
        calls = [request for request in self.own if isinstance(request, Call)]
        return UsualInput(self.runs.items(), calls, self._constants, self.source)

    def _runs(self, requests: Sequence[Request]) -> dict[Session, Transcript]:
        return {request: self.reference.play(request) for request in requests if isinstance(request, Session)}

    @cached_property
    def _builder(self) -> Builder:
        return self.enter_context(Builder(self.options.sandbox, self.options.pipes))

    @cached_property
    def _short_limits(self) -> Spec:
        spec = self.exercise.spec
        slowest = max(self.reference.seconds) if self.own else 0
        seconds = min(spec.limits.cpu_seconds, max(LEAST_SECONDS, slowest * SLOWDOWN))
        wall = min(spec.limits.wall_seconds, seconds * BUSY_MACHINE)
        return replace(spec, limits=replace(spec.limits, cpu_seconds=seconds, wall_seconds=wall))

    def examiner_of(self, spec: Spec) -> Examiner:
        """An examiner for this spec. Only that of the exercise's own spec recognises the known mistakes."""
        exercise = self.exercise if spec is self.exercise.spec else replace(self.exercise, spec=spec, mistakes={})
        return Examiner(exercise, self.reference, self.grader.oracle, self._rules)

    @cached_property
    def _rules(self) -> Rules:
        return load_rules(self.exercise)

    def asked(self, examiner: Examiner) -> list[Request]:
        """What the examiner puts to a right program. What it puts to the reference alone tests nobody."""
        student = LoggedPlayer(self.reference)
        with suppress(GraderFault):  # the reference need not stand cases that the spec never reaches
            examiner.earns_full_marks(student, self.outline())
        return student.asked


def wider(spec: Spec) -> Spec:
    """The spec with more cases from each generator."""
    return replace(
        spec, criteria={n: replace(c, checks=tuple(map(_wider, c.checks))) for n, c in spec.criteria.items()}
    )


def _wider(check: Check) -> Check:
    if isinstance(check, DialogueCheck | FunctionCheck | CallsCheck | FilesCheck) and check.generate:
        return replace(check, generate=replace(check.generate, count=check.generate.count + MORE_GENERATED))
    return check
