"""One student's part of a class run, as it goes to a worker and comes back."""

import hashlib
from dataclasses import dataclass

from graders.grading.grader import Grader, reason_for
from graders.grading.marks import unread
from graders.intake import Handin
from graders.model.result import SubmissionResult
from graders.model.submission import digest


@dataclass(frozen=True)
class Task:
    handin: Handin
    setting: str  # stands for the exercise, the options and the grader's own code
    saved: str | None  # the stamp of the result that is already saved


@dataclass(frozen=True)
class Outcome:
    stamp: str  # changes with anything that could change the result
    result: SubmissionResult | None  # None when the saved one still holds


def grade(grader: Grader, task: Task) -> Outcome:
    try:
        submission = task.handin.read()
        facts = (task.setting, digest(submission.files), submission.origin, submission.unusable, submission.notes)
        stamp = hashlib.sha256(ascii(facts).encode()).hexdigest()
        return Outcome(stamp, None if stamp == task.saved else grader.grade(submission))
    except Exception as error:
        return Outcome("", unread(grader.exercise, task.handin, grader.options.lang, reason_for(error)))
