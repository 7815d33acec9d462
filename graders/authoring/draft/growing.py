"""More sessions from a few examples: by changing, repeating and splicing them, and keeping what shows something new."""

import re
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from random import Random
from typing import TypeVar

from graders.authoring.draft.inputs import TOKEN, Covered, Inputs
from graders.authoring.draft.plays import Play, Solution
from graders.model.session import BARE, FRACTION, Place
from graders.readers.meaning import is_refusal
from graders.readers.numbers import with_points

T = TypeVar("T")

# Runs, not seconds, so that the same draft comes out on any machine.
RUNS = 900
RUNS_OF_A_PROCESS = 400  # for a language in which each run starts a process, and so is slower
MOST_SESSIONS = 48
LEAST_SESSIONS = 14
MOST_ASKED = 2
MOST_DRAWS = 12
MOST_LIMITS = 10


@dataclass(frozen=True)
class Grown:
    sure: list[Play]  # the examples first
    doubtful: list[Play]  # with input that the handout may not cover


def grow(solution: Solution, examples: Sequence[Play], runs: int) -> Grown:
    return _Grower(solution, examples, runs).grow()


class _Grower:
    def __init__(self, solution: Solution, examples: Sequence[Play], runs: int) -> None:
        self._runs = runs
        self._solution, self._examples = solution, list(examples)
        self._inputs = Inputs(solution, examples)
        self._random = Random(0)
        self._longest = min(40, max(len(play.typed) for play in examples) + 6)
        self._plays: dict[Hashable, Play] = {}
        self._doubtful: list[Play] = []
        self._features: set[Hashable] = set()
        self._parents: list[Play] = []
        self._limits: dict[Hashable, tuple[Play, Play]] = {}

    def grow(self) -> Grown:
        for play in self._examples:
            self._keep(play)
        for play in self._examples:
            for draws in self._all_draws(play):
                self._try(play.typed, draws)
        whole = (self._try([_made_whole(line) for line in play.typed], play.places) for play in self._examples)
        starts = dict.fromkeys((*self._examples, *filter(None, whole)))
        first = [(play, step) for play in starts for step in range(len(play.typed))]
        changes = [(play, step, line) for play, step in first for line in self._inputs.variations(play, step)]
        # Every change to an example comes first, unless there are too many to leave room for anything else.
        self._random.shuffle(changes)
        for play, step, line in changes:
            if self._solution.runs < self._runs / 2:
                self._changed(play, step, line)
        for _ in range(self._runs * 2):
            if self._solution.runs < self._runs:
                self._mutate(self._pick(self._parents))
        return Grown(self._chosen(self._at_limits()), self._questions())

    def _pick(self, options: Sequence[T]) -> T:
        # random() is the one method whose results are the same in every version of Python.
        return options[int(self._random.random() * len(options))]

    def _mutate(self, play: Play) -> None:
        typed, way = play.typed, self._random.random()
        if play.places and way < 0.3:
            self._try(typed, [self._pick(_spread(place)) for place in play.places[:MOST_DRAWS]])
        elif typed and way < 0.6:
            step = self._pick(range(len(typed)))
            self._changed(play, step, self._pick(self._inputs.variations(play, step)))
        elif typed and way < 0.85:
            # The start of this play, and the rest of another from the same prompt on.
            step, other = self._pick(range(len(typed))), self._pick(self._parents)
            if joins := [n for n in range(len(other.typed)) if other.prompts[n] == play.prompts[step]]:
                self._try((*typed[:step], *other.typed[self._pick(joins) :]), play.places)
        elif typed:
            self._try(typed[: self._pick(range(len(typed)))], play.places)

    def _changed(self, play: Play, step: int, line: str) -> None:
        other = self._try((*play.typed[:step], line, *play.typed[step + 1 :]), play.places)
        if other and other.typed[step:][:1] == (line,):
            self._note_limit(play, other, step)

    def _try(self, lines: Sequence[str], draws: Sequence[Place]) -> Play | None:
        """Plays the lines, and goes on to the end where the examples do."""
        play = self._solution.play(lines[: self._longest], draws[:MOST_DRAWS])
        while not play.has_ended and not play.transcript.fault and self._inputs.closing:
            step = len(play.typed)
            if step >= self._longest + 3 or self._inputs.cover(play) is Covered.NO:
                break
            closing = self._inputs.closing.get(play.prompts[step])
            is_late = step >= self._longest or self._random.random() < 0.25
            options = closing if closing and is_late else self._inputs.variations(play, step)
            # A prompt that has just come twice is likely to come again, and lines that are not read do no harm.
            count = 3 if step and not is_late and play.prompts[step] == play.prompts[step - 1] else 1
            play = self._solution.play((*play.typed, *(self._pick(options) for _ in range(count))), draws[:MOST_DRAWS])
        cover = self._inputs.cover(play) if len(play.places) <= MOST_DRAWS or self._draws_much else Covered.NO
        if cover is Covered.ASK:
            self._doubtful.append(play)
        return self._keep(play) if cover is Covered.YES else None

    @property
    def _draws_much(self) -> bool:
        return any(len(play.places) > MOST_DRAWS for play in self._examples)

    def _keep(self, play: Play) -> Play:
        if self._plays.setdefault((play.typed, play.places), play) is play:
            features = set(_features(play))
            if features - self._features or play.is_example:
                self._parents.append(play)
            self._features |= features
        return play

    def _all_draws(self, play: Play) -> Iterator[Sequence[Place]]:
        """Every combination of draws, for a play that makes one or two."""
        options = [_spread(place) for place in play.places]
        return product(*options) if 0 < len(options) <= 2 else iter(())

    def _note_limit(self, one: Play, other: Play, step: int) -> None:
        """Two plays that differ in one number, and in what is said of it, have a limit between them."""
        turn = next((n for n, pair in enumerate(zip(one.shapes, other.shapes, strict=False)) if pair[0] != pair[1]), 0)
        # With whole numbers alone, no rounding can move a result across its limit.
        is_whole = "." not in "".join((*one.typed[:step], *one.typed[step + 1 : turn]))
        if is_whole and step < turn <= step + 3 and _numbers_apart(one.typed[step], other.typed[step]):
            key = (
                step if len(one.typed) <= 4 else one.prompts[step],
                frozenset((one.shapes[turn], other.shapes[turn])),
            )
            if key not in self._limits or _complexity(one) < _complexity(self._limits[key][0]):
                self._limits[key] = one, other

    def _at_limits(self) -> list[Play]:
        """For each limit, the plays on either side of it, found by halving."""
        found: list[Play] = []
        seen: Counter[Hashable] = Counter()
        for one, other in sorted(self._limits.values(), key=lambda pair: _complexity(pair[0])):
            if self._solution.runs > self._runs * 1.4 or len(found) >= 2 * MOST_LIMITS:
                break
            if (sides := self._halved(one, other)) and seen[
                key := frozenset(frozenset(side.shapes) for side in sides)
            ] < 2:
                seen[key] += 1
                found += sides
        return found

    def _halved(self, one: Play, other: Play) -> tuple[Play, Play] | None:
        """Bisect the one number in which the plays differ, to the neighbours at which the solution's answer changes."""
        step = next(n for n, pair in enumerate(zip(one.typed, other.typed, strict=False)) if pair[0] != pair[1])
        pieces = TOKEN.split(one.typed[step])
        at, low, high = _numbers_apart(one.typed[step], other.typed[step]) or (0, 0, 0)

        def with_number(number: int) -> Play:
            line = "".join((*pieces[:at], str(number), *pieces[at + 1 :]))
            return self._solution.play((*one.typed[:step], line, *one.typed[step + 1 :]), one.places)

        def said(number: int) -> object:
            return with_number(number).shapes[step + 1 : step + 4]

        if said(low) == said(high):
            return None
        while abs(high - low) > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if said(middle) == said(low) else (low, middle)
        first, second = (self._try(with_number(number).typed, one.places) for number in (low, high))
        return (first, second) if first and second else None

    def _chosen(self, at_limits: Sequence[Play]) -> list[Play]:
        """The examples and the limits; then whichever play shows the most that is new; then others, for variety."""
        chosen = list(dict.fromkeys((*self._examples, *at_limits)))
        shown = {feature for play in chosen for feature in _features(play)}
        rest = {play: set(_features(play)) for play in self._plays.values() if play not in chosen}
        while rest and len(chosen) < MOST_SESSIONS:
            best = max(rest, key=lambda play: len(rest[play] - shown) / (len(play.typed) + 8))
            if not rest[best] - shown:
                if len(chosen) >= LEAST_SESSIONS:
                    break
                best = self._pick(list(rest))
            chosen.append(best)
            shown |= rest.pop(best)
        return [*self._examples, *sorted(chosen[len(self._examples) :], key=lambda play: (len(play.typed), play.typed))]

    def _questions(self) -> list[Play]:
        """The doubtful plays to ask the author about: the shortest of each kind."""
        kinds: dict[Hashable, Play] = {}
        known = {shape for play in self._plays.values() for shape in play.shapes}
        for play in sorted(self._doubtful, key=lambda play: (len(play.typed), _complexity(play))):
            if set(play.shapes) <= known:
                typed = " ".join(play.typed)
                kinds.setdefault(("0" in typed.split(), any(map(str.isupper, typed))), play)
        return list(kinds.values())[:MOST_ASKED]


