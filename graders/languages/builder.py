"""Where one worker builds and runs programs."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Self

from graders.driver.pace import clock_setting
from graders.driver.plain import Hosting
from graders.driver.process import HAS_TERMINALS
from graders.driver.program import Program
from graders.languages import suites
from graders.languages.catalogue import language_of, languages
from graders.languages.language import BuildContext
from graders.model.course_files import together
from graders.model.errors import BuildFailed, GraderFault
from graders.model.exercise import Spec
from graders.model.linting import LintCheck, LintRun
from graders.model.session import Fault, Player
from graders.model.submission import Files
from graders.model.suites import Suite, SuiteRun
from graders.model.text import Text, tr
from graders.sandbox import choose, refill, run_folder

NO_SOURCE = tr("There is no source file to run.")
NOT_BUILT = tr("The grader could not prepare the program: {cause}.")


class Builder:
    """Owns the temporary folders and the warm compilers. Several programs can be open at once."""

    def __init__(
        self,
        sandbox: str | None = None,
        pipes: bool = False,
        hide: Sequence[Path] = (),
        tell: Callable[[Text], object] = lambda _: None,
        course: Path | None = None,
        *,
        hosting: Hosting = Hosting.HOST,
    ) -> None:
        """`hide` is kept from programs and compilers. `tell` is given the reason for an unusual wait."""
        self._sandbox = replace(choose(sandbox), hide=tuple(hide))
        self._tell, self._course = tell, course
        self._pipes = pipes or not HAS_TERMINALS
        self._cleanup, self._hosting = ExitStack(), hosting
        self._context: BuildContext | None = None
        self._numbers = count()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._context = None
        self._cleanup.close()

    @contextmanager
    def open(self, files: Files, spec: Spec) -> Iterator[Program]:
        """Raises BuildFailed when the program is at fault, and GraderFault when it is not."""
        name = language_of(files, spec)
        if name is None:
            raise BuildFailed(NO_SOURCE)
        with self._folder() as (folder, context), ExitStack() as cleanup:
            whole, language = suites.with_provided(files, spec), languages(spec)[name]
            tested, tests_only = suites.tested_sources(whole, spec), suites.has_tests_only(spec)
            # What no test leads to cannot break the program.
            unused = language.sources(whole).keys() - tested if tests_only and set(tested) & files.keys() else set()
            try:
                (folder / "build").mkdir()
                built = {file: data for file, data in whole.items() if file not in unused}
                launch = language.build(built, spec, folder / "build", context)
                launch = replace(launch, env={**launch.env, **clock_setting(spec.date)})
                sources = dict.fromkeys(
                    file for file in (*launch.sources, *tested) if whole.get(file) is files.get(file)
                )
                program = Program(
                    name,
                    replace(launch, sources=tuple(sources)),
                    sandbox=self._sandbox,
                    folder=folder,
                    limits=spec.limits,
                    pipes=self._pipes,
                    run_tests=partial(self._run_tests, whole, spec),
                )
                program.hosting = self._hosting
            except OSError as error:
                raise GraderFault(NOT_BUILT.format(cause=error.strerror)) from error
            cleanup.enter_context(closing(program))
            if not tests_only:
                program.start_early()
            yield program

    def lint(self, sources: Files, check: LintCheck, spec: Spec) -> LintRun:
        from graders.languages.linters import lint

        provided = together(*spec.provides)
        own = {name: data for name, data in sources.items() if name.rpartition("/")[2] not in provided}
        with self._folder() as (folder, context):
            return lint(own or sources, check, spec.limits, folder, context)

    def _run_tests(self, files: Files, spec: Spec, suite: Suite) -> SuiteRun:
        with self._folder() as (folder, context):
            return suites.run_suite(suite, files, spec, folder, context)

    @contextmanager
    def _folder(self) -> Iterator[tuple[Path, BuildContext]]:
        if self._context is None:
            home = self._cleanup.enter_context(run_folder())
            self._context = BuildContext(self._sandbox, home, self._pipes, self._cleanup, self._tell, self._course)
        folder = self._context.folder / f"program-{next(self._numbers)}"
        try:
            folder.mkdir()
        except OSError as error:
            raise GraderFault(NOT_BUILT.format(cause=error.strerror)) from error
        try:
            yield folder, self._context
        finally:
            _remove(folder)


def graded_files(files: Files, spec: Spec, program: Player | None) -> tuple[str, ...]:
    """The sources that the program was built from; without one to ask, all those in the submission's language."""
    if isinstance(program, Program):
        return program.sources
    name = language_of(files, spec)
    return tuple(sorted(languages(spec)[name].sources(files))) if name else ()


def host_fault(program: Player | None) -> Fault | None:
    """The crash that our host caused, if the net found one. The program has been played the plain way since."""
    return getattr(program, "host_fault", None)


def _remove(folder: Path) -> None:
    with suppress(GraderFault, OSError):  # it goes with the builder's folder at the latest
        refill(folder, {})
        folder.rmdir()
