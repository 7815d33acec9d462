"""One class as one marker sees it: their share, with or without names, and all that waits for a decision."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from graders.desk.anonymity import alias
from graders.desk.state import Desk, OpenClass
from graders.grading import journal, reviews
from graders.grading.journal import Decision
from graders.grading.reviews import Question
from graders.grading.shares import is_same_marker, shares
from graders.model.result import ClassResult, Column, CriterionResult, SubmissionResult
from graders.reports.html import address
from graders.reports.overview import alphabetical


@dataclass(frozen=True)
class Waiting:
    disagreements: list[Sequence[Decision]]
    stale: list[Decision]
    wordings: list[list[Question]]  # by screen
    untested: list[tuple[str, list[SubmissionResult]]]  # by criterion and obstacle
    unmarked: list[tuple[Column, list[SubmissionResult]]]
    unscored: list[list[SubmissionResult]]  # by reason
    untimed: list[list[SubmissionResult]]  # by the source's late mark

    @property
    def counts(self) -> dict[str, int]:
        """How many decisions of each kind wait."""
        return {
            "disagreements": len(self.disagreements),
            "wordings": sum(map(len, self.wordings)),
            "untested": sum(len(group) for _, group in self.untested),
            "unmarked": sum(len(group) for _, group in self.unmarked),
            "unscored": sum(map(len, self.unscored)),
            "untimed": sum(map(len, self.untimed)),
            "stale": len(self.stale),
        }


class View:
    def __init__(self, desk: Desk, opened: OpenClass) -> None:
        self.desk, self.opened, self.ledger = desk, opened, opened.ledger
        settled = self.ledger.settled(remind=False)
        self.results, self.warnings, self.journal = settled.results, settled.warnings, self.ledger.journal
        self.by_name = {result.student: result for result in self.results.submissions}
        self.columns = {column.id: column for column in self.results.columns}
        self.shares = shares(self.journal)

    @cached_property
    def by_address(self) -> dict[str, SubmissionResult]:
        return {address(student): result for student, result in self.by_name.items()}

    def name(self, student: str) -> str:
        return alias(student) if self.desk.anonymous else student

    def shown(self, result: SubmissionResult) -> SubmissionResult:
        return self.desk.anonymiser.whole(result) if self.desk.anonymous else result

    def criterion(self, result: SubmissionResult, id: str) -> CriterionResult:
        return next(criterion for criterion in self.shown(result).criteria if criterion.id == id)

    def whole_class(self) -> ClassResult:
        if not self.desk.anonymous:
            return self.results
        return replace(self.results, submissions=tuple(map(self.desk.anonymiser.brief, self.results.submissions)))

    @cached_property
    def _markers(self) -> set[str]:
        """The marker's own name, as the shares spell it."""
        return {name for name in set(self.shares.values()) if is_same_marker(name, self.desk.marker)}

    @property
    def has_share(self) -> bool:
        return bool(self._markers)

    def is_mine(self, student: str) -> bool:
        """Whoever has no marker is everyone's."""
        narrowed = self.desk.own_share_only and self.has_share
        return not narrowed or student not in self.shares or self.shares[student] in self._markers

    def in_order(self, results: Iterable[SubmissionResult]) -> list[SubmissionResult]:
        return sorted(results, key=lambda result: alphabetical(self.name(result.student)))

    @cached_property
    def mine(self) -> list[SubmissionResult]:
        return self.in_order(result for result in self.results.submissions if self.is_mine(result.student))

    @cached_property
    def questions(self) -> dict[str, Question]:
        return {question.code: question for question in reviews.open_questions(self.results)}

    @cached_property
    def waiting(self) -> Waiting:
        # A wording is settled for the whole class, so it is a marker's as soon as one of their students has it.
        doubts = [
            question
            for question in self.questions.values()
            if not question.criterion.untested and any(self.is_mine(r.student) for r in question.submissions)
        ]
        untested: defaultdict[tuple[str, str], list[SubmissionResult]] = defaultdict(list)
        unmarked: defaultdict[str, list[SubmissionResult]] = defaultdict(list)
        for result in self.mine:
            for c in result.criteria:
                if c.unmarked and result.override is None:
                    unmarked[c.id].append(result)
                elif c.untested and reviews.is_open(result, c):
                    untested[c.id, c.message].append(result)
        by_hand = self.journal.all_standing(journal.OVERRIDE, journal.RUBRIC)
        return Waiting(
            disagreements=self.journal.disagreements(),
            stale=[d for d in by_hand if self.ledger.is_stale(d) and self.is_mine(d.subject[1])],
            wordings=reviews.by_screen(doubts),
            untested=sorted(((id, group) for (id, _), group in untested.items()), key=lambda pair: -len(pair[1])),
            unmarked=[(column, unmarked[id]) for id, column in self.columns.items() if id in unmarked],
            unscored=_grouped((r for r in self.mine if r.score is None and not r.left_unscored), lambda r: r.reason),
            untimed=_grouped((r for r in self.mine if r.lateness and r.lateness.unknown), lambda r: r.origin.late),
        )

    def next_unmarked(self, after: SubmissionResult) -> SubmissionResult | None:
        waiting = [
            r for r in self.mine if r is not after and r.override is None and any(c.unmarked for c in r.criteria)
        ]
        place = alphabetical(self.name(after.student))
        return next((r for r in waiting if alphabetical(self.name(r.student)) > place), waiting[0] if waiting else None)

    def decisions_on(self, result: SubmissionResult) -> list[Decision]:
        """All that was ever decided about a student, the latest first."""
        subjects = [s for s in self.journal.subjects(*journal.ABOUT_A_STUDENT) if s[1] == result.student]
        subjects += self.ledger.questions[result.student]
        found = (decision for subject in subjects for decision in self.journal.history(subject))
        return sorted(found, key=lambda decision: decision.time, reverse=True)


def _grouped(
    results: Iterable[SubmissionResult], by: Callable[[SubmissionResult], Hashable]
) -> list[list[SubmissionResult]]:
    groups: defaultdict[Hashable, list[SubmissionResult]] = defaultdict(list)
    for result in results:
        groups[by(result)].append(result)
    return sorted(groups.values(), key=lambda group: -len(group))