def _spread(place: Place) -> list[Place]:
    """Places to try for a draw: all of a small range, or the ends and some between."""
    of = 6 if place.of in (FRACTION, BARE) else place.of
    places = range(1, of + 1) if of <= 6 else (1, 2, of // 3, of // 2, of - of // 3, of - 1, of)
    return [Place(n, of) for n in places]


def _numbers_apart(one: str, other: str) -> tuple[int, int, int] | None:
    """Where two lines differ, if that is in one number; and the two numbers, made whole."""
    first, second = TOKEN.split(one), TOKEN.split(other)
    apart = [n for n, pair in enumerate(zip(first, second, strict=False)) if pair[0] != pair[1]]
    if len(first) != len(second) or len(apart) != 1:
        return None
    try:
        return apart[0], round(float(first[apart[0]])), round(float(second[apart[0]]))
    except (ValueError, OverflowError):
        return None


def _made_whole(line: str) -> str:
    return re.sub(r"\d{1,9}\.\d+", lambda found: str(round(float(found[0]))), line)


def _complexity(play: Play) -> tuple[int, int]:
    return sum("." in line for line in play.typed), len("".join(play.typed))


def _features(play: Play) -> Iterator[Hashable]:
    """What a play shows of the solution. A play with a feature that no other has is worth keeping."""
    news = []
    for step, line in enumerate(play.typed):
        prompt, shape = play.prompts[step], play.shapes[step + 1]
        earlier = with_points(" ".join((*play.typed[:step], *play.lines[step])))
        event = prompt, line.split()[0] if line.partition(" ")[0] in play.templater.fragments else "", shape
        yield event, play.prompts[step + 1]
        yield event, _kind_of_line(line), any(number in earlier for number in with_points(line))
        # Both sides of a constant, which may be a limit at which only a number changes.
        limits = (constant for constant in play.templater.constants if constant > 2)
        yield from (
            (prompt, n) for c in limits for n in with_points(line)[:1] if abs(n - c) <= 1 and len(play.typed) < 4
        )
        yield event, len(line.split()) if len(line.split()) < 3 else 3
        for said in play.lines[step + 1][:3]:
            numbers = with_points(said)
            yield from (
                (play.templater.template(said), n) for n in numbers[:2] if n > 2 and n in play.templater.constants
            )
            yield play.templater.template(said), min(len(numbers), 4), tuple(map(_size, numbers[:2]))
        yield shape, min(len(play.lines[step + 1]), 6)
        if shape or play.prompts[step + 1] == prompt:
            news.append(event)
    yield from pairwise(news)
    if play.typed:
        accepted = (
            line for line, shape in zip(play.typed, play.shapes[1:], strict=True) if not any(map(is_refusal, shape))
        )
        ending, numbers = play.shapes[-1], with_points(" ".join(accepted))
        yield ending, min(len(play.typed), 5)
        yield ending, tuple(sorted(numbers).index(n) for n in numbers) if len(numbers) <= 3 else _extremes(numbers)
        yield ending, all(number < 0 for number in numbers[:-1] or numbers)
        if len(play.typed) > 4 and len(play.typed[-1]) == 1 and len(play.lines[-1]) > 2:
            # In a game, each way to end counts, and the last two moves of the winner mostly tell which it was.
            yield ending, play.typed[-1]
            yield from ((frozenset((play.typed[-1], play.typed[-3])),) for _ in ending)
    for n, draw in enumerate(play.transcript.drawn[:3]):
        yield (
            n,
            draw.place * 6 // (draw.of + 1),
            play.shapes[-1],
            play.typed if len(play.typed) == 1 and draw.of <= 6 else (),
        )


def _extremes(numbers: Sequence[float]) -> tuple[bool, ...]:
    """Whether the least and the greatest come first, last, or twice. The last number may only end the input."""
    given = list(numbers[:-1])
    return tuple(
        test for end in (min(given), max(given)) for test in (given[0] == end, given[-1] == end, given.count(end) > 1)
    )


def _kind_of_line(line: str) -> Hashable:
    """What sets a typed line apart in the usual exercises: a number's size, or a word's case, repeats and vowels."""
    if numbers := with_points(line):
        return tuple(sorted(set(map(_size, numbers))))
    letters = [char for char in line.lower() if char.isalpha()]
    vowels = frozenset(letters) & frozenset("aeiouy")
    return (
        line.islower(),
        min(len(letters), 2),
        letters == letters[::-1],
        len(set(letters)) < len(letters),
        "z" in letters,
        "u" in vowels,
        "y" in vowels,
        not vowels - {"y"},
    )


def _size(number: float) -> str:
    if number % 1:
        return "negative fraction" if number < 0 else "fraction"
    return "negative" if number < 0 else str(number) if number < 2 else "small" if number < 10 else "large"
