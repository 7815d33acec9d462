"""Values and lists: the slots of a program that are right whenever they show must cover every turn."""

import math
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from graders.judge.compare.numbers import lines_with
from graders.judge.facts.slots import Search, Slot, Slots, items_in, same_text, slots_of
from graders.judge.facts.turns import DATA, Context, Reading, Turn
from graders.judge.phrases import quoted, where_they_differ
from graders.model.facts import ValueFact
from graders.model.frozen import frozen
from graders.model.text import Text, tr, trn
from graders.model.verdict import Finding
from graders.readers.meaning import content_stems
from graders.readers.numbers import SPELLINGS, Rounding, close, show, tidied, with_points
from graders.readers.templates import HOLE, Item, lines_of

# The share of turns that may be one off in their last digit, and pass. Wrong rounding is off in about half of them.
MOST_TURNS_FORGIVEN = 1 / 5
# With no more different texts than this, any of them is looked for in every turn.
FEW_TEXTS = 12

WRONG = tr("{when}, your program should have reported {expected}, but it reported {actual}.")
ABSENT = tr("{when}, your program should have reported {expected}, as in {line}, but it did not.")
DECIMALS = tr("{when}, your program reported {actual}, which should show {decimals} after the decimal point.")
UNCALLED_FOR = tr("{when}, your program reported {actual}, where there was nothing of the kind to report.")
AT_LEAST = tr("at least {digits}")


@dataclass
class ValueReading(Reading):
    slots: list[Slot] = field(default_factory=list)  # those that hold the value, the commonest first
    spare: set[Slot] = field(default_factory=set)  # others that hold something that the program worked out
    first_place: dict[Turn, int] = field(default_factory=dict)  # where the value stands among a turn's numbers


def read_value(fact: ValueFact, context: Context, not_in: Set[Slot] | None = None) -> ValueReading:
    """Each hole of the template is read by itself, and the first that is wrong speaks for the fact."""
    holes = [_Hole(fact, context, wanted, not_in) for wanted in wanted_values(fact, context)]
    readings = [hole.read() for hole in holes]
    return next((one for one in readings if one.wrong), readings[0] if readings else ValueReading([]))


def retell(fact: ValueFact, context: Context, reading: ValueReading, taken: Set[Slot]) -> None:
    """Have the messages quote no other fact's value, and no number of a menu. Which turns are wrong stays as it is."""
    if better := read_value(fact, context, taken).wrong:
        reading.misread = reading.wrong.keys() - better.keys()
        for turn in reading.wrong.keys() & better.keys():
            reading.wrong[turn] = replace(reading.wrong[turn], message=better[turn].message, about=better[turn].about)


def wanted_values(fact: ValueFact, context: Context) -> list[dict[Turn, list[Item]]]:
    """For each hole, what the reference gives in each turn."""
    templates, nothing = context.templates(fact.value), context.templates(fact.none)
    holes: list[dict[Turn, list[Item]]] = []
    for turn in context.turns:
        for line in turn.expected:
            for filled in next(filter(None, (list(template.values(line)) for template in templates)), []):
                holes += [{} for _ in filled[len(holes) :]]
                for hole, items in zip(holes, filled, strict=False):
                    hole.setdefault(turn, []).extend(items)
    for turn in context.turns:
        if any(template.matches(line) for template in nothing for line in turn.expected):
            for hole in holes:
                hole.setdefault(turn, [])
    return holes


