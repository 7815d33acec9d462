"""Two values may come in either order, but not under each other's labels."""

from collections.abc import Sequence
from itertools import combinations

from graders.judge.facts.values import ValueReading
from graders.judge.phrases import quoted
from graders.model.facts import ValueFact
from graders.model.text import tr
from graders.readers.meaning import content_stems
from graders.readers.templates import HOLE

SWAPPED = tr("{when}, your program has swapped two values: what it gives as {label} is what belongs in {line}.")
MAY_BE_SWAPPED = tr("{when}, your program gives as {label} the value that belongs in {line}. Is that label right?")
UNLABELLED = tr(
    "{when}, your program gives two values with no labels, and not in the reference's order. Does the order matter?"
)


def check_labels(values: Sequence[tuple[ValueFact, ValueReading]]) -> None:
    """Adds what is wrong or doubtful to the first reading of each such pair."""
    found = [(fact, reading) for fact, reading in values if reading.right and not reading.wrong]
    for (fact, reading), (other_fact, other) in combinations(found, 2):
        if not (shared := [turn for turn in reading.right if turn in other.first_place]):
            continue
        ours, theirs = (content_stems(HOLE.sub(" ", " ".join(one.value))) for one in (fact, other_fact))
        keys, slots = (ours - theirs, theirs - ours), (reading.slots[0], other.slots[0])
        # Labels stand before their values or after them, and either is taken if it makes them right.
        ways = [[content_stems(" ".join(getattr(slot, side))) for slot in slots] for side in ("before", "after")]
        scores = [[bool(way[n] & keys[n]) - bool(way[n] & keys[1 - n]) for n in (0, 1)] for way in ways]
        label, line = quoted(" ".join(slots[0].before or slots[0].after)), quoted(fact.value[0].replace("{}", "…"))
        if max(map(sum, scores)) > 0:
            continue
        if [-1, -1] in scores:
            reading.wrong = {turn: turn.wrong(SWAPPED, "swapped", label=label, line=line) for turn in shared}
        elif min(map(sum, scores)) < 0:
            wording = [" ".join((*slot.before, "…", *slot.after)) for slot in slots]
            reading.doubt = shared[0].doubt(MAY_BE_SWAPPED, wording, label=label, line=line)
        elif not any(map(any, ways)) and _in_another_order(fact, other_fact, reading, other):
            reading.doubt = shared[0].doubt(UNLABELLED, ["no labels"])


def _in_another_order(fact: ValueFact, other_fact: ValueFact, reading: ValueReading, other: ValueReading) -> bool:
    turns = [turn for turn in reading.right if turn in other.first_place]
    text = "\n".join(turns[0].expected)
    first, second = (text.find(HOLE.split(one.value[0])[0].strip()) for one in (fact, other_fact))
    theirs = [reading.first_place[turn] - other.first_place[turn] for turn in turns]
    return any(difference * (first - second) < 0 for difference in theirs)
