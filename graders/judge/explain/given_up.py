"""A criterion that was given up on, because the program kept hitting a limit, shows a run in which it did."""

from dataclasses import replace

from graders.judge.trial import Trial
from graders.model.text import tr
from graders.model.verdict import Verdict

GIVEN_UP = tr("{why} This happened so often that the other sessions were not run.")


def with_a_stopped_run(verdict: Verdict, trial: Trial) -> Verdict:
    if not verdict.untested or not any(outcome.not_run for outcome in verdict.outcomes):
        return verdict
    stopped = (run for run in trial.student.played if run.ending.is_limit and not run.session.calls)
    run = min(stopped, key=lambda run: run.taken, default=None)
    if run is None or (found := run.cut_short(run.taken)) is None:
        return verdict
    if any(criterion.hidden for criterion in trial.spec.criteria.values()):  # the run may be a hidden criterion's
        found = replace(found, session=None, actual=None)
    return replace(verdict, finding=replace(found, message=GIVEN_UP.format(why=found.message), unsure=True))
