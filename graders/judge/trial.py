"""One program beside the reference: what checks, and an exercise's rules.py, work with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import field, replace
from typing import Any, TypeVar

from graders.judge.generate import Rules
from graders.judge.players.alignment import Alignment
from graders.judge.players.cached import CachedPlayer
from graders.judge.run import Run
from graders.model.exercise import Spec
from graders.model.frozen import frozen
from graders.model.outline import Outline
from graders.model.session import Place, Session, Value
from graders.model.text import tr
from graders.model.verdict import Finding

T = TypeVar("T")
# What discovery learns on one seed. A spec writes `$name` for the line, or the lines, of that name.
Values = Mapping[str, str | Sequence[str]]

# Seeds tried for one that suits a session, and for one that gives anything at all.
SEEDS = 40
BARREN_SEEDS = 5

UNSTEADY = tr(
    "Your program behaved differently in two runs with the same input and the same random draws, "
    "so it cannot be judged automatically."
)


class Undecided(Exception):
    """A check cannot go on, and this finding says why. It becomes the check's own."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message.en)
        self.finding = finding


@frozen
class Trial:
    student: CachedPlayer
    reference: CachedPlayer
    spec: Spec
    rules: Rules
    earned: Callable[[str], bool]  # of another criterion, by its id
    cased: Callable[[str], str] = str  # into the letter case that the program is being tried in
    outline: Callable[[], Outline] | None = None  # without one, rules on the source are taken to hold
    spell: Callable[[Value], str] = repr  # a value as the program's language writes it
    source: str = ""  # the text of the program's source files
    in_kit: bool = False  # the reference is a recording, which an older grader may have made
    # Set when a known mistake stands in for the student, and so must be given what the student's program drew.
    stands_in_for: "Trial | None" = None
    alignment: Alignment = field(default_factory=Alignment)  # of the program's draws with the reference's
    _steered: list[Session] = field(default_factory=list, init=False)
    _kept: dict[tuple[object, ...], Any] = field(default_factory=dict, init=False)

    def play(self, lines: Iterable[str], seed: int = 0) -> Run:
        """Type these lines, exactly as given, into the program's main."""
        start = self._steered[~seed] if 0 <= ~seed < len(self._steered) else Session(seed=seed)
        return self.student.play(replace(start, lines=tuple(lines)))

    def steered(self, draws: Iterable[Place], seed: int = 0) -> int:
        """A seed for `play` and `discovered` on which the first random calls take these places. It is negative."""
        if (start := Session(seed=seed, draws=tuple(draws))) not in self._steered:
            self._steered.append(start)
        return ~self._steered.index(start)

    def once(self, function: Callable[..., T], *arguments: object) -> T:
        """`function(trial, *arguments)`, worked out once for this program."""
        key = (function, *arguments)
        if key not in self._kept:
            try:
                self._kept[key] = function(self, *arguments)
            except Undecided as undecided:
                self._kept[key] = undecided
        if isinstance(kept := self._kept[key], Undecided):
            raise kept
        found: T = kept
        return found

    def discovered(self, seed: int) -> Values:
        """What the program drew on this seed. Raises Undecided if that cannot be learnt."""
        if self.stands_in_for:
            return self.stands_in_for.discovered(seed)
        assert self.spec.discover
        learn = self.rules[self.spec.discover.python]
        self.once(_require_steady, learn)
        values: Values = self.once(learn, seed)
        return values

    def seed_where(self, name: str | None = None) -> int | None:
        """The first seed on which the value of that name is not empty; None if no seed suits."""
        trouble: list[Undecided] = []
        for seed in range(SEEDS):
            try:
                values = self.discovered(seed)
                if name is None or values.get(name):
                    return seed
            except Undecided as undecided:
                trouble.append(undecided)
                if len(trouble) == seed + 1 == BARREN_SEEDS:
                    raise trouble[0] from None
        return None

    def doubt_if_unsteady(self, sessions: Sequence[Session]) -> Finding | None:
        runs = self.student.unsteady(sessions)
        return runs[0].doubt(UNSTEADY, twin=runs[1]) if runs else None


def _require_steady(trial: Trial, learn: Callable[..., Values]) -> None:
    """Discovery replays one seed, which is sound only if a replay gives the same run."""
    with suppress(Undecided):
        trial.once(learn, 0)
    # The longest runs show the most of what was drawn. Twice each, as two draws can agree by chance.
    longest = sorted(trial.student.played, key=lambda run: -run.taken)[:2]
    if doubt := trial.doubt_if_unsteady([run.whole.session for run in longest] * 2):
        raise Undecided(doubt)
