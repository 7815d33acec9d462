"""A choice of messages: each of the reference's needs lines of the program that show in its turns and in no others."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from graders.judge.compare.remark import INSTEAD, SILENT
from graders.judge.facts.turns import DATA, Context, Reading, Turn
from graders.judge.phrases import listed, quoted
from graders.model.facts import ChoiceFact
from graders.model.frozen import frozen
from graders.model.text import Text, tr
from graders.model.verdict import Finding
from graders.readers.meaning import FIRM, WORD, Clues, clues, is_bad_news
from graders.readers.numbers import NUMBER
from graders.readers.prompts import ends_in_a_prompt, identity
from graders.readers.words import fold, words

# A line of the program, with its numbers and other data left out.
Wording = str
# How much more often a line must show in a message's turns than in others, to be taken for that message.
CLEAR_LEAD = 0.3

UNCALLED_FOR = tr(
    "{when}, your program said {actual}, but no such message is called for here. Check the condition under which "
    "it is printed."
)
AS_WELL = tr(
    "{when}, your program should only have said something like {expected}, but it also said {actual}. Check that "
    "no two of its conditions can hold at once."
)
_STANDS_FOR = tr("{actual} for {expected}")
MERGED = tr(
    "Your program says {actual} both where the reference says {one} and where it says {other}. "
    "Must the two be told apart?"
)
UNKNOWN = tr("Your program tells the cases apart, but the grader cannot tell from its words which is which: {pairs}.")


class _Line(NamedTuple):
    printed: str
    wording: Wording
    numbers: tuple[str, ...]  # less those that were typed


def said_in(fact: ChoiceFact, context: Context) -> dict[Turn, dict[int, str]]:
    """For each turn that has any of the fact's messages: their groups, with the reference's line."""
    templates = [(one, group) for group, texts in enumerate(fact.messages) for one in context.templates(texts)]
    templates.sort(key=lambda pair: -len(pair[0].text))  # "not prime" before "prime"
    found: dict[Turn, dict[int, str]] = defaultdict(dict)
    for turn in context.turns:
        for line in turn.expected:
            if (group := next((group for one, group in templates if one.matches(line)), None)) is not None:
                found[turn][group] = line
    return dict(found)


def read_choice(
    fact: ChoiceFact, context: Context, usable: Collection[Turn], spoken: Collection[Turn], data: dict[Turn, list[str]]
) -> Reading:
    """`spoken` are the turns with a message of any fact, and `data` has the texts that are other facts' values."""
    return _Choice(fact, context, usable, spoken, data).read()


