"""Grading a class into a results folder, doing again only what has changed."""

import contextlib
import functools
import sys
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import graders
from graders.grading import overrides, reviews
from graders.grading.deadlines import read_extensions
from graders.grading.decisions import Settled, settle
from graders.grading.evidence import sources
from graders.grading.folder import ResultsFolder, Saved
from graders.grading.grader import Grader, Options, reason_for
from graders.grading.journal import COMMENT, RUBRIC, Journal
from graders.grading.marks import class_result, unread
from graders.grading.pool import Pool
from graders.grading.store import results_text, write_atomically
from graders.intake import Handin
from graders.languages import source_suffixes
from graders.model.errors import BadInput
from graders.model.exercise import Exercise
from graders.model.frozen import frozen
from graders.model.result import ClassResult, SourceFile, Standing, SubmissionResult
from graders.model.submission import Origin, digest, stable_hash
from graders.model.text import Text, tr
from graders.sandbox import choose, run_folder
from graders.spec.term import load_course

_OTHER_EXERCISE = tr(
    "{path} holds overrides or review answers for the exercise {other}. Choose another folder with --out."
)
_WORKER_DIED = tr(
    "The grading process died twice on this submission; the machine may be short of memory. Run the command again."
)


@frozen
class ClassRun(Settled):
    kept: int  # how many results were taken from an earlier run


@frozen
class _Task:
    """One student's part of the run, as it goes to a worker."""

    handin: Handin
    setting: str  # stands for the exercise, the options and the grader's own code
    saved: str | None  # the stamp of the result that is already saved


@frozen
class _Outcome:
    stamp: str  # changes with anything that could change the result
    result: SubmissionResult | None  # None when the saved one still holds


def grade_class(
    exercise: Exercise,
    handins: Sequence[Handin],
    out: Path,
    options: Options,
    jobs: int,
    on_result: Callable[[SubmissionResult], object] = lambda _: None,
    tell: Callable[[Text], object] = lambda _: None,
    home: Path | None = None,
) -> ClassRun:
    """Grade the class and write results.json. Each result is saved as it comes, so a broken run can be resumed.

    `tell` is given the reason for any unusual wait, once, and from another thread. `home` is where course.yaml
    would be, by default the exercise's course.
    """
    handins = [replace(handin, starters=exercise.starters) for handin in handins]
    sandbox = choose(options.sandbox).name
    options, folder = replace(options, sandbox=sandbox, hide=(*options.hide, out)), ResultsFolder(out)
    with folder.locked():
        home, students = home or exercise.course, {handin.student: handin.origin for handin in handins}
        _check_decisions(folder, class_result(exercise, sandbox, options.lang, ()), students, home)
        done, kept = {}, 0
        with contextlib.closing(_results(exercise, handins, folder, options, jobs, tell)) as coming:
            for result, was_saved in coming:
                done[result.student] = result
                kept += was_saved
                on_result(result)
        graded = class_result(exercise, sandbox, options.lang, (done[handin.student] for handin in handins))
        write_atomically(folder.graded, results_text(graded))
        folder.forget_all_but(done)
        folder.remember(home, _starters(exercise))
        settled = settle(folder, graded)
        return ClassRun(settled.results, settled.moved, settled.warnings, kept)


def _check_decisions(folder: ResultsFolder, empty: ClassResult, students: Mapping[str, Origin], home: Path) -> None:
    """Refuse a bad row now, not after the wait."""
    if course := load_course(home):
        read_extensions(home, course)
    journal = Journal(folder.decisions).read()
    if overrides.sheet(folder).read() or reviews.sheet(folder).read() or any(journal.all_standing(RUBRIC, COMMENT)):
        if (other := folder.exercise()) not in (None, empty.exercise):
            raise BadInput(_OTHER_EXERCISE.format(path=folder.path, other=other))
        overrides.mirror(folder, empty.columns, students, lambda _: "").check(journal)
        reviews.mirror(folder).check(journal)
    elif not folder.overrides.exists() and not journal.actions:
        overrides.sheet(folder).write([], empty.lang)


def _starters(exercise: Exercise) -> tuple[SourceFile, ...]:
    suffixes = source_suffixes(exercise.spec)
    named = ((language, source) for language, files in exercise.starters.items() for source in sources(files, suffixes))
    return tuple(SourceFile(f"{language}/{source.name}", source.text) for language, source in named)


def _results(
    exercise: Exercise,
    handins: Sequence[Handin],
    folder: ResultsFolder,
    options: Options,
    jobs: int,
    tell: Callable[[Text], object],
) -> Generator[tuple[SubmissionResult, bool], None, None]:
    """Each student's result as it comes, and whether it was saved already."""
    setting = ascii((exercise.id, exercise.digest, options, _own_digest(), sys.version_info[:2]))
    saved = {h.student: found for h in handins if (found := folder.saved(h.student))}
    tasks = [_Task(h, setting, saved[h.student].stamp if h.student in saved else None) for h in handins]
    with run_folder() as scratch, Pool(functools.partial(Grader, exercise, options), scratch, tell) as pool:
        for task, outcome in pool.run(_grade_if_changed, tasks, jobs):
            handin = task.handin
            if outcome is None:
                yield unread(exercise, handin, options.lang, _WORKER_DIED), False
            elif outcome.result is None:
                yield saved.pop(handin.student).result, True
            else:
                saved.pop(handin.student, None)
                if outcome.result.status is not Standing.NOT_GRADED:
                    # On a full disk the class is still graded, and writing results.json reports the trouble.
                    with contextlib.suppress(OSError):
                        folder.save(Saved(outcome.stamp, outcome.result))
                yield outcome.result, False


def _grade_if_changed(grader: Grader, task: _Task) -> _Outcome:
    try:
        submission = task.handin.read()
        facts = (task.setting, digest(submission.files), submission.origin, submission.unusable, submission.notes)
        stamp = stable_hash(facts)
        return _Outcome(stamp, None if stamp == task.saved else grader.grade(submission))
    except Exception as error:
        return _Outcome("", unread(grader.exercise, task.handin, grader.options.lang, reason_for(error)))


@functools.cache
def _own_digest() -> str:
    """Changes with the grader's own code and data, whether or not its version does."""
    root = Path(graders.__file__).parent
    names = (path.relative_to(root) for path in root.rglob("*") if path.is_file())
    skipped = {"__pycache__", "carried"}
    return digest({name.as_posix(): (root / name).read_bytes() for name in names if skipped.isdisjoint(name.parts)})
