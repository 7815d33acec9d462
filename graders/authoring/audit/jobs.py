"""One program to audit, as it goes to a worker and comes back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from graders.authoring.audit.bench import Bench
from graders.authoring.audit.report import Group, Level, Outcome, Remark
from graders.grading.grader import reason_for
from graders.grading.pool import Pool
from graders.model.text import Text, tr

_NOT_AUDITED = tr("{who} could not be graded.")
_DIED = tr("A worker of the audit died twice on it; the machine may be short of memory. Run the command again.")


@dataclass(frozen=True, eq=False)
class Job:
    group: Group
    who: Text
    check: Callable[[Bench], Outcome]


def outcomes_of(jobs: Sequence[Job], pool: Pool[Bench], workers: int) -> Iterator[tuple[Job, Outcome]]:
    """Each job as it finishes."""
    return ((job, outcome or _fault(job, _DIED)) for job, outcome in pool.run(_outcome, jobs, workers))


def _outcome(bench: Bench, job: Job) -> Outcome:
    try:
        return job.check(bench)
    except Exception as error:
        return _fault(job, reason_for(error))


def _fault(job: Job, why: Text) -> Outcome:
    return Outcome(Remark(Level.FAULT, _NOT_AUDITED.format(who=job.who), details=(why,)))
