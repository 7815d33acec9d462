"""What is audited, and how the results add up."""

import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from graders.authoring.audit import programs, variants
from graders.authoring.audit.auditor import Auditor
from graders.authoring.audit.difference import has_fixed_wording
from graders.authoring.audit.editing import Editor, editor_of
from graders.authoring.audit.editing.variant import Variant
from graders.authoring.audit.jobs import Job, results_of
from graders.authoring.audit.report import Group, JobResult, Level, Remark, Report, Tally
from graders.authoring.audit.retelling import retellings
from graders.grading import Options
from graders.grading.pool import Pool
from graders.languages import language_of
from graders.model.errors import BadInput
from graders.model.exercise import Exercise, Spec, checks_of
from graders.model.suites import OwnTestsCheck, SuiteCheck
from graders.model.text import Text, tr
from graders.sandbox import run_folder
from graders.spec import load_rules
from graders.spec.declared import Declared, audit_file, read_declared
from graders.spec.problems import closest

# Budgets count programs and not seconds, so that every machine gives the same answer.
MOST_BROKEN, MOST_COMPILED = 80, 40

_KIT = tr("{name} has no reference here, as in a student's kit. Verify it in the course that the kit was made from.")
_STOPPED = tr("Nothing else was checked, since all of it rests on the reference and its mistakes.")
_NO_EDITOR = tr("No broken variants were made: that cannot be done in the reference's language, {language}.")
_COSTS_TWICE = tr("Of {looked} broken variants put to every criterion, these lose several for one slip:")
_NARROW = tr(
    "Narrow the sessions of the later criterion, make it depend on the first with `when`, or add a known mistake."
)
_WRITE_THEM = tr("Known mistakes and examples are then the only proof that the spec catches bugs.")
_ABSENT = tr("Declared examples that are not in student_submissions/{name}/, and so were not checked: {names}.")
_STALE = tr("audit.yaml accepts a variant that is no longer listed: {name}")
_REMOVE = tr("Remove it.")
_RENAME = tr("Remove it, or write this if it is the same: {name}")


_PASS_ALL = tr("These changes to the reference pass every test:")
_ADD_A_TEST = tr("The grader cannot write a test that tells them from it. Add one for each change that is a bug.")


def audit(
    exercise: Exercise,
    options: Options,
    workers: int,
    progress: Callable[[int, int], object] = lambda *_: None,
    tell: Callable[[Text], object] = lambda _: None,
    *,
    thorough: bool = False,
) -> Report:
    """`progress` is given how many programs are done, and of how many; `tell` is the Grader's. Raises BadInput.

    `thorough` lifts the budgets.
    """
    if not exercise.reference:
        raise BadInput(_KIT.format(name=exercise.id))
    declared = read_declared(exercise)
    accepted = [name for acceptance in declared.accepted for name in acceptance.variants]
    load_rules(exercise)  # a rules.py that does not load is a bad spec
    results: dict[Job, JobResult] = {}
    notes: list[Remark] = []
    with run_folder() as scratch, Pool(partial(Auditor, exercise, options), scratch, tell) as pool:

        def run(jobs: Sequence[Job]) -> None:
            done: dict[Job, JobResult] = {}
            for job, result in results_of(jobs, pool, workers):
                done[job] = result
                progress(len(results) + len(done), len(results) + len(jobs))
            results.update((job, done[job]) for job in jobs if not done[job].void)

        run([reference := Job(Group.REFERENCE, programs.REFERENCE, programs.check_reference)])
        if results[reference].remark:
            return _report(exercise, list(results.items()), (), [Remark(Level.NOTE, _STOPPED)])
        editor = None if _grades_tests(exercise.spec) else editor_of(exercise)
        made = editor.broken(has_fixed_wording(exercise.spec)) if editor else []
        broken = _broken(made, exercise, accepted, thorough)
        run([*_own_programs(exercise, declared, notes), *_harmless(exercise, editor, notes), *broken])
        tried = {variant: results[job] for job, variant in broken.items() if job in results}
        notes += _costing_twice(tried)

        # A block needs no trap if a change in it was caught, or is listed already.
        telling = [variant for variant, result in tried.items() if not result.alike]
        traps = [trap for trap in (editor.traps() if editor else ()) if not any(map(trap.encloses, telling))]
        while traps:
            outermost = [trap for trap in traps if not any(o.encloses(trap) for o in traps if o.span != trap.span)]
            blocks = {_job(Group.BLOCKS, t.id, partial(variants.check_block, t)): t for t in outermost}
            run(list(blocks))
            unrun = [trap for job, trap in blocks.items() if job in results and results[job].remark]
            traps = [trap for trap in traps if trap not in outermost and not any(o.encloses(trap) for o in unrun)]
    return replace(_report(exercise, list(results.items()), accepted, notes), untried=len(made) - len(broken))


