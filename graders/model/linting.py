"""A linter as a check, and what it reports. The check's field names are spec keys, with `-` for `_`."""

from dataclasses import dataclass

from graders.model.checks import Conditional
from graders.model.course_files import CourseFile
from graders.model.frozen import frozen

# The linters whose command line the grader writes, each with the language that it reads.
KNOWN_LINTERS = {"ruff": "python", "checkstyle": "java"}


@frozen(kw_only=True)
class LintCheck(Conditional):
    lint: tuple[str, ...]
    """`ruff` or `checkstyle` and any options, or any command that prints lines like `file:line: message`."""
    config: CourseFile | None = None
    """The linter's settings. Another command names this file as `{config}`."""
    allow: int = 0
    """How many findings cost nothing."""
    steps: int = 5
    """With `partial`: how many findings beyond `allow` it takes to lose all the points."""
    languages: tuple[str, ...] = ()
    """The languages that another command reads. By default, all."""

    def reads(self, language: str) -> bool:
        if self.lint[0] in KNOWN_LINTERS:
            return language == KNOWN_LINTERS[self.lint[0]]
        return not self.languages or language in self.languages


@dataclass(frozen=True, order=True)
class LintFinding:
    file: str
    line: int
    message: str
    source: str  # that line


@frozen
class LintRun:
    findings: tuple[LintFinding, ...] = ()
    trouble: str | None = None  # what the linter said, when it failed and named no line
