"""Cases that the spec lacks, put to a class's programs with full marks: the class finds what the spec missed."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial

from graders.authoring.appending import Case, CheckPlace
from graders.authoring.audit.additions import Addition, CaseList, case_lists, case_of, narrowed
from graders.authoring.audit.auditor import Auditor, wider
from graders.authoring.audit.difference import LoggedPlayer
from graders.authoring.yaml_text import to_case_yaml
from graders.grading import Options
from graders.grading.grader import reason_for
from graders.grading.marks import criterion_result
from graders.grading.pool import Pool
from graders.intake import Handin
from graders.languages import own_work, spell_value
from graders.model.checks import Script
from graders.model.errors import GraderFault
from graders.model.exercise import Exercise, Spec
from graders.model.result import CriterionResult, SubmissionResult
from graders.model.session import Call
from graders.model.text import Text, tr
from graders.sandbox import run_folder

# Cases in all, shared among the spec's lists, and the least that a list gets.
MOST_CASES, LEAST_CASES = 150, 20
_CANDIDATES = 3  # perturbed cases made for each one kept

_DIED = tr("A worker died twice.")


@dataclass(frozen=True)
class Gap:
    """A case that the spec lacks, and the programs for which it is the shortest to fail."""

    addition: Addition
    students: tuple[str, ...]
    example: CriterionResult  # what the first of them would be told


@dataclass(frozen=True)
class Exploration:
    cases: int
    programs: int  # that were put to them
    gaps: tuple[Gap, ...]
    troubles: tuple[tuple[str, Text], ...]  # students whose program could not be explored, and why


@dataclass(frozen=True)
class _Batch:
    places: tuple[CheckPlace, ...]
    cases: tuple[Case, ...]  # the shortest first


@dataclass(frozen=True)
class _Student:
    handin: Handin
    language: str
    earned: frozenset[str]


_Failures = list[tuple[Addition, CriterionResult]]


def explore(
    exercise: Exercise,
    graded: Sequence[tuple[Handin, SubmissionResult]],
    options: Options,
    workers: int,
    tell: Callable[[Text], object] = lambda _: None,
) -> Exploration:
    """Put further cases to the programs with full marks. Raises GraderFault if no cases can be made."""
    students = [
        _Student(handin, result.language, frozenset(c.id for c in result.criteria if c.earned))
        for handin, result in graded
        if result.language and result.criteria and all(c.earned or c.extra for c in result.criteria)
    ]
    if not students:
        return Exploration(0, 0, (), ())
    with run_folder() as scratch, Pool(partial(Auditor, exercise, options), scratch, tell) as pool:
        [(_, batches)] = pool.run(_batches, [None], 1)
        if not isinstance(batches, list):
            raise GraderFault(batches or _DIED)
        done = {one.handin.student: found for one, found in pool.run(partial(_failures, batches), students, workers)}
    results = [(one.handin.student, done[one.handin.student]) for one in students]
    troubles = tuple((name, found or _DIED) for name, found in results if not isinstance(found, list))
    gaps = _grouped([(name, found) for name, found in results if isinstance(found, list)])
    cases = len({repr(case) for batch in batches for case in batch.cases})
    return Exploration(cases, len(students) - len(troubles), gaps, troubles)


def _grouped(results: Sequence[tuple[str, _Failures]]) -> tuple[Gap, ...]:
    """The failures by case, the most widely shared first. A case that several lists would take is given once."""
    gaps: dict[str, Gap] = {}
    for student, failures in results:
        for addition, result in failures:
            gap = gaps.get(repr(addition), Gap(addition, (), result))
            gaps[repr(addition)] = Gap(addition, (*gap.students, student), gap.example)
    ordered = sorted(gaps.values(), key=lambda gap: (-len(gap.students), _size(gap.addition.case)))
    kept: dict[tuple[object, ...], Gap] = {}
    for gap in ordered:
        kept.setdefault((gap.students, gap.addition.text), gap)
    return tuple(kept.values())


def _batches(auditor: Auditor, _: None) -> list[_Batch] | Text:
    try:
        lists = case_lists(auditor.exercise.spec)
        share = max(LEAST_CASES, MOST_CASES // max(1, len(lists)))
        return [_Batch(found.places, cases) for found in lists for cases in _further(found, share, auditor) if cases]
    except Exception as error:
        return reason_for(error)


def _further(found: CaseList, count: int, auditor: Auditor) -> Iterator[tuple[Case, ...]]:
    """Cases like the list's own, then the odd ones that the reference handles: these must not hide the others."""
    spec = narrowed(auditor.exercise.spec, found.places)
    own = _generated(spec, auditor)
    generated = [case for case in _generated(wider(spec), auditor) if case not in own]
    asked = auditor.asked(auditor.examiner_of(spec)) if found.plain else []
    # A check of the last turn is about a program that has ended, or about one that goes on.
    endings = {auditor.reference.play(request).ending for request in asked if not isinstance(request, Call)}
    near = [
        request
        for request in auditor.near(asked, count * _CANDIDATES)
        if found.takes(request) and auditor.is_fair(request)
        if isinstance(request, Call) or auditor.is_whole(request, endings)
    ]
    usual, odd = ([case_of(request) for request in near if auditor.is_usual(request) is kind] for kind in (True, False))
    for cases in ((generated + usual)[:count], odd[: count // 3]):
        distinct = {repr(case): case for case in cases if _is_played(case, found, auditor)}
        yield tuple(sorted(distinct.values(), key=_size))


def _generated(spec: Spec, auditor: Auditor) -> list[Case]:
    return [case for checks in auditor.examiner_of(spec).checks.values() for cases in checks for case in cases.cases]


def _is_played(case: Case, found: CaseList, auditor: Auditor) -> bool:
    """Whether the reference gets through it."""
    with suppress(GraderFault):
        examiner = auditor.examiner_of(narrowed(auditor.exercise.spec, found.places, [case], own=False))
        examiner.earns_full_marks(auditor.reference, auditor.outline())
        return True
    return False


def _failures(batches: Sequence[_Batch], auditor: Auditor, student: _Student) -> _Failures | Text:
    exercise = auditor.exercise
    try:
        with auditor.grader.program(own_work(student.handin.read().files, exercise.spec, exercise.starters)) as built:
            program = LoggedPlayer(built)
            return [found for batch in batches if (found := _first_failure(batch, student, program, auditor))]
    except Exception as error:
        return reason_for(error)


def _first_failure(
    batch: _Batch, student: _Student, program: LoggedPlayer, auditor: Auditor
) -> tuple[Addition, CriterionResult] | None:
    """The shortest case that the program fails, judged as it would be once in the spec. A doubt is no failure."""
    exercise, spell = auditor.exercise, partial(spell_value, language=student.language)
    places = [place for place in batch.places if place[0] in student.earned]

    @cache
    def failure(count: int) -> CriterionResult | None:
        examiner = auditor.examiner_of(narrowed(exercise.spec, places, batch.cases[:count]))
        for name, verdict in examiner.judge(program, auditor.outline(), spell).items():
            if not verdict.earned:
                return criterion_result(exercise, name, verdict, auditor.options.lang, student.language)
        return None

    if not places or not failure(len(batch.cases)):
        return None
    count = bisect_left(range(len(batch.cases)), True, key=lambda count: failure(count) is not None)
    # Some programs pass these checks only with what the other criteria teach about their questions.
    result = failure(count) if count else None
    return (Addition(batch.places, batch.cases[count - 1]), result) if result else None


def _size(case: Case) -> tuple[int, int]:
    return len(case.type) if isinstance(case, Script) else 0, len(to_case_yaml(case))
