"""What is audited, and how the outcomes add up."""

import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from graders.authoring.audit import programs, variants
from graders.authoring.audit.bench import Bench
from graders.authoring.audit.editing import Editor, editor_of
from graders.authoring.audit.jobs import Job, outcomes_of
from graders.authoring.audit.report import Group, Level, Outcome, Remark, Report, Tally
from graders.authoring.audit.retelling import retellings
from graders.authoring.audit.source import Variant
from graders.authoring.audit.tested import grades_tests, passing_every_test
from graders.authoring.checks import has_fixed_wording
from graders.grading import Options
from graders.grading.pool import Pool
from graders.languages import language_of
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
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
    outcomes: dict[Job, Outcome] = {}
    notes: list[Remark] = []
    with run_folder() as scratch, Pool(partial(Bench, exercise, options), scratch, tell) as pool:

        def run(jobs: Sequence[Job]) -> None:
            done: dict[Job, Outcome] = {}
            for job, outcome in outcomes_of(jobs, pool, workers):
                done[job] = outcome
                progress(len(outcomes) + len(done), len(outcomes) + len(jobs))
            outcomes.update((job, done[job]) for job in jobs if not done[job].void)

        run([reference := Job(Group.REFERENCE, programs.REFERENCE, programs.check_reference)])
        if outcomes[reference].remark:
            return _report(exercise, list(outcomes.items()), (), [Remark(Level.NOTE, _STOPPED)])
        editor = None if grades_tests(exercise.spec) else editor_of(exercise)
        made = editor.broken(has_fixed_wording(exercise.spec)) if editor else []
        broken = _broken(made, exercise, accepted, thorough)
        run([*_own_programs(exercise, declared, notes), *_harmless(exercise, editor, notes), *broken])
        tried = {variant: outcomes[job] for job, variant in broken.items() if job in outcomes}
        notes += _costing_twice(tried)

        # A block needs no trap if a change in it was caught, or is listed already.
        telling = [variant for variant, outcome in tried.items() if not outcome.alike]
        traps = [trap for trap in (editor.traps() if editor else ()) if not any(map(trap.holds, telling))]
        while traps:
            outermost = [trap for trap in traps if not any(o.holds(trap) for o in traps if o.span != trap.span)]
            blocks = {_job(Group.BLOCKS, t.id, partial(variants.check_block, t)): t for t in outermost}
            run(list(blocks))
            unrun = [trap for job, trap in blocks.items() if job in outcomes and outcomes[job].remark]
            traps = [trap for trap in traps if trap not in outermost and not any(o.holds(trap) for o in unrun)]
    return replace(_report(exercise, list(outcomes.items()), accepted, notes), untried=len(made) - len(broken))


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
    if grades_tests(spec):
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


def _job(group: Group, name: str, check: Callable[[Bench], Outcome]) -> Job:
    return Job(group, variants.VARIANT.format(name=name), check)


def _costing_twice(tried: Mapping[Variant, Outcome]) -> list[Remark]:
    details = tuple(
        Text.same(f"{variant.place}: {variant.id} [{', '.join(outcome.lost)}]")
        for variant, outcome in tried.items()
        if outcome.lost and len(outcome.lost) > 1
    )
    looked = sum(outcome.lost is not None for outcome in tried.values())
    return [Remark(Level.NOTE, _COSTS_TWICE.format(looked=looked), _NARROW, details)] if details else []


def _report(
    exercise: Exercise, done: Sequence[tuple[Job, Outcome]], accepted: Collection[str], notes: Sequence[Remark]
) -> Report:
    def tally(group: Group) -> Tally:
        outcomes = [outcome for job, outcome in done if job.group is group]
        remarks = [outcome.remark for outcome in outcomes if outcome.remark]
        wrong = sum(remark.level > Level.NOTE and remark.variant not in accepted for remark in remarks)
        alike = sum(outcome.alike for outcome in outcomes)
        return Tally(len(outcomes), wrong, alike, sum(remark.variant in accepted for remark in remarks))

    remarks = [outcome.remark for _, outcome in done if outcome.remark]
    listed = {remark.variant for remark in remarks if remark.variant}
    remarks = [remark for remark in remarks if remark.variant not in accepted]
    for name in accepted:
        if name not in listed:
            near = closest(name, listed - set(accepted))
            remarks.append(Remark(Level.NOTE, _STALE.format(name=name), _RENAME.format(name=near) if near else _REMOVE))
    remarks += passing_every_test(exercise.spec, [job.who for job, outcome in done if outcome.alike])
    tallies = {job.group: tally(job.group) for job, _ in done}
    return Report(audit_file(exercise), tallies, tuple(sorted([*remarks, *notes], key=lambda remark: -remark.level)))
