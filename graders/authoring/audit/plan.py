"""What is audited, and how the outcomes add up."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from graders.authoring.audit import programs, variants
from graders.authoring.audit.bench import Bench
from graders.authoring.audit.broken import broken_variants
from graders.authoring.audit.harmless import harmless_variants
from graders.authoring.audit.jobs import Job, outcomes_of
from graders.authoring.audit.report import Group, Level, Outcome, Remark, Report, Tally
from graders.authoring.audit.tested import grades_tests, passing_every_test
from graders.authoring.checks import has_fixed_wording
from graders.grading import Options
from graders.grading.pool import Pool
from graders.languages import language_of
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.text import Text
from graders.sandbox import run_folder
from graders.spec import load_rules
from graders.spec.declared import Declared, audit_file, read_declared
from graders.spec.problems import closest

_KIT = Text(
    "{name} has no reference here, as in a student's kit. Verify it in the course that the kit was made from.",
    "{name} n'a pas de référence ici, comme dans un kit d'étudiant. Vérifiez-le dans le cours d'où vient le kit.",
)
_STOPPED = Text(
    "Nothing else was checked, since all of it rests on the reference and its mistakes.",
    "Rien d'autre n'a été vérifié, car tout repose sur la référence et ses erreurs connues.",
)
_NOT_PYTHON = Text(
    "No variants were made: that takes a reference in Python, and this one is in {language}.",
    "Aucune variante n'a été produite : il faut une référence en Python, et celle-ci est en {language}.",
)
_WRITE_THEM = Text(
    "Known mistakes and examples are then the only proof that the spec catches bugs.",
    "Les erreurs connues et les exemples sont alors la seule preuve que la spécification détecte les bogues.",
)
_ABSENT = Text(
    "Declared examples that are not in student_submissions/{name}/, and so were not checked: {names}.",
    "Exemples déclarés absents de student_submissions/{name}/, donc non vérifiés : {names}.",
)
_STALE = Text(
    "audit.yaml accepts a variant that is no longer listed: {name}",
    "audit.yaml accepte une variante qui n'est plus signalée : {name}",
)
_REMOVE = Text("Remove it.", "Retirez-la.")
_RENAME = Text("Remove it, or write this if it is the same: {name}", "Retirez-la, ou écrivez si c'est la même : {name}")


def audit(
    exercise: Exercise,
    options: Options,
    workers: int,
    progress: Callable[[int, int], object] = lambda *_: None,
    tell: Callable[[Text], object] = lambda _: None,
) -> Report:
    """`progress` is given how many programs are done, and of how many; `tell` is the Grader's. Raises BadInput."""
    if not exercise.reference:
        raise BadInput(_KIT.format(name=exercise.id))
    declared = read_declared(exercise)
    load_rules(exercise)  # a rules.py that does not load is a bad spec
    jobs, notes = [Job(Group.REFERENCE, programs.REFERENCE, programs.check_reference)], list[Remark]()
    with run_folder() as scratch, Pool(partial(Bench, exercise, options), scratch, tell) as pool:
        outcomes = dict(outcomes_of(jobs, pool, workers))
        if outcomes[jobs[0]].remark:
            return _report(exercise, list(outcomes.items()), (), [Remark(Level.NOTE, _STOPPED)])
        jobs += [*_own_programs(exercise, declared, notes), *_variants(exercise, notes)]
        for job, outcome in outcomes_of(jobs[1:], pool, workers):
            outcomes[job] = outcome
            progress(len(outcomes), len(jobs))
    accepted = [name for acceptance in declared.accepted for name in acceptance.variants]
    return _report(exercise, [(job, outcomes[job]) for job in jobs], accepted, notes)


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


def _variants(exercise: Exercise, notes: list[Remark]) -> Iterator[Job]:
    spec, reference = exercise.spec, exercise.reference
    if grades_tests(spec):
        return
    if (language := language_of(reference, spec)) != "python":
        notes.append(Remark(Level.NOTE, _NOT_PYTHON.format(language=language), _WRITE_THEM))
        return
    for variant in harmless_variants(reference, spec) if spec.wording == "free" else ():
        yield Job(Group.HARMLESS, variants.VARIANT.format(name=variant.id), partial(variants.check_harmless, variant))
    for variant in broken_variants(reference, has_fixed_wording(spec)):
        yield Job(Group.BROKEN, variants.VARIANT.format(name=variant.id), partial(variants.check_broken, variant))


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
