"""What kind of failure a finding is, so that a class can be grouped by what went wrong."""

from graders.model.result import FailureKind, Symptom
from graders.model.session import Ending
from graders.model.submission import stable_hash
from graders.model.text import Lang, tr
from graders.model.verdict import Finding
from graders.readers.terminal import plain

_CRASHES = tr("Stops with {error}")
_LIMITS = {
    Ending.COMPUTING: tr("Never finishes"),
    Ending.STALLED: tr("Never finishes"),
    Ending.PRINTING: tr("Prints without end"),
    Ending.MEMORY: tr("Runs out of memory"),
}
_NOTHING = tr("Prints nothing {when}")
_LEAVES_OUT = tr("Leaves out what is expected {when}")
_ENDS_EARLY = tr("Ends before it has read {typed}")
_WRONG = tr("Goes wrong {when}")
_FOR = tr("for {typed}")
_AT_START = tr("at the start")
_TYPED_CHARS = 60
_TITLE_CHARS = 160


def kind_of_failure(criterion: str, finding: Finding, lang: Lang) -> FailureKind:
    """Programs that go wrong in the same way get the same key, whatever their wording."""
    actual, fault = finding.actual, finding.fault
    if fault and actual and (limit := _LIMITS.get(actual.ending)):
        return _kind(limit.en, limit.pick(lang))
    if fault and fault.error:
        return _kind(("crash", fault.error), _CRASHES.format(error=fault.error).pick(lang))
    if finding.session is None or actual is None:
        # A call or a rule on the source: the message is ours alone, and names the case.
        return _kind((criterion, finding.message.en), finding.message.pick(lang).partition("\n")[0])

    turn = len(actual.turns) - 1 if finding.turn is None else min(finding.turn, len(actual.turns) - 1)
    if finding.omission and actual.ending is Ending.EXITED and len(actual.typed) < len(finding.session.lines):
        title = _ENDS_EARLY.format(typed=_shown(finding.session.lines))
        return _kind((criterion, title.en), title.pick(lang))
    # The reference's lines hold no answers to a program's own extra questions.
    typed = finding.expected.typed[: finding.expected_turn] if finding.expected else actual.typed[:turn]
    given = (*finding.session.arguments, *typed)
    when = _FOR.format(typed=_shown(given)) if given else _AT_START
    if finding.omission:
        title = (_LEAVES_OUT if plain(actual.turns[turn]).strip() else _NOTHING).format(when=when)
        return _kind((criterion, given, title.en), title.pick(lang))
    return _kind((criterion, given, finding.observed), _WRONG.format(when=when).pick(lang))


def symptom(finding: Finding) -> Symptom | None:
    """None for a wrong dialogue or a broken rule, which is as likely to be an effect as a cause."""
    actual, fault = finding.actual, finding.fault
    if fault and fault.error == "NotImplementedError":
        return Symptom.UNWRITTEN
    if actual is None:  # of these, only a call or a test has something observed
        if finding.stopped or (fault and fault.error):
            return Symptom.CALL_STOPPED
        if finding.observed is None:
            return None
        return Symptom.UNWRITTEN if finding.omission else Symptom.CALL_WRONG
    if actual.ending is Ending.MISSING or (finding.omission and actual.is_idle):
        return Symptom.UNWRITTEN
    return Symptom.STOPPED if fault else None


def _shown(lines: tuple[str, ...]) -> str:
    shown = " ".join(line or "⏎" for line in lines)
    return shown if len(shown) <= _TYPED_CHARS else "…" + shown[-_TYPED_CHARS:]


def _kind(facts: object, title: str) -> FailureKind:
    title = title if len(title) <= _TITLE_CHARS else title[:_TITLE_CHARS] + "…"
    return FailureKind(stable_hash(facts)[:16], title)
