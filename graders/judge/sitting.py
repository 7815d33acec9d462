"""One program put to every criterion, in one letter case."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from graders.judge.cases import Cases
from graders.judge.generate import Rules
from graders.judge.runs import Memory
from graders.judge.source import check_source
from graders.judge.trial import Trial
from graders.model.checks import Conditional, FunctionCheck
from graders.model.exercise import Spec
from graders.model.outline import Outline
from graders.model.source_rules import SourceCheck
from graders.model.verdict import Finding, Status, Verdict

# Each criterion's checks, with their cases made.
Paper = Mapping[str, Sequence[Cases | SourceCheck]]


class Sitting:
    def __init__(
        self,
        spec: Spec,
        paper: Paper,
        rules: Rules,
        reference: Memory,
        student: Memory,
        outline: Callable[[], Outline] | None,
        cased: Callable[[str], str] = str,
    ) -> None:
        """Without an outline, rules on the source are taken to hold."""
        self._paper, self._outline = paper, outline
        self._verdicts: dict[str, Verdict] = {}
        self.failed_in: dict[str, Cases] = {}
        self.trial = Trial(student, reference, spec, rules, self.earned, cased)

    def earned(self, criterion: str) -> bool:
        return self.verdict(criterion).status.earned

    def verdict(self, criterion: str) -> Verdict:
        if criterion not in self._verdicts:
            self._verdicts[criterion] = self._judge(criterion)
        return self._verdicts[criterion]

    def checks(self, criterion: str) -> Iterator[Cases | SourceCheck]:
        """Those that apply to this program."""
        for item in self._paper[criterion]:
            check: Conditional = item.check if isinstance(item, Cases) else item
            if (check.when is None or self.earned(check.when)) and not (check.unless and self.earned(check.unless)):
                yield item

    def _judge(self, criterion: str) -> Verdict:
        partial = self.trial.spec.criteria[criterion].partial
        failures: list[Finding] = []
        doubt: Finding | None = None
        total = 0
        for item in self.checks(criterion):
            for found in item.findings(self.trial) if isinstance(item, Cases) else [self._source(item)]:
                total += 1
                if found is None or found.unsure:
                    doubt = doubt or found
                    continue
                failures.append(found)
                if isinstance(item, Cases):
                    self.failed_in.setdefault(criterion, item)
                if not partial:
                    return Verdict(Status.FAILED, 0, found)
        if failures:
            share = 1 - len(failures) / total
            return Verdict(Status.PARTIAL if share else Status.FAILED, share, failures[0])
        return Verdict(Status.REVIEW if doubt else Status.PASSED, 1, doubt)

    def _source(self, check: SourceCheck) -> Finding | None:
        return judge_source(check, self.trial.spec, self._outline()) if self._outline else None


def judge_source(check: SourceCheck, spec: Spec, outline: Outline) -> Finding | None:
    checks = (check for criterion in spec.criteria.values() for check in criterion.checks)
    called = [spec.entry, *(check.function for check in checks if isinstance(check, FunctionCheck))]
    return check_source(check.source, outline, [signature.name for signature in called if signature])
