"""The tree of tests: an exercise, its students, their criteria."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pytest
from filelock import FileLock

from graders.grading import Grader, Options
from graders.grading.codec import encode
from graders.grading.folder import Saved
from graders.grading.grader import reason_for
from graders.grading.marks import unread
from graders.grading.store import json_bytes, read_versioned, write_atomically
from graders.intake import Handin
from graders.intake.scanning import scan
from graders.languages import source_suffixes
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.result import RESULTS_FORMAT, Standing, SubmissionResult
from graders.model.submission import stable_hash
from graders.pytest_plugin.places import CLASSES, class_of, course_around, path_of, specs_of
from graders.reports import words
from graders.reports.feedback import for_student, is_doubt
from graders.reports.github import inert
from graders.reports.junit import score_properties
from graders.reports.safe import one_line, visible
from graders.reports.terminal import plain_feedback
from graders.sandbox import choose
from graders.spec import load

_UNCONFINED = "Students' code is running unconfined. `grade doctor` says how to confine it."


def read_class(spec: Path) -> tuple[Exercise, list[Handin]]:
    exercise = load(spec.parent)
    handins = scan(spec.parents[2] / CLASSES / spec.parent.name, source_suffixes(exercise.spec))
    return exercise, [replace(handin, starters=exercise.starters) for handin in handins]


def node_name(name: str) -> str:
    """With what pytest reads as the syntax of an id, or cannot print, written as in a URL. Names stay distinct."""
    return re.sub(
        r"[%:\[]|[^ -~]",
        lambda found: found[0] if found[0] > "~" and found[0].isprintable() else quote(found[0], errors="replace"),
        name,
    )


def tests_meant(argument: str, here: Path) -> list[str]:
    """The ids of the tests of a path among the submissions. Any other argument is given back as it is."""
    path = path_of(argument, here)
    course = course_around(path)
    if course is None:
        return [argument]
    _, *inside = (path if path.is_relative_to(course) else path.resolve()).relative_to(course).parts
    specs = [spec for spec in specs_of(course) if class_of(spec) and inside[:1] in ([], [spec.parent.name])]
    if len(inside) < 2:
        tests = [os.path.relpath(spec, here) for spec in specs]
    else:
        tests = [f"{os.path.relpath(spec, here)}::{name}" for spec in specs for name in _owners(spec, inside[1])]
    if not tests or not os.path.lexists(path):
        raise pytest.UsageError(f"{one_line(argument)} is no submission to an exercise of {course}.")
    _, colons, criterion = argument.partition("::")
    return [test + colons + criterion for test in tests]


def _owners(spec: Path, entry: str) -> list[str]:
    try:
        _, handins = read_class(spec)
    except BadInput as error:
        raise pytest.UsageError(str(error)) from None
    return [node_name(h.student) for h in handins if entry == h.origin.entry]


class ExerciseFile(pytest.File):
    grader: Grader

    def collect(self) -> Iterator["Student"]:
        try:
            exercise, handins = read_class(self.path)
            sandbox = choose(self.config.getoption("grade_sandbox")).name
        except BadInput as error:
            raise self.CollectError(inert(str(error))) from None
        if sandbox == "none":
            self.warn(pytest.PytestWarning(_UNCONFINED))
        lang = self.config.getoption("grade_lang") or exercise.spec.lang or "en"
        self.grader = Grader(exercise, Options(lang, sandbox))
        for handin in handins:
            yield Student.from_parent(self, name=node_name(handin.student), handin=handin, grader=self.grader)

    def teardown(self) -> None:
        self.grader.close()


class Student(pytest.Collector):
    def __init__(self, *, handin: Handin, grader: Grader, **node: Any) -> None:
        super().__init__(**node)
        self.handin, self.grader = handin, grader

    def collect(self) -> Iterator["Criterion"]:
        for criterion in self.grader.exercise.spec.criteria:
            yield Criterion.from_parent(self, name=node_name(criterion), student=self, criterion=criterion)

    @cached_property
    def result(self) -> SubmissionResult:
        """Graded when the first of its tests runs, so a student who is not selected costs nothing."""
        return _graded_once(self.config, f"{self.path}::{self.name}", self._grade)

    def _grade(self) -> SubmissionResult:
        try:
            result = self.grader.grade(self.handin.read())
        except OSError as error:
            result = unread(self.grader.exercise, self.handin, self.grader.options.lang, reason_for(error))
        # Hidden sessions go here, so that neither --showlocals nor a shared file can hold them.
        return replace(for_student(result, self.grader.options.lang), sources=())


class Criterion(pytest.Item):
    def __init__(self, *, student: Student, criterion: str, **node: Any) -> None:
        super().__init__(**node)
        self.student, self.criterion, self.lang = student, criterion, student.grader.options.lang
        # A review is no failure, even in a project that makes errors of warnings.
        self.add_marker(pytest.mark.filterwarnings("always::pytest.PytestWarning"))

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.parent.name}: {self.student.name}: {self.name}"

    def setup(self) -> None:
        """Pytest reports a failure of this phase as an error."""
        if self.student.result.status is Standing.NOT_GRADED:
            pytest.fail(self._no_score(), pytrace=False)

    def runtest(self) -> None:
        result = self.student.result
        extra = self.student.grader.exercise.spec.criteria[self.criterion].extra
        look = words.MISSED
        if result.score is None:
            said = self._no_score()
        else:
            verdict = next(c for c in result.criteria if c.id == self.criterion)
            points = {"points": verdict.points, "max_points": verdict.max_points}
            self.user_properties += [(key, words.number(value, "en")) for key, value in points.items()]
            self.user_properties += score_properties(result).items()
            details = plain_feedback(result, verdict, self.lang)
            if is_doubt(verdict):
                self.user_properties.append(("review", details))
                self.warn(pytest.PytestWarning(f"{words.REVIEW.pick(self.lang)} — {one_line(verdict.title)}"))
            if verdict.earned:
                return
            if verdict.untested:
                look = words.UNTESTED
            title = f"{one_line(verdict.title)} ({words.points(verdict, self.lang)})"
            below = (words.graded_files(result, self.lang), words.withheld(result.withheld, self.lang))
            heading = "\n".join(filter(None, (title, *below)))
            said = inert("\n\n".join([heading, details, *map(visible, result.advice)]))
        if extra:
            pytest.skip(words.LOOKS[look].pick(self.lang))
        pytest.fail(said, pytrace=False)

    def _no_score(self) -> str:
        result = self.student.result
        return inert(f"{words.score(result, self.lang)} — {visible(result.reason or '')}")


def _graded_once(config: pytest.Config, key: str, grade: Callable[[], SubmissionResult]) -> SubmissionResult:
    """Under xdist, the first worker to ask grades. The others wait for it and read its result."""
    worker = getattr(config, "workerinput", None)
    if worker is None or not config.option.basetemp:
        return grade()
    # The workers' temporary folders stand side by side in that of the run, which pytest keeps private and prunes.
    name = stable_hash((worker["testrunuid"], key))
    file = Path(config.option.basetemp).parent / "graded" / f"{name}.json"
    file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(file.with_suffix(".lock")):
        if not file.exists():
            write_atomically(file, json_bytes(encode(Saved(key, grade()))))
        return read_versioned(file, Saved, RESULTS_FORMAT).result
