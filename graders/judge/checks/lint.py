"""Style points from a linter."""

from pathlib import PurePosixPath

from graders.judge.checks.cases import Cases
from graders.judge.generate import Rules
from graders.judge.trial import Trial
from graders.model.linting import LintCheck, LintFinding, LintRun
from graders.model.text import Text, tr
from graders.model.verdict import PASSED, Finding, Outcome, untested

LISTED_CHARS = 2_500  # a stored message is cut soon after

_OTHER_LANGUAGE = tr("The exercise has no linter for {language}, so your instructor will check the style.")
_NO_CODE = tr("There is no code whose style could be judged.")
_TROUBLE = tr("{tool} could not check the program, so your instructor will. It said:\n{said}")
_ONE = tr("{tool} found 1 problem of style.")
_SEVERAL = tr("{tool} found {count} problems of style.")
_ALLOWED = tr("The exercise allows {count}.")
_FINDING = tr("{file}, line {line}: {message}")
_MORE = tr("And {count} more.")


class LintCases(Cases[LintCheck, int]):
    """A case is a number of findings that must not be passed, so with `partial` each finding costs one step."""

    runs_the_program = False

    def __init__(self, check: LintCheck, rules: Rules, criterion: str) -> None:
        super().__init__(check, rules, criterion)
        self.cases = range(check.allow, check.allow + check.steps)

    def _judge(self, case: int, trial: Trial) -> Outcome:
        outline, tool = trial.outline and trial.outline(), PurePosixPath(self.check.lint[0]).name
        if outline is None or outline.lint is None:
            return PASSED
        if not self.check.reads(outline.language):
            return untested(_OTHER_LANGUAGE.format(language=outline.language))
        if outline.readable and not outline.too_large and not outline.facts:
            return Outcome.of(Finding(_NO_CODE))
        run: LintRun = trial.once(_lint, self.check)
        if run.trouble is not None:
            return untested(_TROUBLE.format(tool=tool, said=run.trouble), blocked=True)
        if len(run.findings) <= case:
            return PASSED
        head = (_ONE if len(run.findings) == 1 else _SEVERAL).format(tool=tool, count=len(run.findings))
        head += _ALLOWED.format(count=self.check.allow) if self.check.allow else Text.same("")
        first = run.findings[0]
        return Outcome.of(
            Finding(Text.lines(head, *_listed(run.findings)), file=first.file, line=first.line, placed=True)
        )

    def trial_of_variant(self, variant: Trial, student: Trial) -> None:
        return None


def _lint(trial: Trial, check: LintCheck) -> LintRun:
    lint = trial.outline().lint if trial.outline else None
    assert lint
    return lint(check)


def _listed(findings: tuple[LintFinding, ...]) -> list[Text]:
    """Each line of source comes once, after the last of its findings."""
    lines, room = list[Text](), LISTED_CHARS
    for n, found in enumerate(findings):
        told = [_FINDING.format(**vars(found))]
        if found.source and all((one.file, one.line) != (found.file, found.line) for one in findings[n + 1 : n + 2]):
            told.append(Text.same(f"    {found.source}"))
        if (room := room - sum(len(text.fr) + 1 for text in told)) < 0:
            return [*lines, _MORE.format(count=len(findings) - n)]
        lines += told
    return lines
