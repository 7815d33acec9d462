"""Finding the facts in a solution's output. Prompts, the opening, farewells, constants and echoes are left out."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from graders.authoring.draft.lines import chains_joined, has_words, holes_of
from graders.authoring.draft.plays import Play
from graders.model.exercise import Vocabulary
from graders.model.facts import AnyFact, ChoiceFact, DrawingFact, FlowFact, GridFact, TableFact, ValueFact
from graders.readers.meaning import clues, content_stems, is_bad_news, is_refusal
from graders.readers.numbers import with_points
from graders.readers.templates import ANY, HOLE, NUMBERS, TEXT, Item, Template

# A play, and a turn of it.
TurnAt = tuple[Play, int]

_FAREWELL = re.compile(r"(?i)\b(?:good ?bye|bye|thank|see you|done|end|finished|au revoir|merci|bient[oô]t|fin)\b")
_NOTHING = re.compile(r"(?i)\b(?:no|none|nothing|empty|aucune?|pas de|vide|rien)\b")


@dataclass(frozen=True)
class FoundFacts:
    facts: list[AnyFact]
    free: list[str]  # the lines that were left out


def find_facts(plays: Sequence[Play]) -> FoundFacts:
    return _Finder(plays).found()


class _Finder:
    def __init__(self, plays: Sequence[Play]) -> None:
        self._plays = plays
        self._turns = [(play, n) for play in plays for n in range(len(play.lines))]
        self._unexplained: dict[str, dict[TurnAt, list[str]]] = self._templates()
        self._with_values: set[str] = set()

    def found(self) -> FoundFacts:
        """Each step takes the templates that it accounts for out of the unexplained ones. The rest are free."""
        every = list(self._unexplained)
        facts: list[AnyFact] = [*self._figures(), *self._values()]
        facts += self._choices()
        if not facts:
            self._unexplained = self._templates()
            facts += self._values(with_echoes=True)
        free = [template for template in every if template in self._unexplained and has_words(template)]
        return FoundFacts([*facts, FlowFact(flow=True)], free)

    def _templates(self) -> dict[str, dict[TurnAt, list[str]]]:
        """Each template, with its lines in each turn."""
        templater = self._plays[0].templater
        typed = {word for play in self._plays for line in play.typed for word in line.split()}
        data = frozenset(piece for piece in templater.fragments if piece in typed)
        lines = {line for play, n in self._turns for line in play.lines[n]}
        plain, marked = ({line: templater.template(line, words) for line in lines} for words in (frozenset(), data))
        # A word of the source that is also typed, as a move is, is data where it varies in one place.
        variety = Counter(marked[line] for line in {plain[line]: line for line in lines}.values())
        named = {line: marked[line] if variety[marked[line]] > 1 else plain[line] for line in lines}
        chains = chains_joined(named.values())
        found: dict[str, dict[TurnAt, list[str]]] = defaultdict(lambda: defaultdict(list))
        for play, n in self._turns:
            for line in play.lines[n]:
                found[chains.get(named[line], named[line])][play, n].append(line)
        return {template: dict(turns) for template, turns in found.items()}

    @cached_property
    def _opening(self) -> set[str]:
        has_input = any(play.typed for play in self._plays)
        return {template for template, turns in self._templates().items() if has_input and any(not n for _, n in turns)}

    def _figures(self) -> Iterator[AnyFact]:
        """Facts for the lines without words: a board, or else a drawing and a table."""
        wordless = {t: turns for t, turns in self._unexplained.items() if not has_words(t)}
        lines: dict[TurnAt, list[str]] = defaultdict(list)
        for turns in wordless.values():
            for at, said in turns.items():
                lines[at] += said
        cells = [
            line for said in lines.values() if len(said) > 1 for line in said if not re.search(r"[^\W\d_]{3}", line)
        ]
        marks = sorted({char for line in cells for char in line if char.isalpha()})
        if 0 < len(marks) <= 3 and len({len(said) for said in lines.values()}) == 1 and len(lines) > len(self._plays):
            self._take(wordless)
            yield GridFact(grid=tuple(marks))
            return
        drawn = {
            t: turns
            for t, turns in wordless.items()
            if not any(map(str.isalnum, "".join(map("".join, turns.values()))))
        }
        varying = [
            t for t, turns in drawn.items() if len(turns) < len(lines) or len(set(map(tuple, turns.values()))) > 1
        ]
        signs = {char for template in varying for said in drawn[template].values() for char in "".join(said)}
        self._take(drawn)
        if signs - {" "}:
            yield DrawingFact(drawing="".join(sorted(signs - {" "})))
        for template, turns in wordless.items():
            rows = [len(said) for said in turns.values()]
            widths = [len(with_points(line)) for said in turns.values() for line in said]
            if template == NUMBERS and max(rows) > 1 and sum(width > 1 for width in widths) > len(widths) / 2:
                self._take([template])
                yield TableFact(table=template)

    def _values(self, with_echoes: bool = False) -> Iterator[ValueFact]:
        """Holes that have the same words beside them, or take one another's place, are one value."""
        groups: list[tuple[Hashable, dict[str, int]]] = []
        for template, turns in self._unexplained.items():
            for hole in range(len(holes_of(template))):
                if self._is_worked_out(template, hole, with_echoes):
                    label = holes_of(template)[hole], _label(template, hole)
                    alike = (members for key, members in groups if self._are_one(key, label, members, turns))
                    if (members := next(alike, None)) is not None and template not in members:
                        members[template] = hole
                    else:
                        groups.append((label, {template: hole}))
        self._with_values = {template for _, members in groups for template in members}
        rivals = [set(members) for _, members in groups if len(set(map(_sense, members))) > 1]
        for _, members in groups:
            yield self._value(members)
        # Lines that give one value but say different things are a choice of messages as well.
        self._take(self._with_values.difference(*rivals))

    def _are_one(
        self, key: Hashable, label: tuple[str, Hashable], members: dict[str, int], turns: dict[TurnAt, list[str]]
    ) -> bool:
        return key == label and not any(at in self._unexplained[template] for template in members for at in turns)

    def _value(self, members: dict[str, int]) -> ValueFact:
        """The fact for holes that give one value. `members` is the index of the hole in each template."""
        turns = {at for template in members for at in self._unexplained[template]}
        texts = [_only(template, hole) for template, hole in members.items()]
        plain = [t for t in self._unexplained if not holes_of(t) and t not in self._opening]
        # Words that stand in a list in place of its numbers, as Fizz does.
        is_bare_list = set(members) == {NUMBERS} and any(len(said) > 1 for said in self._unexplained[NUMBERS].values())
        words = [
            t
            for t in plain
            if is_bare_list and len(t.split()) == 1 and ":" not in t and set(self._unexplained[t]) < turns
        ]
        contexts, stems = set(map(self._context, turns)), content_stems(" ".join(texts).replace(TEXT, ""))
        is_list = any(len(items) > 1 for t, hole in members.items() for items in self._held(t, hole).values())
        none = [
            template
            for template, own in self._unexplained.items()
            if template not in self._with_values and _NOTHING.search(template) and turns.isdisjoint(own)
            and set(map(self._context, own)) <= contexts and not is_refusal(template)
            and (is_list or stems & content_stems(template))
        ]  # fmt: skip
        self._take([*words, *none])
        items = [(at, item) for t, hole in members.items() for at, held in self._held(t, hole).items() for item in held]
        recased = [item for (play, _), item in items if isinstance(item, str) and _only_recased(item, play)]
        return ValueFact(
            value=(*texts, *words),
            none=tuple(map(_without_holes, none)),
            exact_case=len(recased) > len(items) / 2,
            ask=True,
        )

    def _held(self, template: str, hole: int) -> dict[TurnAt, list[Item]]:
        """What a hole of the template holds, in each turn that has it."""
        whole = Template(template, True)
        return {
            at: [item for line in lines for filled in whole.values(line) for item in filled[hole]]
            for at, lines in self._unexplained[template].items()
        }

    def _is_worked_out(self, template: str, hole: int, with_echoes: bool) -> bool:
        """Whether a hole holds a result, and not a constant, a row's number, an echo or a count of turns."""
        held = self._held(template, hole)
        # One that was seen after a single input has had no chance to vary.
        is_rare = len({play.typed[:n] for play, n in held}) < 2
        never_varies = len(set(map(tuple, held.values()))) < 2
        if never_varies and (not is_rare or template in self._opening or is_refusal(template)):
            return False
        numbers_the_rows = all(map(_counts_up, held.values())) and any(len(items) > 1 for items in held.values())
        if numbers_the_rows and len(holes_of(template)) > 1:
            return False
        return with_echoes or not (_is_echo(held) or _is_turn_counter(held) or is_refusal(template))

    def _context(self, at: TurnAt) -> Hashable:
        """The prompt before the turn, and the command that was typed at it."""
        play, n = at
        if not n:
            return None
        first = play.typed[n - 1].partition(" ")[0]
        goes_on = n < len(play.typed)
        return play.prompts[n - 1], first if goes_on and first in play.templater.fragments else ""

    def _choices(self) -> Iterator[ChoiceFact]:
        """A fact for the refusals, and one for each set of messages that take one another's place after a prompt."""
        messages = {
            t: set(turns) for t, turns in self._unexplained.items() if has_words(t) or (not holes_of(t) and t.isalpha())
        }
        messages = {t: turns for t, turns in messages.items() if t not in self._opening and not self._is_farewell(t)}
        # A line that comes several times in a turn is an item of a list, and one that ends in a colon is a heading.
        repeated = {t for t in messages if any(len(lines) > 1 for lines in self._unexplained[t].values())}
        messages = {t: turns for t, turns in messages.items() if is_refusal(t) or not (t in repeated or t[-1] == ":")}
        refusals = [t for t, turns in messages.items() if self._is_a_refusal(t, turns)]
        if refusals:
            self._take(refusals)
            yield ChoiceFact(messages=(tuple(map(_without_holes, refusals)),), ask=True)
        news: dict[frozenset[TurnAt], str] = {}
        for template in (template for template in messages if template not in refusals):
            news.setdefault(frozenset(messages[template]), template)
        in_context = defaultdict(set)
        for at in self._turns:
            in_context[self._context(at)].add(at)
        refused = {at for template in refusals for at in messages[template]}
        choices: list[dict[str, frozenset[TurnAt]]] = []
        for turns, template in news.items():
            contexts = set(map(self._context, turns))
            if {at for context in contexts for at in in_context[context]} - refused <= turns:
                continue  # said every time, or whenever all is well
            for choice in choices:
                taken = frozenset[TurnAt]().union(*choice.values())
                if turns.isdisjoint(taken) and contexts & set(map(self._context, taken)):
                    choice[template] = turns
                    break
            else:
                choices.append({template: turns})
        for choice in choices:
            template, turns = next(iter(choice.items()))
            is_thanks = all(n < len(play.typed) for play, n in turns) and not is_bad_news(template)
            if len(choice) > 1 or not is_thanks:
                self._take(choice)
                yield ChoiceFact(messages=_merged(list(map(_without_holes, choice))), ask=True)

    def _is_a_refusal(self, template: str, turns: set[TurnAt]) -> bool:
        """Whether a message refuses the input: in so many words, or as bad news after which the program reads on."""
        is_a_result = _clues(template) & {"go up", "go down", "tie", "win"}
        reads_on = all(n < len(play.typed) or not play.has_ended for play, n in turns)
        asks_again = all(play.prompts[n] == play.prompts[n - 1] for play, n in turns) and len(self._unexplained) < 5
        is_loss = "loss" in _clues(template) and any(play.places for play in self._plays)
        if is_a_result or is_loss:
            return False
        return (
            is_refusal(template)
            or (reads_on and is_bad_news(template) and not self._has_opposite(template))
            or (reads_on and asks_again and "please" in template.lower())
        )

    def _has_opposite(self, template: str) -> bool:
        denied = {clue.removeprefix("not ") for clue in _clues(template) if clue.startswith("not ")}
        return any(denied and denied <= _clues(other) for other in self._unexplained)

    def _is_farewell(self, template: str) -> bool:
        ends = {(play, len(play.typed)) for play in self._plays if play.has_ended}
        turns = set(self._unexplained[template])
        is_news = _clues(template) & {"win", "loss", "good"} and not _FAREWELL.search(template)
        return turns <= ends and (bool(_FAREWELL.search(template)) or (turns == ends and not is_news))

    def _take(self, templates: Iterable[str]) -> None:
        for template in list(templates):
            self._unexplained.pop(template, None)


