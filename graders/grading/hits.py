"""A session that was given up on has nothing to show, so one that really hit the limit is shown in its place."""

from collections.abc import Mapping
from dataclasses import replace

from graders.model.exercise import Spec
from graders.model.session import Session, Transcript
from graders.model.verdict import Finding, Verdict


def with_real_hits(
    verdicts: Mapping[str, Verdict], hits: Mapping[Session, Transcript], spec: Spec
) -> dict[str, Verdict]:
    """`hits` are the sessions that were run and hit a limit."""
    public = [verdict.finding for name, verdict in verdicts.items() if not spec.criteria[name].hidden]
    real = [found for found in public if found and found.fault and found.session in hits and not found.unsure]
    if len(public) == len(verdicts):  # or a hit that no public criterion shows might be a hidden session
        real += sorted((_finding(*hit) for hit in hits.items()), key=lambda found: found.turn or 0)

    def shown(verdict: Verdict) -> Verdict:
        found = verdict.finding
        if found is None or found.unsure or found.actual is None or not found.actual.not_run:
            return verdict
        alike = (other for other in real if other.actual and other.actual.ending is found.actual.ending)
        return replace(verdict, finding=next((other for other in alike if _start(other) == _start(found)), found))

    return {name: shown(verdict) for name, verdict in verdicts.items()}


def _finding(session: Session, hit: Transcript) -> Finding:
    assert hit.fault is not None
    return Finding(hit.fault.text, session=session, actual=hit, turn=len(hit.typed), fault=hit.fault)


def _start(found: Finding) -> object:
    return found.session and found.session.entry and found.session.entry.signature
