"""A fact of the reference's output. All of an exercise's facts are judged together, over its sessions."""

from collections.abc import Sequence
from dataclasses import replace

from graders.judge.checks.cases import Cases
from graders.judge.checks.dialogue import NEVER_DRAWN, pair_of
from graders.judge.checks.files import about_file, showing_file
from graders.judge.compare.pair import Pair
from graders.judge.facts import judge_facts
from graders.judge.players.chance import unshared, with_the_draw
from graders.judge.players.questions import Sample
from graders.judge.trial import Trial, Undecided
from graders.model.checks import DialogueCheck
from graders.model.exercise import Spec, checks_of
from graders.model.facts import AnyFact
from graders.model.text import tr
from graders.model.verdict import Outcome, State, untested

SAMPLES = 3
_ENDING = DialogueCheck(compare="ending")

MAY_BE_OPEN = tr("Does the handout say what this kind of input does?")


class FactCases(Cases[AnyFact, None]):
    cases = (None,)

    def _judge(self, case: None, trial: Trial) -> Outcome:
        return trial.once(_outcomes)[facts_of(trial.spec).index(self.check)]

    def trial_of_variant(self, variant: Trial, student: Trial) -> Trial:
        return replace(variant, stands_in_for=student) if variant.spec.discover else variant

    def samples(self, case: None, trial: Trial) -> Sequence[Sample]:
        """The session that shows the failure, and the first few."""
        found, pairs = self.judge(case, trial).finding, trial.once(_pairs, False)
        shown = [pair for pair in pairs if found and pair.student.run.whole.session == found.session]
        chosen = (*shown[:1], *pairs[:SAMPLES])
        return [Sample(one.student.session, one.reference.run.transcript, one.student.probes) for one in chosen]

    @property
    def uses_discovery(self) -> bool:
        return True


def facts_of(spec: Spec) -> list[AnyFact]:
    return [check for check in checks_of(spec) if isinstance(check, AnyFact)]


def _pairs(trial: Trial, asked: bool) -> list[Pair]:
    pairs = []
    for script in trial.spec.sessions:
        if script.ask == asked and (pair := pair_of(script, trial, _ENDING)):
            if found := unshared(pair.student, script, trial):
                raise Undecided(found)
            pairs.append(pair)
    return pairs


def _outcomes(trial: Trial) -> list[Outcome]:
    """What goes wrong only in sessions that the handout may not cover is a question, and no failure."""
    facts, pairs = facts_of(trial.spec), trial.once(_pairs, False)
    asked = trial.once(_pairs, True)
    if not pairs:
        return [untested(NEVER_DRAWN)] * len(facts)
    outcomes = _judged(facts, pairs, trial.source)
    if not asked or any(outcome.state is State.FAILED for outcome in outcomes):
        return outcomes
    wider = _judged(facts, [*pairs, *asked], trial.source)
    return [_as_a_question(other) or outcome for outcome, other in zip(outcomes, wider, strict=True)]


def _judged(facts: Sequence[AnyFact], pairs: Sequence[Pair], source: str) -> list[Outcome]:
    """The screen's facts are learnt together, and so are those of each file."""
    outcomes: dict[int, Outcome] = {}
    for file in dict.fromkeys(fact.file for fact in facts):
        own = {n: fact for n, fact in enumerate(facts) if fact.file == file}
        found = judge_facts(list(own.values()), [showing_file(one, file) for one in pairs] if file else pairs, source)
        outcomes.update(zip(own, (about_file(one, file, pairs) for one in found) if file else found, strict=True))
    return [_with_its_draw(outcomes[n], pairs) for n in range(len(facts))]


def _with_its_draw(outcome: Outcome, pairs: Sequence[Pair]) -> Outcome:
    shown = (one for one in pairs if outcome.finding and one.student.run.whole.session == outcome.finding.session)
    return with_the_draw(outcome, pair.reference) if (pair := next(shown, None)) else outcome


def _as_a_question(outcome: Outcome) -> Outcome | None:
    if outcome.state is not State.FAILED or (found := outcome.finding) is None or found.session is None:
        return None
    typed = ", ".join(found.session.lines[: found.turn])
    return Outcome.of(replace(found, message=found.message + MAY_BE_OPEN, unsure=True, lines=(f"input: {typed}",)))