def _label(template: str, hole: int) -> Hashable:
    """The word before the hole, or else the one after it."""
    texts = HOLE.split(template)[::2]
    before, after = (
        sorted(content_stems(" ".join(words))) for words in (texts[hole].split()[-3:], texts[hole + 1].split()[:1])
    )
    return tuple(before or after)


def _clues(line: str) -> frozenset[str]:
    return frozenset(clues(line, Vocabulary(), {}))


def _sense(template: str) -> Hashable:
    """What a template means. It is the same for the singular and the plural."""
    return _clues(HOLE.sub(" ", template))


def _only(template: str, hole: int) -> str:
    """The template with every other hole made `...`."""
    pieces = HOLE.split(template)
    holes = [n for n, piece in enumerate(pieces) if piece in (NUMBERS, TEXT)]
    return "".join(ANY if n in holes and n != holes[hole] else piece for n, piece in enumerate(pieces))


def _without_holes(template: str) -> str:
    return HOLE.sub(ANY, template)


def _merged(messages: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """Messages with one sense, such as two ways to lose, may be worded alike."""
    groups = defaultdict(list)
    for message in messages:
        groups[_sense(message) or message].append(message)
    return tuple(map(tuple, groups.values()))


def _is_echo(held: dict[TurnAt, list[Item]]) -> bool:
    """Whether a hole only repeats input: always the same typed line or word of one, or all the numbers typed."""

    def sources(at: TurnAt) -> Iterator[tuple[Hashable, list[Item]]]:
        play, n = at
        for step, line in enumerate(play.typed[:n]):
            later = play.prompts[step + 1 : n].count(play.prompts[step])
            words = line.split()
            parts = [(None, line), ("rest", " ".join(words[1:])), *enumerate(re.findall(r"-?[\w.]+", line))]
            for part, text in parts:
                for items in ([text], list(with_points(text))):
                    yield from (((where, part), list(items)) for where in (step, (play.prompts[step], later)))
        numbers: list[Item] = list(with_points(" ".join(play.typed[:n])))
        yield from enumerate((numbers, numbers[1:], numbers[:-1]))

    def matches(items: list[Item], source: list[Item]) -> bool:
        return bool(source) and (items == source or (len(source) == 1 and set(items) == set(source)))

    return bool(set.intersection(*({key for key, source in sources(at) if matches(held[at], source)} for at in held)))


def _counts_up(items: list[Item]) -> bool:
    return items in (list(range(len(items))), list(range(1, len(items) + 1)))


def _is_turn_counter(held: dict[TurnAt, list[Item]]) -> bool:
    """Whether a hole counts the turns, as in "Round 3". A count that is told only at the end is a result."""
    under_way = any(n < len(play.typed) for play, n in held)
    numbers = [(n, items[0]) for (_, n), items in held.items() if len(items) == 1 and isinstance(items[0], int)]
    return under_way and len(numbers) == len(held) and len({number - n for n, number in numbers}) == 1


def _only_recased(text: str, play: Play) -> bool:
    """Whether the text's letters were all typed, but in another case."""
    typed = " ".join(play.typed)
    if text.isupper():
        return set(text.lower()) <= set(typed.lower())
    return text.lower() in typed.lower() and text not in typed
