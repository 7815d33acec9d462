"""The places in a program's output at which a number or a text stands."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from graders.judge.facts.turns import DATA, Context, Turn
from graders.model.frozen import frozen
from graders.readers.numbers import NUMBER, Figure
from graders.readers.templates import SEPARATOR, Item
from graders.readers.words import fold

MOST_LINES = 400
# A few capitals may be written with dots or spaces between them.
_INITIALS = re.compile("[A-Z]{2,5}")
_BETWEEN_ITEMS = re.compile(rf"""['"\])]?{SEPARATOR}['"\[(]?""")


class Slot(NamedTuple):
    """The same place, from one turn to the next."""

    before: tuple[str, ...]  # the words since the item before
    after: tuple[str, ...]  # and up to the next
    rest: Hashable


# For each slot, what it holds in each turn in which it shows, with each item's place in that turn's text.
Slots = dict[Slot, dict[Turn, list[tuple[int, Item]]]]


@frozen
class Search:
    """What counts as an item in one turn."""

    numbers: bool
    texts: tuple[str, ...] = ()


class _Line(NamedTuple):
    items: list[Item]
    gaps: list[str]  # one more than there are items
    forms: tuple[tuple[str, ...], ...]  # the words of each gap


def slots_of(
    searches: Mapping[Turn, Search], context: Context, spell: Callable[[str], str], *, lists: bool = False
) -> Slots:
    """With `lists`, items that only a separator parts share a slot."""
    lines = {turn: list(_lines(turn, search, context, spell)) for turn, search in searches.items()}
    repeats = defaultdict(list)
    for said in lines.values():
        for forms, count in Counter(line.forms for line in said).items():
            repeats[forms].append(count)
    slots: Slots = defaultdict(lambda: defaultdict(list))
    for turn, said in lines.items():
        place, seen = 0, Counter[Hashable]()
        for line in said:
            counts = repeats[line.forms]
            for n, item in enumerate(line.items):
                if lists:
                    # The cells of rows that repeat, as in "3 x 4 = 12", are columns and not a list.
                    slot = _in_line(line, n, None) if max(counts) > 1 and len(line.items) > 1 else _in_list(line, n)
                elif isinstance(item, str) and _touches_data(line, n):
                    continue
                else:
                    # Lines that are alike are told apart by their order, if there are always as many.
                    is_fixed = len(set(counts)) == 1 or not any(line.forms)
                    slot = _in_line(line, n, seen[line.forms] if is_fixed else None)
                slots[slot][turn].append((place, item))
                place += 1
            seen[line.forms] += 1
    return slots


def _in_line(line: _Line, n: int, nth: int | None) -> Slot:
    return Slot(line.forms[n], line.forms[n + 1], (line.forms, n, nth))


def _in_list(line: _Line, n: int) -> Slot:
    starts = [at for at in range(len(line.items)) if at == 0 or not _BETWEEN_ITEMS.fullmatch(line.gaps[at])]
    run = sum(start <= n for start in starts) - 1
    end = (*starts, len(line.items))[run + 1]
    return Slot(line.forms[starts[run]][-1:], line.forms[end][:1], (line.forms[0][:1], run))


def _touches_data(line: _Line, n: int) -> bool:
    """A text with more of the program's data beside it is only a part of the answer."""
    before, after = line.gaps[n], line.gaps[n + 1]
    joins_before = line.forms[n][-1:] == (DATA,) and re.search(r"\w ?$", before)
    return bool(joins_before or (line.forms[n + 1][:1] == (DATA,) and re.match(r" ?\w", after)))


def _lines(turn: Turn, search: Search, context: Context, spell: Callable[[str], str]) -> Iterator[_Line]:
    pattern = _pattern(search)
    for line in turn.said[:MOST_LINES]:
        pieces = pattern.split(spell(line) if search.numbers else line)
        if len(pieces) > 1:
            is_number = [search.numbers and bool(re.fullmatch(NUMBER, piece)) for piece in pieces[1::2]]
            items = [
                Figure.read(text) if number else text for text, number in zip(pieces[1::2], is_number, strict=True)
            ]
            yield _Line(list(items), pieces[::2], tuple(map(context.form, pieces[::2])))


@lru_cache(maxsize=1024)
def _pattern(search: Search) -> re.Pattern[str]:
    spellings = [_spelling(text) for text in sorted(search.texts, key=len, reverse=True) if text.strip()]
    return re.compile(f"({'|'.join((*spellings, NUMBER) if search.numbers else spellings) or '(?!)'})", re.I)


def _spelling(text: str) -> str:
    if _INITIALS.fullmatch(text):
        return r"(?<!\w)" + r"\.? ?".join(text) + r"(?!\.?\w)"
    start, end = (r"\w" if char.isalnum() else re.escape(char) for char in (text[0], text[-1]))
    return rf"(?<!{start})" + r"""[\s,;'"]+""".join(map(re.escape, text.split())) + rf"(?!{end})"


def same_text(one: str, other: str, exact_case: bool) -> bool:
    other = re.sub(r"[. ]", "", other) if _INITIALS.fullmatch(one) else other
    first, second = (re.split(r"""[\s,;'"]+""", text if exact_case else fold(text)) for text in (one, other))
    return first == second


def items_in(slots: Slots, chosen: Sequence[Slot], turn: Turn) -> list[Item]:
    """What these slots hold in a turn, in the order in which it was printed."""
    held = (pair for slot in chosen for pair in slots[slot].get(turn, ()))
    return [item for _, item in sorted(held, key=lambda pair: pair[0])]