@frozen
class _Hole:
    fact: ValueFact
    context: Context
    wanted: dict[Turn, list[Item]]
    not_in: Set[Slot] | None = None  # if given, a wrong value is looked for neither there nor in a menu
    rounding: Rounding = Rounding.EXACT_TIES

    def read(self) -> ValueReading:
        reading = self._read(tidied)
        if reading.wrong and self.has_numbers:
            lines = {line for turn in self.turns for line in turn.said}
            others = (spell for spell in SPELLINGS if any(spell(line) != tidied(line) for line in lines))
            reading = min((reading, *map(self._read, others)), key=lambda one: len(one.wrong))
            if 0 < len(reading.wrong) <= len(self.turns) * MOST_TURNS_FORGIVEN and self.rounding is Rounding.EXACT_TIES:
                lenient = replace(self, rounding=Rounding.LAST_DIGIT).read()
                return reading if lenient.wrong else lenient
        return reading

    @cached_property
    def turns(self) -> list[Turn]:
        return [turn for turn in self.wanted if turn.is_reached]

    @cached_property
    def is_list(self) -> bool:
        return any(len(items) > 1 for items in self.wanted.values())

    @cached_property
    def has_numbers(self) -> bool:
        return any(not isinstance(item, str) for items in self.wanted.values() for item in items)

    @cached_property
    def texts(self) -> set[str]:
        return {item for items in self.wanted.values() for item in items if isinstance(item, str)}

    def _search(self, turn: Turn) -> Search:
        """A wrong text can only be told from the program's own words if it is a text that the reference knows."""
        if not self.texts:
            return Search(numbers=True)
        known = self.texts if len(self.texts) <= FEW_TEXTS or self.is_list else self.wanted.get(turn, ())
        texts = {text for text in known if isinstance(text, str)}
        texts |= {other for text, others in self.fact.synonyms.items() for other in (text, *others)}
        typed = {word for line in turn.typed for word in line.split()} if self.is_list else set(turn.typed)
        texts |= {text for text in typed if not self.has_numbers and self.context.form(text) == (DATA,)}
        return Search(self.has_numbers, tuple(sorted(texts)))

    def _read(self, spell: Callable[[str], str]) -> ValueReading:
        slots = slots_of({turn: self._search(turn) for turn in self.turns}, self.context, spell, lists=self.is_list)
        hits = {slot: [turn for turn in held if self._fits(slots, slot, turn)] for slot, held in slots.items()}
        good = sorted((slot for slot in slots if len(hits[slot]) == len(slots[slot])), key=lambda s: -len(hits[s]))
        uncovered = [turn for turn in self.turns if not self._covers(items_in(slots, good, turn), turn)]
        reading = ValueReading(list(self.wanted), slots=good)
        reading.spare = {slot for slot in slots if _is_worked_out(slots[slot]) or self._is_labelled(slot)}
        # A 0 may be left out, but not given wrongly in the slot that holds the value elsewhere.
        if uncovered:
            reading.slots = good = [*self._likeliest(slots, hits, uncovered, reading.spare), *good]
        for turn in self.turns:
            if uncovered and (found := self._fault(turn, slots, good, hits, reading.spare)):
                reading.wrong[turn] = found
            elif held := [place for slot in good for place, _ in slots[slot].get(turn, ())]:
                reading.right.append(turn)
                reading.first_place[turn] = min(held)
        if self.fact.only and not reading.wrong:
            reading.wrong = self._uncalled_for(good, spell)
        return reading

    def _likeliest(self, slots: Slots, hits: dict[Slot, list[Turn]], turns: list[Turn], spare: set[Slot]) -> list[Slot]:
        """The slot that is meant to hold the value, though it does not always."""

        def merit(slot: Slot) -> tuple[float, ...]:
            right = sum(len(slots[slot][turn]) for turn in hits[slot] if turn in turns)
            is_often = len(hits[slot]) >= len(slots[slot]) / 2
            size = sum(map(len, slots[slot].values()))
            return is_often and right, self._is_labelled(slot), slot in spare, right, size

        candidates = [slot for slot in slots if len(hits[slot]) < len(slots[slot])]
        if self.not_in is not None:
            candidates = [slot for slot in candidates if slot not in self.not_in and not _is_in_menu(slots[slot])]
        best = max(candidates, key=merit, default=None)
        return [best] if best and any(merit(best)[:3]) else []

    def _is_labelled(self, slot: Slot) -> bool:
        ours = content_stems(HOLE.sub(" ", " ".join(self.fact.value)))
        return bool(ours & content_stems(" ".join((*slot.before[-3:], *slot.after[:2]))))

    def _fits(self, slots: Slots, slot: Slot, turn: Turn) -> bool:
        """Whether the slot holds nothing in this turn that should not be there."""
        held, wanted = items_in(slots, [slot], turn), self.wanted[turn]
        if not wanted:
            return all(item == 0 for item in held)
        if not self.is_list:
            return all(self._same(wanted[0], item) for item in held)
        return self._among(held, wanted, lambda item, one: self._same(one, item))

    def _covers(self, held: list[Item], turn: Turn) -> bool:
        wanted = self.wanted[turn]
        return self._among(wanted, held, self._same) or (wanted == [0] and bool(turn.said))

    def _among(self, some: Sequence[Item], others: Sequence[Item], same: Callable[[Item, Item], bool]) -> bool:
        rest = list(others)
        for item in some:
            if (at := next((n for n, other in enumerate(rest) if same(item, other)), None)) is None:
                return False
            rest = rest[:at] + rest[at + 1 :] if self.fact.any_order else rest[at + 1 :]
        return True

    def _same(self, wanted: Item, item: Item) -> bool:
        if isinstance(wanted, str) or isinstance(item, str):
            names = (str(wanted), *self.fact.synonyms.get(str(wanted), ()))
            return any(same_text(name, str(item), self.fact.exact_case) for name in names)
        least, most = self.fact.decimals or (0, math.inf)
        return least <= getattr(item, "places", 0) <= most and self._same_number(wanted, item)

    def _same_number(self, wanted: float, number: float) -> bool:
        """Either may be the other, rounded; but a number with decimals keeps at least one."""
        ours, theirs = getattr(wanted, "places", 0), getattr(number, "places", 0)
        rounded = (10.0**-ours + 10.0**-theirs) / 2 if ours and theirs and ours != theirs else 0
        return close(wanted, number, self.fact.tolerance + rounded, self.rounding)

    def _fault(
        self, turn: Turn, slots: Slots, chosen: list[Slot], hits: dict[Slot, list[Turn]], spare: set[Slot]
    ) -> Finding | None:
        wanted, main = self.wanted[turn], chosen[:1] if chosen and turn in slots[chosen[0]] else []
        if (not main or turn in hits[main[0]]) and self._covers(items_in(slots, chosen, turn), turn):
            return None
        # The value's line may be worded in another way here.
        alike = (slot for slot in slots if slot in spare and turn in slots[slot] and slot.before == chosen[0].before)
        main = main or (list(islice(alike, 1)) if chosen else [])
        if main and turn in hits[main[0]] and self._covers(items_in(slots, main, turn), turn):
            return None
        actual, templates = items_in(slots, main, turn), self.context.templates(self.fact.value)
        shown = where_they_differ(wanted, actual, _shown)
        if not actual:
            line = next((line for line in turn.expected if any(one.matches(line) for one in templates)), "")
            return turn.wrong(ABSENT, None, omission=True, about=[line], expected=shown["expected"], line=quoted(line))
        if self.fact.decimals and replace(self, fact=replace(self.fact, decimals=None))._fits(slots, main[0], turn):
            least, most = self.fact.decimals
            digits = trn("{count} digit", "{count} digits", least).format(count=least)
            decimals = digits if least == most else AT_LEAST.format(digits=digits)
            return turn.wrong(DECIMALS, "decimals", actual=shown["actual"], decimals=decimals)
        about = list(islice(lines_with(set(actual) - set(wanted), turn.said), 1))
        return turn.wrong(WRONG if wanted else UNCALLED_FOR, tuple(actual), about=about, omission=False, **shown)

    def _uncalled_for(self, good: list[Slot], spell: Callable[[str], str]) -> dict[Turn, Finding]:
        others = {turn: self._search(turn) for turn in self.context.turns if turn.is_reached and turn.number}
        slots = slots_of(others, self.context, spell, lists=self.is_list)
        shown = [slot for slot in good if slot in slots and (slot.before or slot.after)]
        given = {turn: items_in(slots, shown, turn) for turn in others if turn not in self.wanted}
        said = {turn: where_they_differ([], items, _shown)["actual"] for turn, items in given.items() if items}
        return {turn: turn.wrong(UNCALLED_FOR, "uncalled for", actual=actual) for turn, actual in said.items()}


def _is_worked_out(held: dict[Turn, list[tuple[int, Item]]]) -> bool:
    """Not a fixed number, and not what was typed. A fixed 0 is most likely a result gone wrong."""
    values = {item for pairs in held.values() for _, item in pairs}
    typed = ((with_points(" ".join(turn.typed)), turn.typed, pairs) for turn, pairs in held.items())
    is_echo = all(item in numbers or item in lines for numbers, lines, pairs in typed for _, item in pairs)
    return values == {0} or (len(values) > 1 and not is_echo)


def _is_in_menu(held: dict[Turn, list[tuple[int, Item]]]) -> bool:
    """Always the same, on a line that the opening has too."""
    turn, items = next(iter(held)), {item for pairs in held.values() for _, item in pairs}
    is_fixed = len({tuple(item for _, item in pairs) for pairs in held.values()}) == 1
    opening = set(lines_of(turn.run.turns[0]))
    return is_fixed and turn.number > 0 and any(line in opening for line in lines_with(items, turn.said))


def _shown(item: Item) -> Text | str:
    return quoted(item) if isinstance(item, str) else show(item)
