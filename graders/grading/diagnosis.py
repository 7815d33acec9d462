"""Putting what a closer look finds into the feedback."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from graders.model.diagnosis import Diagnosable, Failure
from graders.model.errors import Explained
from graders.model.exercise import Spec
from graders.model.session import Fault
from graders.model.text import Text, tr
from graders.model.verdict import Finding, Verdict

MOST_FAILURES = 8
MOST_ADVICE = 3

_PLACE = tr("{file}, line {line}:")
_CRASHED_AT = tr("The program crashed in {file}, line {line}: {cause}")
_CRASHED = tr("The program crashed: {cause}")


def diagnosed(
    verdicts: Mapping[str, Verdict], program: object, spec: Spec
) -> tuple[dict[str, Verdict], Sequence[Fault]]:
    """The verdicts with the line and cause of each crash, and what else is likely to be wrong."""
    findings = {name: one.finding for name, one in verdicts.items() if one.finding}
    lost = {name: found for name, found in findings.items() if found.fault or not verdicts[name].status.earned}
    ran = {name: failure for name, found in lost.items() if (failure := _failure(found))}
    if not ran or not isinstance(program, Diagnosable):
        return dict(verdicts), ()
    # A cause can quote values, which would give away a hidden session.
    shown = {name: failure for name, failure in ran.items() if not spec.criteria[name].hidden}
    failures = [one for one in dict.fromkeys(shown.values()) if not one.transcript.ending.is_limit][:MOST_FAILURES]
    try:
        diagnosis = program.diagnose(failures)
    except Explained:  # the marks stand without it
        return dict(verdicts), ()
    causes, explained, others = dict(zip(failures, diagnosis.causes, strict=False)), dict(verdicts), []
    for name, failure in shown.items():
        if (cause := causes.get(failure)) and lost[name].fault:
            explained[name] = replace(verdicts[name], finding=_with_cause(lost[name], cause))
        elif cause:
            others.append(cause)
    return explained, [*others, *diagnosis.warnings]


def advice(slips: Sequence[Text], suspects: Sequence[Fault]) -> tuple[Text, ...]:
    """The slips, then the suspects on other lines."""
    said = list(slips)
    for suspect in suspects:
        place = _PLACE.format(file=suspect.file, line=suspect.line) if suspect.line else Text.same("")
        text = place + suspect.text
        if not any(earlier.en.startswith(place.en or text.en) for earlier in said):
            said.append(text)
    return tuple(said[: len(slips) + MOST_ADVICE])


def reworded(found: Finding, old: Text, fault: Fault) -> Finding:
    """The finding with this fault's text in place of the old one. Its message may say more than that."""
    message = Text(found.message.en.replace(old.en, fault.text.en), found.message.fr.replace(old.fr, fault.text.fr))
    return replace(found, message=message, fault=fault, file=fault.file or found.file, line=fault.line or found.line)


def _failure(found: Finding) -> Failure | None:
    return Failure(found.session, found.actual) if found.session and found.actual else None


def _with_cause(found: Finding, cause: Fault) -> Finding:
    text = (_CRASHED_AT if cause.line else _CRASHED).format(file=cause.file, line=cause.line, cause=cause.text)
    assert found.fault
    return reworded(found, found.fault.text, replace(cause, text=text))
