"""What the examples type at each prompt, and so which other lines a handout can be taken to cover."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import pairwise

from graders.authoring.draft.plays import Play, Prompt, Solution
from graders.readers.meaning import is_refusal
from graders.readers.numbers import with_points

# A typed line is words and numbers, with something between them.
TOKEN = re.compile(r"((?<![\w.])-?\d+(?:\.\d+)?(?![\w])|\w+)")
_RANGE = re.compile(r"(\d+)\s*(?:-|to|and|à|et|\.\.)\s*(\d+)")
_WORDS = ("level", "rhythm", "zebra", "banana", "quiet", "noon", "xyz", "ox", "a")
LARGEST_INT = 2**31 - 1


class Covered(IntEnum):
    """How sure it is that the handout says what an input does."""

    NO = 0
    ASK = 1
    YES = 2


# A prompt; the command that the line starts with, if any; and a token's place in the line, or None for any place.
Field = tuple[Prompt, str, int | None]


@dataclass
class _Seen:
    """What the examples type in one field."""

    numbers: list[float] = field(default_factory=list)  # that were accepted
    words: list[str] = field(default_factory=list)
    places: int = 0  # the most decimals
    stated: tuple[int, int] | None = None  # the range that the prompt gives
    refusals_in_range: set[frozenset[str]] = field(default_factory=set)


class Inputs:
    """Suggests other lines to type, and says whether a play keeps to input that the handout covers."""

    def __init__(self, solution: Solution, examples: Sequence[Play]) -> None:
        self._constants = solution.templater.constants
        self.keywords = [piece for piece in solution.templater.fragments if re.fullmatch(r"\w+", piece)]
        self._usual = frozenset[str]().union(*(s for play in examples for s in play.shapes if not _refuses(s)))
        self._lengths: dict[tuple[Prompt, str], set[int]] = defaultdict(set)
        self.lines: dict[Prompt, list[str]] = defaultdict(list)
        self.closing: dict[Prompt, list[str]] = defaultdict(list)  # lines with which an example ended
        self._seen: dict[Field, _Seen] = defaultdict(_Seen)
        for play in examples:
            for prompt, line in zip(play.prompts, play.typed, strict=False):
                self._lengths[prompt, self._command(line)].add(len(TOKEN.findall(line)))
                self.lines[prompt].append(line)
            if play.has_ended and play.typed:
                self.closing[play.prompts[len(play.typed) - 1]].append(play.typed[-1])
        for play in examples:
            for step in range(len(play.typed)):
                self._note(play, step)
        self._orders = set.intersection(*map(_orders, examples)) if len(examples) > 1 else set()

    def _command(self, line: str) -> str:
        first, *rest = line.split() or [""]
        return first if rest and first in self.keywords else ""

    def _fields(self, prompt: Prompt, line: str) -> Iterator[tuple[Field, str]]:
        command = self._command(line)
        is_fixed = len(self._lengths.get((prompt, command), ())) == 1
        for n, token in enumerate(TOKEN.findall(line)):
            yield (prompt, command, n if is_fixed or (command and not n) else None), token

    def _note(self, play: Play, step: int) -> None:
        for key, token in self._fields(play.prompts[step], play.typed[step]):
            seen = self._seen[key]
            if (number := _number(token)) is None:
                seen.words.append(token)
                continue
            is_refused = _refuses(play.shapes[step + 1])
            seen.numbers += [] if is_refused else [number]
            seen.places = max(seen.places, len(token.partition(".")[2]))
            if stated := _RANGE.search(play.prompt_lines[step]):
                seen.stated = int(stated[1]), int(stated[2])
                if is_refused and seen.stated[0] <= number <= seen.stated[1]:
                    seen.refusals_in_range.add(play.shapes[step + 1])

    def variations(self, play: Play, step: int) -> list[str]:
        """Other lines to type at that read of the play: its own with one token changed, then the examples' own."""
        prompt = play.prompts[step]
        lines = [*play.typed[step : step + 1], *self.lines[prompt]] or ["3"]
        found = list(self.lines[prompt])
        for line in dict.fromkeys(lines[:2]):
            pieces = TOKEN.split(line)
            for n, (key, token) in enumerate(self._fields(prompt, line)):
                before, after = "".join(pieces[: 2 * n + 1]), "".join(pieces[2 * n + 2 :])
                found += [before + other + after for other in self._others(key, token, play, step)]
            if len(self._lengths.get((prompt, self._command(line)), ())) > 1 and len(words := line.split()) > 1:
                found += map(
                    " ".join, (words[:-1], words[:1], [*words, words[-1]], words[::-1], [*words, *words[::-1]])
                )
        return list(dict.fromkeys(found))

    def _others(self, key: Field, token: str, play: Play, step: int) -> list[str]:
        """Tokens to try in place of this one."""
        seen, number = self._seen[key], _number(token)
        if number is None and not seen.numbers:
            if token in self.keywords:
                return [*self.keywords, "zork"]
            earlier = [word for line in play.typed[:step] for word in line.split() if word not in self.keywords]
            changed = (token[::-1], token + token[::-1].lower(), token[:-1], token.capitalize(), token.lower())
            return [word for word in (*seen.words, *earlier, *changed, *_WORDS) if word]
        said = " ".join((*play.typed[:step], *play.screens[max(0, step - 2) : step + 1]))
        near = [*self._constants, *with_points(said)[-8:], *(seen.stated or ()), *filter(None, [number])]
        numbers = [*(one + change for one in near for change in (0, -1, 1)), 0, 1, 2, -1, -5]
        # What makes a product or a sum land exactly on a constant, which may be a limit.
        for other in filter(None, with_points(" ".join((*play.typed[:step], *play.typed[step + 1 :])))[-3:]):
            exact = (one for c in self._constants if c > 2 for one in (c / other, c - other))
            numbers += [one for one in exact if one * 4 % 1 == 0 and round(one, seen.places) == one]
        for one in seen.numbers:
            numbers += [one, one * 2, one // 2, one * 3 // 2]
            # The nearest multiples of what the solution may divide by.
            numbers += [one - one % c + more for c in self._constants if 1 < c <= one for more in (0, c)]
        if seen.stated and seen.stated[1] - seen.stated[0] <= 20:
            numbers += range(seen.stated[0], seen.stated[1] + 1)
        elif seen.numbers and max(seen.numbers) <= 9 and not seen.places:
            numbers += range(10)
        if seen.places:
            numbers += [round(one * scale, seen.places) for one in seen.numbers for scale in (0.8, 0.93, 1.1, 1.3)]
        texts = [
            f"{one:.{seen.places}f}" if one % 1 else str(int(one)) for one in numbers if seen.places or not one % 1
        ]
        if re.fullmatch(r"0\d+", token):
            texts = [text.zfill(len(token)) for text in texts]
        return [*texts, *(("abc", "2.5") if seen.words else ())]

    def cover(self, play: Play) -> Covered:
        """Input like the examples is covered, and so is any that the solution plainly has an answer of its own for."""
        if play.is_example:
            return Covered.YES
        if play.transcript.fault or not _is_modest(play):
            return Covered.NO
        covers = [Covered.YES if self._orders <= _orders(play) else Covered.ASK]
        for step, line in enumerate(play.typed):
            lengths = self._lengths.get((play.prompts[step], self._command(line)))
            is_new_command = lengths is None and self._command(line) and not play.shapes[step + 1] - self._usual
            if is_new_command or (lengths and len(lengths) == 1 and len(TOKEN.findall(line)) not in lengths):
                return Covered.NO
            covers += [
                self._token_cover(key, token, play, step) for key, token in self._fields(play.prompts[step], line)
            ]
        return min(covers)

    def _token_cover(self, key: Field, token: str, play: Play, step: int) -> Covered:
        seen, number, reply = self._seen[key], _number(token), play.shapes[step + 1]
        is_refused = _refuses(reply)
        if number is None:
            if token in seen.words or is_refused:
                return Covered.YES
            if seen.numbers:
                return Covered.NO
            if set(seen.words) & set(self.keywords):
                # Among commands, another word counts only if the solution offers it or has an answer for it.
                is_offered = token in TOKEN.findall(play.screens[0] + " " + play.prompt_lines[step])
                is_answered = reply - self._usual or play.prompts[step + 1] not in (*self.lines, ())
                return Covered.YES if token in self.keywords and (is_offered or is_answered) else Covered.NO
            is_usual_case = token.islower() or not all(map(str.islower, seen.words))
            return Covered.YES if is_usual_case or token in self.keywords else Covered.ASK
        if seen.stated and not seen.stated[0] <= number <= seen.stated[1]:
            # A refusal that numbers within the range get too, such as "taken", is no answer to this.
            return Covered.YES if is_refused and reply not in seen.refusals_in_range else Covered.NO
        if is_refused or number in seen.numbers:
            return Covered.YES
        if number % 1 and not seen.places:
            return Covered.NO
        if seen.stated:
            return Covered.YES
        known = seen.numbers or [10]
        least, most = min(known), max(known)
        if number <= 0 and least > 0:
            # Some later turn may be the one that answers for it.
            has_own_answer = any(_is_special(shape - self._usual) for shape in play.shapes[step + 1 : step + 3])
            return Covered.YES if has_own_answer else Covered.ASK if number == 0 and not seen.places else Covered.NO
        if number < 0 <= least:
            return Covered.NO
        if seen.places and least > 0:
            return Covered.YES if least / 2 <= number <= most * 1.5 else Covered.NO
        if self._is_closed(seen):
            return Covered.YES if reply - self._usual or play.prompts[step + 1] not in self.lines else Covered.ASK
        beyond = max(abs(least), abs(most), 4) * 3
        is_on_a_limit = any(abs(number - constant) <= 1 for constant in self._constants)
        return Covered.YES if abs(number) <= beyond or is_on_a_limit else Covered.NO

    @staticmethod
    def _is_closed(seen: _Seen) -> bool:
        """A few small numbers that come again and again are the choices of a menu."""
        return len(seen.numbers) > 2 * len(set(seen.numbers)) and max(seen.numbers) <= 9 and len(set(seen.numbers)) < 6


def _number(token: str) -> float | None:
    return float(token) if re.fullmatch(r"-?\d{1,18}(?:\.\d+)?", token) else None


def _refuses(shape: frozenset[str]) -> bool:
    return any(map(is_refusal, shape))


def _is_special(shape: frozenset[str]) -> bool:
    """Whether a turn refuses, or speaks of zero, of nothing or of a negative number."""
    return any(
        re.search(r"(?i)\b(?:zero|zéro|no\b|none|nothing|empty|n[eé]gati|aucun|nul|vide|rien)", t) for t in shape
    ) or _refuses(shape)


def _is_modest(play: Play) -> bool:
    """Whether the output is short, with no number that an int of Java or C could not hold."""
    printed = "".join(play.screens)
    numbers = with_points(printed)
    is_finite = not re.search(r"(?i)\b(?:nan|inf|infinity)\b", printed) and all(map(math.isfinite, numbers))
    return len(printed) < 6000 and is_finite and all(abs(number) <= LARGEST_INT for number in numbers)


def _orders(play: Play) -> set[tuple[Prompt, Prompt]]:
    """The neighbouring reads of which the first number is at most the second, as in "from" and "to"."""
    reads = [(prompt, _number(line)) for prompt, line in zip(play.prompts, play.typed, strict=False)]
    pairs = [(one, other) for one, other in pairwise(reads) if one[1] is not None and other[1] is not None]
    falling = {(one[0], other[0]) for one, other in pairs if (one[1] or 0) > (other[1] or 0)}
    return {(one[0], other[0]) for one, other in pairs if one[0] != other[0] and len(reads) <= 4} - falling
