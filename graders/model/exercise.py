"""An exercise, as loaded from its spec. Field names are spec keys, with `-` for `_`."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from graders.model.call_checks import CallsCheck, FilesCheck
from graders.model.checks import DialogueCheck, DrawsCheck, FunctionCheck, PythonCheck, Script
from graders.model.compiling import COptions, CppOptions
from graders.model.course_files import CourseFile
from graders.model.facts import AnyFact
from graders.model.limits import Limits
from graders.model.linting import LintCheck
from graders.model.manual import ManualCriterion
from graders.model.session import Signature
from graders.model.source_rules import SourceCheck
from graders.model.submission import Files
from graders.model.suites import OwnTestsCheck, SuiteCheck
from graders.model.text import Lang, Text

SPEC_FORMAT = 1
COURSE_PARTS = ("exercises", "reference", "student_submissions")

Check = (
    DialogueCheck
    | FunctionCheck
    | SourceCheck
    | DrawsCheck
    | PythonCheck
    | AnyFact
    | CallsCheck
    | FilesCheck
    | SuiteCheck
    | OwnTestsCheck
    | LintCheck
)


@dataclass(frozen=True, kw_only=True)
class Criterion:
    checks: tuple[Check, ...]
    """Checks that must all hold. The keys of a single check can stand in the criterion itself."""
    title: Text | None = None
    """What the criterion asks, in a few words; by default its id."""
    points: float = 1
    """What it is worth."""
    hint: Text | None = None
    """Advice that is shown when it fails, unless a known mistake has a hint of its own."""
    extra: bool = False
    """Extra credit, never needed for full marks."""
    hidden: bool = False
    """Students see whether they passed but not what was typed, and kits leave the criterion out."""
    partial: bool = False
    """Give points for the share of cases that pass."""


@dataclass(frozen=True, kw_only=True)
class CustomLanguage:
    suffixes: tuple[str, ...]
    """How its source files end, such as `.go`."""
    run: tuple[str, ...]
    """The command that runs the program."""
    build: tuple[str, ...] = ()
    """The command that builds it."""
    reads: tuple[str, ...] = ()
    """Folders that its tools must read, besides the system's."""


@dataclass(frozen=True)
class Vocabulary:
    """Phrases on top of the built-in English and French ones."""

    win: tuple[str, ...] = ()
    """Phrases that declare a win."""
    loss: tuple[str, ...] = ()
    """Phrases that declare a loss."""
    neutral: tuple[str, ...] = ()
    """Phrases that sound like a win or a loss, but are printed either way."""


@dataclass(frozen=True, kw_only=True)
class Discover:
    python: str
    """A function of rules.py that plays the program on one seed, and returns what it found out by name."""
    give: tuple[str, ...] = ()
    """The reference's command line, which tells it the same secret, such as `[$number]`."""


@dataclass(frozen=True, kw_only=True)
class Requires:
    java: int | None = None
    """The least release of Java, such as 21."""
    python: str | None = None
    """The least version of Python, such as 3.12."""


@dataclass(frozen=True, kw_only=True)
class Spec:
    """The whole of exercise.yaml."""

    format: int = SPEC_FORMAT
    """The version of the spec format."""
    title: Text
    """The exercise's name."""
    criteria: Mapping[str, Criterion]
    """The criteria by id, in the order in which a student should mend them."""
    manual: Mapping[str, ManualCriterion] = field(default_factory=dict)
    """Criteria that a person marks in `grade serve`, by id."""
    sessions: tuple[Script, ...] = ()
    """The sessions from which all facts are judged. A plain list of lines stands for `type`."""
    free: tuple[str, ...] = ()
    """Lines of the reference that no program has to print. Drafting again leaves them out."""
    lang: Lang | None = None
    """The language of the feedback, unless --lang is given."""
    wording: Literal["fixed", "free"] = "fixed"
    """`free` when the handout leaves the messages to the student; `grade verify` then checks that it is."""
    entry: Signature | None = None
    """Sessions start in this function, not at main."""
    also_accept: Literal["upper-case", "lower-case"] | None = None
    """A program that works only when all its input is in this letter case is right too."""
    extra_questions: Literal["allowed", "forbidden"] = "allowed"
    """`forbidden` when a program must read just what the reference reads: no name, pause, menu or "again?"."""
    discover: Discover | None = None
    """How to find out a secret that the program draws from a list of its own."""
    vocabulary: Vocabulary = Vocabulary()
    """More phrases that tell a win from a loss."""
    packages: tuple[str, ...] = ()
    """The third-party Python packages that a program may import."""
    provides: tuple[CourseFile, ...] = ()
    """Files, folders and jars that every program is given. They replace a student's files of the same name."""
    languages: Mapping[str, CustomLanguage] = field(default_factory=dict)
    """Languages besides Java, Python, C, C++ and JavaScript, by name."""
    c: COptions = COptions()
    """How the course compiles C."""
    cpp: CppOptions = CppOptions()
    """How the course compiles C++."""
    requires: Requires = Requires()
    """The least versions that programs need. Gradescope's bundle and the workflows install these."""
    packed_with: Requires = Requires()
    """The versions with which a kit was made. `grade pack` writes it, and `grade check` warns where they differ."""
    date: datetime.date | None = None
    """The day on which programs believe that they run, such as 2026-09-14; by default the seed picks one."""
    limits: Limits = Limits()
    """Limits other than the defaults."""

    def course_files(self) -> list[CourseFile]:
        """All that it names."""
        keys = [key for check in checks_of(self) for key in vars(check).values()]
        values = [value for key in (self.provides, *keys) for value in (key if isinstance(key, tuple) else (key,))]
        return list(dict.fromkeys(value for value in values if isinstance(value, CourseFile)))


def checks_of(spec: Spec) -> Iterator[Check]:
    return (check for criterion in spec.criteria.values() for check in criterion.checks)


@dataclass(frozen=True)
class Edit:
    replace: str
    """Text that stands exactly once in the reference."""
    by: str
    """What takes its place."""


@dataclass(frozen=True, kw_only=True)
class Mistake:
    """An entry of mistakes.yaml: a small variant of the reference."""

    title: Text
    """What such a program does, as in `counts from 0`."""
    hint: Text
    """What the student is told."""
    language_hints: Mapping[str, Text] = field(default_factory=dict)
    """More advice by language, such as `java`, added to the hint for programs in that language alone."""
    fails: tuple[str, ...]
    """The criteria that it costs. Any other that fails only because of it is given back."""
    edits: tuple[Edit, ...] = ()
    """The changes to the reference. The keys of a single edit can stand in the mistake itself."""


@dataclass(frozen=True, kw_only=True)
class Exercise:
    id: str
    spec: Spec
    folder: Path  # holds exercise.yaml
    course: Path  # holds exercises/, reference/ and student_submissions/
    digest: str  # changes with the spec, rules.py, the starters, the reference and its mistakes
    reference: Files  # empty in a kit that holds recordings
    mistakes: Mapping[str, Mistake] = field(default_factory=dict)
    variants: Mapping[str, Files] = field(default_factory=dict)  # each mistake's source; none in such a kit
    starters: Mapping[str, Files] = field(default_factory=dict)  # by the name of the folder in starter/
    rules: Path | None = None  # rules.py
    recordings: Path | None = None  # recordings.json, in a kit

    def title_of(self, criterion: str) -> Text:
        return self.spec.criteria[criterion].title or Text.same(criterion)
