"""Grading one submission."""

import functools
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from graders.driver.plain import Hosting
from graders.grading.diagnosis import advice, diagnosed
from graders.grading.endless import with_endless_loops
from graders.grading.evidence import shorten, sources
from graders.grading.marks import MESSAGE_CHARS, criterion_result, marked, unmarked
from graders.judge import Examiner
from graders.languages import Builder, graded_files, language_of, own_work, source_suffixes, spell_value
from graders.languages.builder import host_fault
from graders.model.errors import BuildFailed, Explained, GraderFault, cause
from graders.model.exercise import COURSE_PARTS, Exercise
from graders.model.linting import LintCheck, LintRun
from graders.model.outline import Outline
from graders.model.result import Standing, SubmissionResult
from graders.model.session import Call, NotRecorded, Player, Reply, Session, Transcript
from graders.model.submission import Files, Submission
from graders.model.suites import Suite, SuiteRun
from graders.model.text import Lang, Text, tr
from graders.spec import load_rules

_NO_SOURCE = tr("There is no source file in what was handed in ({suffixes}).")
_GUESSED = tr("This system does not show when the program reads, so its turns were guessed from pauses in its output.")
_PLAIN = tr(
    "The program was graded the plain way, with a new process for each session, since it crashed only in the "
    "grader's quicker host. That crash ({crash}) is the grader's fault, and cost nothing."
)
_REFERENCE = tr("The exercise's reference")
_MISTAKE = tr("The exercise's known mistake '{name}'")
_DOES_NOT_BUILD = tr("{who} does not build: {why}")
_NOT_RECORDED = tr(
    "This kit holds no recording of a session that the program calls for. Ask your instructor for a new kit."
)
_MACHINE = tr("The machine failed the grader: {why}.")
_BUG = tr("The grader failed, through no fault of the program: {why} ({place}).")


@dataclass(frozen=True)
class Options:
    lang: Lang = "en"
    sandbox: str | None = None  # None: the best that works
    pipes: bool = False
    plain: bool = field(default=False, kw_only=True)  # no host where a program can do without
    # More to keep from programs, besides the course. It changes no result, so a result's stamp (a repr) leaves it out.
    hide: tuple[Path, ...] = field(default=(), repr=False)


