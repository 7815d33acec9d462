"""From a program to its verdicts."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from graders.judge.cases import Cases, cases_of
from graders.judge.generate import Rules
from graders.judge.mistakes import explain
from graders.judge.runs import Memory, Oracle
from graders.judge.shortest import shortest
from graders.judge.sitting import Paper, Sitting, judge_source
from graders.model.exercise import Exercise
from graders.model.outline import Outline
from graders.model.session import Player
from graders.model.source_rules import SourceCheck
from graders.model.verdict import Status, Verdict

RECASINGS = {"upper-case": str.upper, "lower-case": str.lower}


class Examiner:
    """Judges programs on one exercise. Only the runs of the reference and its mistakes are kept between them."""

    def __init__(self, exercise: Exercise, reference: Player, mistake: Callable[[str], Player], rules: Rules) -> None:
        self._exercise, self._spec, self._rules = exercise, exercise.spec, rules
        self._reference = Oracle(reference)
        self._variant = cache(lambda name: self._sitting(Memory(mistake(name)), None))
        self.paper: Paper = {
            name: [c if isinstance(c, SourceCheck) else cases_of(c, rules, name) for c in criterion.checks]
            for name, criterion in self._spec.criteria.items()
        }
        self._core = [name for name, criterion in self._spec.criteria.items() if not criterion.extra]

    def judge(self, student: Player | None, outline: Callable[[], Outline]) -> dict[str, Verdict]:
        """`student` is None for a program that did not build."""
        outline = cache(outline)
        if student is None:
            return {name: self._unbuilt(name, outline) for name in self.paper}
        if any(isinstance(item, SourceCheck) for items in self.paper.values() for item in items):
            outline()  # now, while the program is still starting
        sitting = self._best_sitting(Memory(student), outline)
        verdicts = {name: sitting.verdict(name) for name in self.paper}
        if all(map(sitting.earned, self._core)):
            return verdicts
        verdicts = {name: self._confirmed(verdict, sitting) for name, verdict in verdicts.items()}
        verdicts = explain(verdicts, sitting, self._exercise.mistakes, self._variant)
        for name in self._core:
            if (found := verdicts[name].finding) and not found.unsure and name in sitting.failed_in:
                verdicts[name] = replace(
                    verdicts[name], finding=shortest(found, sitting.failed_in[name], sitting.trial)
                )
        return verdicts

    def earns_full_marks(self, student: Player, outline: Callable[[], Outline]) -> bool:
        """Every criterion, extras included. Quicker than judge(): it stops at the first failure and explains none."""
        return all(map(self._sitting(Memory(student), cache(outline)).earned, self.paper))

    def rehearse(self) -> None:
        """Put every case to the reference and to each mistake, so that their recordings hold all that is asked."""
        for sitting in (self._sitting(self._reference, None), *map(self._variant, self._exercise.mistakes)):
            for items in self.paper.values():
                for item in items:
                    if isinstance(item, Cases):
                        list(item.findings(sitting.trial))

    def _sitting(
        self, student: Memory, outline: Callable[[], Outline] | None, cased: Callable[[str], str] = str
    ) -> Sitting:
        return Sitting(self._spec, self.paper, self._rules, self._reference, student, outline, cased)

    def _best_sitting(self, student: Memory, outline: Callable[[], Outline]) -> Sitting:
        usual = self._sitting(student, outline)
        doubtful = [name for name in self._core if usual.verdict(name).status is not Status.PASSED]
        if not doubtful or self._spec.also_accept is None:
            return usual
        other = self._sitting(student, outline, RECASINGS[self._spec.also_accept])
        if all(other.verdict(name).status is usual.verdict(name).status for name in doubtful):
            return usual
        return max(usual, other, key=self._merit)

    def _merit(self, sitting: Sitting) -> float:
        """A doubt counts half, so that the case in which a program can be read beats the one in which it cannot."""
        verdicts = {name: sitting.verdict(name) for name in self._core}
        return sum(
            self._spec.criteria[name].points * (0.5 if verdict.status is Status.REVIEW else verdict.share)
            for name, verdict in verdicts.items()
        )

    def _confirmed(self, verdict: Verdict, sitting: Sitting) -> Verdict:
        """A failure counts only if the program does the same again."""
        found = verdict.finding
        if found and not found.unsure and found.session and (doubt := sitting.trial.doubt_if_unsteady([found.session])):
            return Verdict(Status.REVIEW, 1, doubt)
        return verdict

    def _unbuilt(self, criterion: str, outline: Callable[[], Outline]) -> Verdict:
        checks = [item for item in self.paper[criterion] if isinstance(item, SourceCheck)]
        if len(checks) < len(self.paper[criterion]):
            return Verdict(Status.FAILED, 0)
        found = next(filter(None, (judge_source(check, self._spec, outline()) for check in checks)), None)
        if found is None:
            return Verdict(Status.PASSED, 1)
        return Verdict(Status.REVIEW, 1, found) if found.unsure else Verdict(Status.FAILED, 0, found)