def _own_programs(exercise: Exercise, declared: Declared, notes: list[Remark]) -> Iterator[Job]:
    for name in exercise.starters:
        yield Job(Group.STARTERS, programs.STARTER.format(name=name), partial(programs.check_starter, name))
    home = exercise.course / "student_submissions" / exercise.id
    if absent := [name for name in declared.examples if not (home / name).exists()]:
        notes.append(Remark(Level.NOTE, _ABSENT.format(name=exercise.id, names=", ".join(absent))))
    for name, example in declared.examples.items():
        if name not in absent:
            check = partial(programs.check_example, home / name, example)
            yield Job(Group.EXAMPLES, programs.EXAMPLE.format(name=name), check)
    for name in exercise.variants:
        yield Job(Group.MISTAKES, programs.MISTAKE.format(name=name), partial(programs.check_mistake, name))


def _harmless(exercise: Exercise, editor: Editor | None, notes: list[Remark]) -> Iterator[Job]:
    spec = exercise.spec
    if _grades_tests(spec):
        return
    for name in retellings(spec):
        yield _job(Group.HARMLESS, name, partial(variants.check_retelling, name))
    if editor is None:
        notes.append(Remark(Level.NOTE, _NO_EDITOR.format(language=language_of(exercise.reference, spec)), _WRITE_THEM))
        return
    for variant in [*(editor.reworded(spec) if spec.wording == "free" else ()), *editor.reordered()]:
        yield _job(Group.HARMLESS, variant.id, partial(variants.check_harmless, variant))


def _broken(
    made: Sequence[Variant], exercise: Exercise, accepted: Collection[str], thorough: bool
) -> dict[Job, Variant]:
    """The jobs that the budget allows, and those of the accepted variants."""
    # One of each line before a second of any, and by id, so that an edit elsewhere leaves the choice much as it is.
    seen, rank = Counter[str](), {}
    for variant in sorted(made, key=lambda variant: zlib.crc32(variant.id.encode())):
        rank[variant] = seen[variant.place]
        seen[variant.place] += 1
    ordered = sorted(rank, key=rank.__getitem__)
    most = MOST_BROKEN if language_of(exercise.reference, exercise.spec) == "python" else MOST_COMPILED
    chosen = ordered if thorough else ordered[:most]
    several = sum(not criterion.extra for criterion in exercise.spec.criteria.values()) > 1
    ranks = {variant: 0 if thorough else n for n, variant in enumerate(chosen) if several}
    return {
        _job(Group.BROKEN, variant.id, partial(variants.check_broken, variant, ranks.get(variant))): variant
        for variant in made
        if variant in chosen or variant.id in accepted
    }


def _job(group: Group, name: str, check: Callable[[Auditor], JobResult]) -> Job:
    return Job(group, variants.VARIANT.format(name=name), check)


def _costing_twice(tried: Mapping[Variant, JobResult]) -> list[Remark]:
    details = tuple(
        Text.same(f"{variant.place}: {variant.id} [{', '.join(result.lost)}]")
        for variant, result in tried.items()
        if result.lost and len(result.lost) > 1
    )
    looked = sum(result.lost is not None for result in tried.values())
    return [Remark(Level.NOTE, _COSTS_TWICE.format(looked=looked), _NARROW, details)] if details else []


def _report(
    exercise: Exercise, done: Sequence[tuple[Job, JobResult]], accepted: Collection[str], notes: Sequence[Remark]
) -> Report:
    def tally(group: Group) -> Tally:
        results = [result for job, result in done if job.group is group]
        remarks = [result.remark for result in results if result.remark]
        wrong = sum(remark.level > Level.NOTE and remark.variant not in accepted for remark in remarks)
        alike = sum(result.alike for result in results)
        return Tally(len(results), wrong, alike, sum(remark.variant in accepted for remark in remarks))

    remarks = [result.remark for _, result in done if result.remark]
    listed = {remark.variant for remark in remarks if remark.variant}
    remarks = [remark for remark in remarks if remark.variant not in accepted]
    for name in accepted:
        if name not in listed:
            near = closest(name, listed - set(accepted))
            remarks.append(Remark(Level.NOTE, _STALE.format(name=name), _RENAME.format(name=near) if near else _REMOVE))
    remarks += _passing_every_test(exercise.spec, [job.who for job, result in done if result.alike])
    tallies = {job.group: tally(job.group) for job, _ in done}
    return Report(audit_file(exercise), tallies, tuple(sorted([*remarks, *notes], key=lambda remark: -remark.level)))


def _grades_tests(spec: Spec) -> bool:
    """The reference is then a test file, and a small change to it is seldom a bug."""
    return any(isinstance(check, OwnTestsCheck) for check in checks_of(spec))


def _passing_every_test(spec: Spec, alike: Sequence[Text]) -> list[Remark]:
    """Sessions and calls can be varied until a difference shows. Tests cannot, so the author must look."""
    tested = any(isinstance(check, SuiteCheck) for check in checks_of(spec))
    return [Remark(Level.NOTE, _PASS_ALL, _ADD_A_TEST, tuple(alike))] if tested and alike else []