class Grader:
    """Grades submissions to one exercise, and keeps its compilers and oracles warm between them."""

    def __init__(self, exercise: Exercise, options: Options, tell: Callable[[Text], object] = lambda _: None) -> None:
        """`tell` is given the reason for an unusual wait, before it starts."""
        self.exercise, self.options, self._tell = exercise, options, tell
        self._open = ExitStack()
        self._oracles: dict[str | None, Player | Text] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """End every process and remove every temporary file. The next submission starts cold."""
        self._oracles.clear()
        for warm in ("_builder", "_examiner"):
            vars(self).pop(warm, None)
        self._open.close()

    def grade(self, submission: Submission) -> SubmissionResult:
        """Never raises: a fault of ours gives a result that is not graded."""
        try:
            return self._grade(submission)
        except Exception as error:
            if not isinstance(error, Explained):
                # What is warm may be broken, and must not fail the next student too.
                with suppress(Exception):
                    self.close()
            # The text of an unforeseen error could quote a hidden session, so it is then for the instructor alone.
            quote = not any(criterion.hidden for criterion in self.exercise.spec.criteria.values())
            reason, whole = reason_for(error, quote), reason_for(error)
            submission = replace(submission, notes=submission.notes + (whole,) * (whole != reason))
            return self._unmarked(submission, Standing.NOT_GRADED, reason)

    def program(self, files: Files) -> AbstractContextManager[Player]:
        """Build a program, to play it. Raises BuildFailed."""
        return self._builder.open(files, self.exercise.spec)

    def oracle(self, mistake: str | None = None) -> Player:
        """The reference, or one of its known mistakes. Each is built once, on first use."""
        if mistake not in self._oracles:
            try:
                self._oracles[mistake] = self._open_oracle(mistake)
            except BuildFailed as failure:
                who = _REFERENCE if mistake is None else _MISTAKE.format(name=mistake)
                self._oracles[mistake] = _DOES_NOT_BUILD.format(who=who, why=failure.output or failure.text)
        if isinstance(oracle := self._oracles[mistake], Text):
            raise GraderFault(oracle)
        return oracle

    def _open_oracle(self, mistake: str | None) -> Player:
        files = self.exercise.reference if mistake is None else self.exercise.variants.get(mistake)
        if files:
            return self._open.enter_context(self.program(files))
        return self._recorded(mistake)

    @functools.cached_property
    def _recorded(self) -> Callable[[str | None], Player]:
        from graders.grading.recording import Recording, load_recordings

        recordings = load_recordings(self.exercise.recordings) if self.exercise.recordings else {}
        return lambda mistake: recordings.get(mistake) or Recording()

    @functools.cached_property
    def _builder(self) -> Builder:
        options, course = self.options, self.exercise.course
        # The parts are named too, for a course whose own folder is one that programs must read.
        hide = (course, self.exercise.folder, *(course / part for part in COURSE_PARTS), *options.hide)
        hosting = Hosting.PLAIN if options.plain else Hosting.HOST_WITH_NET
        return self._open.enter_context(
            Builder(options.sandbox, options.pipes, hide, self._tell, course, hosting=hosting)
        )

    @functools.cached_property
    def _examiner(self) -> Examiner:
        return Examiner(self.exercise, self.oracle(), self.oracle, load_rules(self.exercise))

    def _lint(self, sources: Files, check: LintCheck) -> LintRun:
        return self._builder.lint(sources, check, self.exercise.spec)

    def _unmarked(self, submission: Submission, status: Standing, reason: Text) -> SubmissionResult:
        result = unmarked(self.exercise, submission, self.options.lang, status, reason)
        return replace(result, sources=sources(submission.files, source_suffixes(self.exercise.spec)))

    def _grade(self, submission: Submission) -> SubmissionResult:
        exercise, lang = self.exercise, self.options.lang
        files = own_work(submission.files, exercise.spec, exercise.starters)
        language = None if submission.unusable else language_of(files, exercise.spec)
        reason = submission.unusable or _NO_SOURCE.format(suffixes=", ".join(source_suffixes(exercise.spec)))
        result = self._unmarked(submission, Standing.UNUSABLE, reason)
        if language is None:
            return result

        examiner, student, spell = self._examiner, None, functools.partial(spell_value, language=language)
        text = "\n".join(source.text for source in result.sources)
        with ExitStack() as stack:
            try:
                student = _Watched(stack.enter_context(self.program(files)))
            except BuildFailed as failure:
                said = f"{failure.text.pick(lang)}\n{failure.output}".strip()
                result = replace(result, build_error=shorten(said, MESSAGE_CHARS))
            run = graded_files(files, exercise.spec, student and student.player)
            lint = functools.partial(self._lint, {name: files[name] for name in run if name in files})
            judge = functools.partial(
                examiner.judge, student, lambda: _outline(files, language, exercise, lint), spell, text
            )
            verdicts = judge()
            if ours := host_fault(student and student.player):  # no session of the host's may count
                verdicts = judge()
                result = replace(result, notes=(*result.notes, _PLAIN.format(crash=ours.error or "main").pick(lang)))
            verdicts, suspects = diagnosed(verdicts, student and student.player, exercise.spec)
        verdicts = with_endless_loops(verdicts, files, language, exercise.spec, self._builder.open)

        criteria = (criterion_result(exercise, name, verdict, lang, language) for name, verdict in verdicts.items())
        result = marked(replace(result, language=language, graded_files=run), criteria)
        if student and student.guessed:
            result = replace(result, notes=(*result.notes, _GUESSED.pick(lang)))
        if result.score != result.max_score:
            from graders.languages.slips import spot

            slips = spot(files, language, exercise.starters, run)
            result = replace(result, advice=tuple(slip.pick(lang) for slip in advice(slips, suspects)))
        return result


def _outline(files: Files, language: str, exercise: Exercise, lint: Callable[[LintCheck], LintRun]) -> Outline:
    from graders.languages.syntax import outline

    return replace(outline(files, language, exercise.starters), lint=lint)


@dataclass
class _Watched:
    """A player that notices when a turn was guessed."""

    player: Player
    guessed: bool = False

    def play(self, session: Session) -> Transcript:
        transcript = self.player.play(session)
        self.guessed |= transcript.guessed
        return transcript

    def call(self, calls: Sequence[Call]) -> Sequence[Reply]:
        return self.player.call(calls)

    def run_tests(self, suite: Suite) -> SuiteRun:
        return self.player.run_tests(suite)


def reason_for(error: Exception, quote: bool = True) -> Text:
    """A fault of ours, in words."""
    if isinstance(error, Explained):
        return error.text
    if isinstance(error, NotRecorded):
        return _NOT_RECORDED
    if isinstance(error, OSError) and error.strerror:
        return _MACHINE.format(why=cause(error))
    place, trace = "", error.__traceback__
    while trace:
        place, trace = f"{Path(trace.tb_frame.f_code.co_filename).name}:{trace.tb_lineno}", trace.tb_next
    return _BUG.format(why=type(error).__name__ + f": {error}" * quote, place=place)
