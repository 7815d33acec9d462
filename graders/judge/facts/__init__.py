"""Facts: where each stands in a program's output is learnt over all sessions together, and one bug is charged once."""

from collections.abc import Sequence
from dataclasses import replace

from graders.judge.compare.ending import ending
from graders.judge.compare.pair import NOTHING_TO_JUDGE, Pair
from graders.judge.facts.choices import read_choice, said_in
from graders.judge.facts.figures import read_drawing, read_grid, read_table
from graders.judge.facts.labels import check_labels
from graders.judge.facts.turns import Context, Reading, Turn, source_words
from graders.judge.facts.values import ValueReading, read_value, retell, wanted_values
from graders.judge.phrases import quoted
from graders.judge.run import Run
from graders.model.facts import AnyFact, ChoiceFact, DrawingFact, FlowFact, GridFact, TableFact, ValueFact
from graders.model.text import tr
from graders.model.verdict import PASSED, Finding, Outcome, State
from graders.readers.words import mentions

FORBIDDEN = tr("{when}, your program said {line}, but it must not say {word} here.")
MAY_BE_LEFT_OUT = tr("Your program never shows this. Does the handout ask for it?")
MAY_FOLLOW = tr("This may only follow from a mistake that is counted under another criterion.")


def judge_facts(facts: Sequence[AnyFact], pairs: Sequence[Pair], source: str) -> list[Outcome]:
    """One outcome for each fact."""
    sessions = [[Turn(p.reference.run, p.student.run, n) for n in range(p.reference.run.taken + 1)] for p in pairs]
    context = Context([turn for turns in sessions for turn in turns], source_words(source), pairs[0].vocabulary)
    flow = _read_flow(pairs, sessions)
    readings = _read(facts, context, flow)
    if not any(isinstance(fact, FlowFact) for fact in facts):
        # With no criterion for it, a crash or an early end costs the facts that it keeps from showing.
        for reading in readings:
            cut = (turn for turn in reading.called_for if not turn.is_reached)
            reading.wrong |= {turn: found for turn in cut if (found := turn.run.cut_short(turn.number))}
    shows_any = any(reading.right for reading in readings if reading is not flow)
    excused = [fact.ask and reading.left_out and shows_any for fact, reading in zip(facts, readings, strict=True)]
    first_wrong = _first_wrong([reading for reading, spared in zip(readings, excused, strict=True) if not spared])
    charged = _charged([Reading([]) if spared else r for r, spared in zip(readings, excused, strict=True)], first_wrong)
    return [
        _may_be_left_out(reading) if excused[n] else _outcome(reading, n in charged, first_wrong, readings)
        for n, reading in enumerate(readings)
    ]


def _read(facts: Sequence[AnyFact], context: Context, flow: Reading) -> list[Reading]:
    """Messages are learnt last. If they seem wrong, only turns up to the first other fault of each session count."""
    readings: dict[int, Reading] = {}
    for n, fact in enumerate(facts):
        match fact:
            case ValueFact():
                readings[n] = read_value(fact, context)
            case TableFact():
                readings[n] = read_table(fact, context)
            case DrawingFact():
                readings[n] = read_drawing(fact, context)
            case GridFact():
                readings[n] = read_grid(fact, context)
            case FlowFact():
                readings[n] = flow
    values = [
        (f, r) for n, f in enumerate(facts) if isinstance(f, ValueFact) and isinstance(r := readings[n], ValueReading)
    ]
    check_labels(values)
    taken = {slot for _, reading in values if not reading.wrong for slot in reading.slots}
    for fact, reading in values:
        if reading.wrong:
            retell(fact, context, reading, taken)
        is_text = any("{text}" in template for template in fact.value)
        reading.left_out = bool(reading.wrong) and not is_text and not reading.spare - taken and not reading.doubt

    # What is never right is a matter of its own, and says nothing of the state that the program is in.
    first_wrong = _first_wrong([flow, *(one for one in readings.values() if one.right and not one.left_out)])
    usable = {t for t in context.turns if t.is_reached and t.number <= first_wrong.get(t.run, t).number}
    choices = {n: fact for n, fact in enumerate(facts) if isinstance(fact, ChoiceFact)}
    spoken = {turn for fact in choices.values() for turn in said_in(fact, context)}
    data: dict[Turn, list[str]] = {}
    for hole in (hole for fact, _ in values for hole in wanted_values(fact, context)):
        for turn, items in hole.items():
            data.setdefault(turn, []).extend(item for item in items if isinstance(item, str))
    reached = {turn for turn in context.turns if turn.is_reached}
    for n, fact in choices.items():
        readings[n] = read_choice(fact, context, reached, spoken, data)
        if readings[n].wrong and usable != reached:
            early = read_choice(fact, context, usable, spoken, data)
            readings[n] = early if early.right or early.wrong else readings[n]
    for n, fact in enumerate(facts):
        readings[n].wrong |= _forbidden(fact.absent, readings[n].called_for)
    return [readings[n] for n in range(len(facts))]


