"""Results made by hand, and hand-ins that go wrong in a worker."""

import errno
import json
import os
import signal
import time
from dataclasses import replace
from pathlib import Path

from graders.grading.decisions import Ledger, settle
from graders.grading.folder import ResultsFolder
from graders.grading.marks import marked
from graders.grading.store import load_results, results_text, write_atomically
from graders.intake import Handin
from graders.model.result import ClassResult, Column, Item, Standing, SubmissionResult
from graders.model.text import Text
from graders.model.verdict import Status
from graders.sandbox import on_all_cores

COLUMNS = (
    Column(id="sum", title="Adds", max_points=2),
    Column(id="product", title="Multiplies", max_points=3),
    Column(id="polite", title="Says thanks", max_points=1, extra=True),
)
RUBRIC = (Item("names", "Unclear names", 1), Item("long", "One long function", 3.5), Item("neat", "Neat"))
DESIGN = Column(id="design", title="Design", max_points=4, manual=True, rubric=RUBRIC)


def result(student, failed=(), unsure=None, digest="first", untested=()) -> SubmissionResult:
    """Right but for the `failed` criteria. `unsure` is the wording in question under `product`."""

    def criterion(column):
        right = column.criterion(Status.PASSED, column.max_points)
        if column.id in untested:
            return replace(right, status=Status.REVIEW, points=0, untested=True, message="It stops.", lines=("Ready?",))
        if column.id in failed or column.extra:
            return replace(right, status=Status.FAILED, points=0, message="That is wrong.")
        if column.id == "product" and unsure is not None:
            return replace(right, status=Status.REVIEW, message="Is this a product?", lines=tuple(unsure))
        return right

    return marked(replace(unusable(student), digest=digest), map(criterion, COLUMNS))


def unusable(student) -> SubmissionResult:
    return SubmissionResult(
        student=student, status=Standing.UNUSABLE, score=None, max_score=5, reason="Only a PDF.", digest="pdf"
    )


def save_class(path: Path, *submissions, lang="en", exercise="sums", columns=COLUMNS):
    """Leave the folder as a run that gave these results would."""
    folder = ResultsFolder(path)
    graded = ClassResult(
        exercise=exercise, title="Sums", sandbox="none", lang=lang, columns=columns, submissions=submissions
    )
    write_atomically(folder.graded, results_text(graded))
    return settle(folder, graded)


def ledger_of(path: Path) -> Ledger:
    folder = ResultsFolder(path)
    return Ledger(folder, load_results(folder.graded))


def stored(path: Path) -> dict[str, dict]:
    return {s["student"]: s for s in json.loads((path / "results.json").read_bytes())["submissions"]}


def scores(path: Path) -> dict[str, float | None]:
    return {student: submission["score"] for student, submission in stored(path).items()}


class KillsItsWorker(Handin):
    def read(self):
        os._exit(9)


class MeetsAFullDisk(Handin):
    def read(self):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class Idle:
    """A worker's warm state, which only announces itself."""

    def __init__(self, tell):
        tell(Text.same("Warming up"))

    def close(self):
        pass


def stopped_in_a_finaliser(_warm, _task):
    """Python drops the exception with which a worker answers the signal."""

    class Doomed:
        def __del__(self):
            signal.raise_signal(signal.SIGTERM)

    Doomed()
    time.sleep(30)
    return "went on"


def cores_of_worker(_warm, fatal):
    """Those it has, those it has for a shared job, and those it has after that."""
    if fatal:
        os._exit(9)
    before = os.sched_getaffinity(0)
    with on_all_cores():
        shared = os.sched_getaffinity(0)
    return before, shared, os.sched_getaffinity(0)


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}
