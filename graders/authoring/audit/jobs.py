"""One program to audit, as it goes to a worker and comes back."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from graders.authoring.audit.auditor import Auditor
from graders.authoring.audit.report import Group, JobResult, Level, Remark
from graders.grading.grader import reason_for
from graders.grading.pool import Pool
from graders.model.text import Text, tr

_NOT_AUDITED = tr("{who} could not be graded.")
_DIED = tr("A worker of the audit died twice on it; the machine may be short of memory. Run the command again.")


@dataclass(frozen=True, eq=False)
class Job:
    group: Group
    who: Text
    check: Callable[[Auditor], JobResult]


def results_of(jobs: Sequence[Job], pool: Pool[Auditor], workers: int) -> Iterator[tuple[Job, JobResult]]:
    """Run the jobs, and give each with its result as it finishes."""
    return ((job, result or _fault(job, _DIED)) for job, result in pool.run(_result, jobs, workers))


def _result(auditor: Auditor, job: Job) -> JobResult:
    try:
        return job.check(auditor)
    except Exception as error:
        return _fault(job, reason_for(error))


def _fault(job: Job, why: Text) -> JobResult:
    return JobResult(Remark(Level.FAULT, _NOT_AUDITED.format(who=job.who), details=(why,)))