def _read_flow(pairs: Sequence[Pair], sessions: Sequence[Sequence[Turn]]) -> Reading:
    reading = Reading([turns[-1] for turns in sessions])
    for pair, turns in zip(pairs, sessions, strict=True):
        outcome = ending(pair)
        if outcome.state is State.FAILED and outcome.finding:
            reading.wrong[turns[min(pair.student.run.taken, len(turns) - 1)]] = outcome.finding
        elif outcome.state is State.PASSED and any(turn.said for turn in turns[1:] or turns):
            reading.right.append(turns[-1])
    return reading


def _forbidden(words: Sequence[str], turns: Sequence[Turn]) -> dict[Turn, Finding]:
    """A line of the opening, such as a rule or a prompt, may have the word."""
    found = {}
    for turn, word in ((turn, word) for turn in turns for word in words):
        for line in turn.said:
            if mentions(line, word) and (not turn.number or line not in turn.run.turns[0]):
                found[turn] = turn.wrong(FORBIDDEN, word, about=[line], line=quoted(line), word=quoted(word))
    return found


def _first_wrong(readings: Sequence[Reading]) -> dict[Run, Turn]:
    """Of each session. From there on, the program and the reference may no longer be in the same state."""
    wrong = sorted((turn for reading in readings for turn in reading.wrong), key=lambda turn: -turn.number)
    return {turn.run: turn for turn in wrong}


def _charged(readings: Sequence[Reading], first_wrong: dict[Run, Turn]) -> set[int]:
    """Any fact that is never right, and then the fewest that explain every session's first wrong turn."""
    charged = {n for n, reading in enumerate(readings) if reading.wrong and not reading.right}
    while left := [t for t in first_wrong.values() if not any(t in readings[n].wrong for n in charged)]:
        # What a program did is a likelier cause than what it then left undone.
        found = [[reading.wrong[turn] for turn in left if turn in reading.wrong] for reading in readings]
        charged.add(max(range(len(found)), key=lambda n: (len(found[n]), sum(not one.omission for one in found[n]))))
    return charged


def _outcome(reading: Reading, charged: bool, first_wrong: dict[Run, Turn], readings: Sequence[Reading]) -> Outcome:
    if charged:
        return Outcome.of(_shortest(reading, first_wrong))
    if not reading.right:
        cut = (turn.run.cut_short(turn.number) for turn in sorted(reading.called_for, key=_length))
        return Outcome.of(next(filter(None, cut), NOTHING_TO_JUDGE))
    if reading.wrong and any(other.wrong and not other.right for other in readings):
        # Every session is wrong from some turn on, so a second bug could hide behind the first.
        found = _shortest(reading, first_wrong)
        return Outcome.of(replace(found, message=found.message + MAY_FOLLOW, unsure=True))
    return Outcome.of(reading.doubt) if reading.doubt else PASSED


def _may_be_left_out(reading: Reading) -> Outcome:
    found = _shortest(reading, {})
    return Outcome.of(replace(found, message=found.message + MAY_BE_LEFT_OUT, unsure=True, lines=("left out",)))


def _shortest(reading: Reading, first_wrong: dict[Run, Turn]) -> Finding:
    turn = min(reading.wrong, key=lambda t: (t in reading.misread, first_wrong.get(t.run, t) is not t, _length(t)))
    return replace(reading.wrong[turn], expected=turn.ours.transcript)


def _length(turn: Turn) -> tuple[int, int, int, tuple[str, ...]]:
    """The lines themselves settle a tie, so that every run shows the same turn."""
    return turn.number, len(turn.expected), sum(map(len, turn.typed)), turn.typed