@frozen
class _Choice:
    fact: ChoiceFact
    context: Context
    usable: Collection[Turn]
    spoken: Collection[Turn]
    data: dict[Turn, list[str]]

    def read(self) -> Reading:
        reading = Reading(list(self.messages))
        uncovered = [group for group, own in self.groups.items() if not self._is_covered(own)]
        if not uncovered:
            reading.wrong, reading.doubt = self._meanings()
        elif merged := self._merged(uncovered):
            reading.doubt = merged
        else:
            reading.wrong = {turn: found for turn in self.turns if (found := self._fault(turn, uncovered))}
            # A refusal is never left to be guessed, whatever the handout says of other messages.
            reading.left_out = not any(self.likely[group] or is_bad_news(self._line(group)) for group in uncovered)
        reading.right = [turn for own in self.groups.values() for turn in own if turn not in reading.wrong]
        return reading

    @cached_property
    def messages(self) -> dict[Turn, dict[int, str]]:
        return said_in(self.fact, self.context)

    @cached_property
    def turns(self) -> list[Turn]:
        """Those that follow a prompt after which the reference ever gives one of the messages."""
        prompts = set(map(_prompt_before, self.messages))
        return [turn for turn in self.context.turns if turn in self.usable and _prompt_before(turn) in prompts]

    @cached_property
    def groups(self) -> dict[int, set[Turn]]:
        groups = defaultdict(set)
        for turn in self.turns:
            for group in self.messages.get(turn, ()):
                groups[group].add(turn)
        return dict(sorted(groups.items()))

    @cached_property
    def wordings(self) -> dict[Turn, dict[Wording, str]]:
        """Each turn's lines that could be a message, with one of them as it was printed."""
        quiet = [turn for turn in self.context.turns if turn.is_reached and turn not in self.spoken]
        asking = [(turn, turn.said[-1:]) for turn in quiet if turn.number < turn.run.taken]
        fixtures = [*asking, *((turn, turn.said) for turn in quiet if not turn.number)]
        never = {self._parsed(line, turn).wording for turn, lines in fixtures for line in lines}
        said = {turn: {(one := self._parsed(line, turn)).wording: one for line in turn.said} for turn in self.turns}
        labels = defaultdict(set)
        for one in (one for lines in said.values() for one in lines.values()):
            labels[one.wording].add(one.numbers)

        def is_labelled(wording: Wording) -> bool:
            """A number that is always one of a few, as in "Player 2", is part of the message."""
            return 1 < len(few := labels[wording]) <= 3 and all(len(label) == 1 == len(label[0]) for label in few)

        def candidates(lines: Iterable[_Line]) -> dict[Wording, str]:
            new = [one for one in lines if one.wording not in never]
            plain = [(one.wording, one.printed) for one in new]
            labelled = [(f"{one.wording} {one.numbers[0]}", one.printed) for one in new if is_labelled(one.wording)]
            return {wording: line for wording, line in (*plain, *labelled) if _could_be_said(wording, line)}

        return {turn: candidates(lines.values()) for turn, lines in said.items()}

    @cached_property
    def shown_in(self) -> dict[Wording, set[Turn]]:
        shown = defaultdict(set)
        for turn, lines in self.wordings.items():
            for wording in lines:
                shown[wording].add(turn)
        return dict(shown)

    @cached_property
    def likely(self) -> dict[int, list[Wording]]:
        """The wordings that are meant for each message, even if they sometimes show elsewhere."""
        quiet = set(self.turns).difference(*self.groups.values())
        likely: dict[int, list[Wording]] = {group: [] for group in self.groups}
        for wording, shown in self.shown_in.items():
            shares = {group: len(shown & own) / len(own) for group, own in self.groups.items()}
            meant = [group for group in shares if shares[group] and self._lead(self._clues([wording]), group) >= WORD]
            best = max(meant or shares, key=lambda group: shares[group])
            rest = [share for group, share in shares.items() if group != best]
            least = min(rest + ([len(shown & quiet) / len(quiet)] if quiet else []), default=0)
            if shown <= self.groups[best] or shares[best] - least > CLEAR_LEAD or (meant and shares[best] >= least):
                likely[best].append(wording)
        return likely

    def _without_echo(self, line: str, turn: Turn) -> str:
        echoes = {*self.data.get(turn, ()), *turn.typed[-1:]}
        echoes |= {word for typed in turn.typed for word in typed.split() if self.context.form(word) == (DATA,)}
        if not self.context.source_words:
            echoes |= {word for typed in turn.typed for word in typed.split() if word.isalpha()}
        for echo in sorted(filter(str.strip, echoes), key=len, reverse=True):
            line = re.sub(rf"(?<!\w){re.escape(echo)}(?!\w)", DATA, line, flags=re.I)
        return line

    def _parsed(self, line: str, turn: Turn) -> _Line:
        """Its wording is its words and pictures. A single letter stays, as it may name a player or a grade."""
        own = self._without_echo(line, turn)
        pieces = re.findall(rf"\d+|[^\W\d_]+|{DATA}|[^\x00-\u25ff]", fold(own))
        marked = (DATA if p.isdigit() or (len(p) > 1 and self.context.is_data(p)) else p for p in pieces)
        wording = re.sub(rf"{DATA}(?: {DATA})+", DATA, " ".join(marked)) or line
        return _Line(line, wording, tuple(re.findall(NUMBER, own)))

    def _own(self, turns: set[Turn]) -> list[Wording]:
        """The wordings that show in these turns alone, the commonest first."""
        own = (wording for wording, shown in self.shown_in.items() if shown <= turns)
        return sorted(own, key=lambda wording: -len(self.shown_in[wording]))

    def _is_covered(self, turns: set[Turn]) -> bool:
        return not turns.difference(*(self.shown_in[wording] for wording in self._own(turns)))

    def _line(self, group: int) -> str:
        return self.messages[_shortest(self.groups[group])][group]

    def _printed(self, wording: Wording, turn: Turn | None = None) -> str:
        return self.wordings[turn or _shortest(self.shown_in[wording])][wording]

    def _clues(self, wordings: Iterable[Wording]) -> Clues:
        turns = ((wording, _shortest(self.shown_in[wording])) for wording in wordings)
        return self._clues_of(self._without_echo(self._printed(wording, turn), turn) for wording, turn in turns)

    def _clues_of(self, lines: Iterable[str]) -> Clues:
        each = (clues(line, self.context.vocabulary, self.fact.synonyms) for line in lines)
        return {clue: weight for found in each for clue, weight in found.items()}

    @cached_property
    def telling(self) -> dict[int, set[str]]:
        """What each message of the reference has, and the others have not."""
        ours = [set(self._clues_of(texts)) for texts in self.fact.messages]
        return {n: one.difference(*ours[:n], *ours[n + 1 :]) for n, one in enumerate(ours)}

    def _lead(self, found: Clues, group: int) -> int:
        """How much better the clues fit this message than any other; below 0, how much worse."""
        fits = {n: sum(found.get(clue, 0) for clue in telling) for n, telling in self.telling.items()}
        return fits.pop(group) - max(fits.values(), default=0)

    def _meanings(self) -> tuple[dict[Turn, Finding], Finding | None]:
        """The program draws the same lines between the cases. Which of its messages is which?"""
        own = {group: self._own(turns) for group, turns in self.groups.items()}
        said = {group: self._clues(wordings) for group, wordings in own.items()}
        wrong, unknown = dict(self._inverted(own)), []
        for group, turns in self.groups.items():
            elsewhere = {clue for other, found in said.items() if other != group for clue in found}
            for turn in turns:
                here = [wording for wording in own[group] if turn in self.shown_in[wording]]
                found = {c: weight for c, weight in self._clues(here).items() if c not in elsewhere or weight == FIRM}
                if self._lead(found, group) <= -WORD:
                    worst = min(here, key=lambda wording: self._lead(self._clues([wording]), group))
                    wrong[turn] = self._instead(turn, group, worst)
            lead = self._lead({clue: weight for clue, weight in said[group].items() if clue not in elsewhere}, group)
            unknown += [group] * ((lead <= 0) + (lead < 0))
        # When all but one are known, the last is known too.
        if wrong or len(unknown) <= 1:
            return wrong, None
        pairs = [
            _STANDS_FOR.format(actual=quoted(self._printed(own[group][0])), expected=quoted(self._line(group)))
            for group in self.groups
        ]
        lines = [f"{' / '.join(self.fact.messages[group])}: {own[group][0].replace(DATA, '…')}" for group in own]
        return {}, _shortest(self.groups[unknown[0]]).doubt(UNKNOWN, lines, pairs=listed(pairs))

    def _inverted(self, own: dict[int, list[Wording]]) -> Iterable[tuple[Turn, Finding]]:
        """A lone piece of bad news has no rival to be mixed up with, except what is said when all is well."""
        if len(self.fact.messages) > 1 or not own or not is_bad_news(self._line(0)):
            return
        others = self._own(set(self.turns) - self.groups[0] - set(self.spoken))
        if any("bad" in self._clues([wording]) for wording in others):
            for wording in own[0]:
                for turn in self.shown_in[wording]:
                    found = self._clues(one for one in own[0] if turn in self.shown_in[one])
                    if "bad" not in found and any(f"not {clue}" in self._clues(others) for clue in found):
                        yield turn, self._instead(turn, 0, wording)

    def _merged(self, uncovered: Sequence[int]) -> Finding | None:
        """One line for exactly two messages may be all that the handout asks, unless its words pick one of them."""
        if not self.fact.ask or len(uncovered) != 2:
            return None
        if any(self._lead(self._clues(self.likely[group]), group) >= WORD for group in uncovered):
            return None
        one, other = uncovered
        both = self.groups[one] | self.groups[other]
        shared = [w for w in self._own(both) if self.shown_in[w] == both]
        if not shared or any(self._lead(self._clues(shared), group) >= WORD for group in uncovered):
            return None
        shown = {"one": quoted(self._line(one)), "other": quoted(self._line(other))}
        lines = [shared[0].replace(DATA, "…")]
        return _shortest(both).doubt(MERGED, lines, actual=quoted(self._printed(shared[0])), **shown)

    def _fault(self, turn: Turn, uncovered: Sequence[int]) -> Finding | None:
        ours, here = self.messages.get(turn, {}), self.wordings[turn]
        strays = [(group, w) for group in uncovered if group not in ours for w in self.likely[group] if w in here]
        strays = [(group, wording) for group, wording in strays if self._is_needed(wording, group)]
        for group in (group for group in ours if group in uncovered):
            if not any(wording in here for wording in self.likely[group]):
                others = (w for n, wordings in self.likely.items() if n != group for w in wordings if w in here)
                if (instead := next(others, None)) is not None:
                    return self._instead(turn, group, instead)
                return turn.wrong(SILENT, "silent", omission=True, about=[ours[group]], expected=quoted(ours[group]))
        for group, wording in strays:
            if ours:
                return self._instead(turn, next(iter(ours)), wording, AS_WELL)
            return turn.wrong(UNCALLED_FOR, group, about=[here[wording]], actual=quoted(here[wording]))
        return None

    def _is_needed(self, wording: Wording, group: int) -> bool:
        """Whether some turn of the message has nothing else that tells it."""
        own = self.groups[group]
        return bool((self.shown_in[wording] & own).difference(*(self.shown_in[one] for one in self._own(own))))

    def _instead(self, turn: Turn, group: int, wording: Wording, template: Text = INSTEAD) -> Finding:
        meant = next((n for n, wordings in self.likely.items() if wording in wordings), None)
        ours, said = self.messages[turn][group], self._printed(wording, turn)
        return turn.wrong(template, ("instead", meant), about=(ours, said), expected=quoted(ours), actual=quoted(said))


def _prompt_before(turn: Turn) -> object:
    if not turn.number:
        return None
    screen = turn.ours.turns[turn.number - 1]
    is_prompt = ends_in_a_prompt(screen)
    return identity(screen.rstrip().rpartition("\n")[2], turn.ours.session.lines) if is_prompt else ()


def _could_be_said(wording: Wording, line: str) -> bool:
    """Not a row of a board or a table: it has a word, or it is one letter or a sign such as a tick."""
    return bool(line) and (any(len(word) > 1 for word in words(wording)) or len(line) <= 2)


def _shortest(turns: Iterable[Turn]) -> Turn:
    return min(turns, key=_order)


def _order(turn: Turn) -> tuple[int, tuple[str, ...], list[str]]:
    return turn.number, turn.typed, turn.expected
