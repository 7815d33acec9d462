"""What facts are learnt from, and what is learnt of each."""

import re
from collections.abc import Hashable, Iterable, Sequence, Set
from dataclasses import dataclass, field
from functools import cached_property

from graders.judge.phrases import moment
from graders.judge.run import Run
from graders.model.exercise import Vocabulary
from graders.model.frozen import frozen
from graders.model.text import Text
from graders.model.verdict import Finding
from graders.readers.templates import Template, lines_of
from graders.readers.words import words

DATA = "@"


@dataclass(frozen=True, eq=False)
class Turn:
    """The same turn of one session, as the reference and as the program printed it."""

    ours: Run
    run: Run
    number: int

    @cached_property
    def expected(self) -> list[str]:
        return lines_of(self.ours.turns[self.number])

    @cached_property
    def said(self) -> list[str]:
        """Nothing, in a turn that the program did not get through."""
        return lines_of(self.run.turns[self.number]) if self.is_reached else []

    @cached_property
    def is_reached(self) -> bool:
        return self.run.cut_short(self.number) is None

    @property
    def typed(self) -> tuple[str, ...]:
        return self.run.session.lines[: self.number]

    def wrong(
        self, template: Text, observed: Hashable, *, omission: bool = False, about: Sequence[str] = (), **values: object
    ) -> Finding:
        message = template.format(when=moment(self.run, self.number), **values)
        return self.run.finding(message, self.number, (self.typed, observed), omission=omission, about=about)

    def doubt(self, template: Text, lines: Sequence[str], **values: object) -> Finding:
        return self.run.doubt(template.format(when=moment(self.run, self.number), **values), lines, self.number)


@frozen
class Context:
    turns: Sequence[Turn]  # of all sessions, reached or not
    source_words: frozenset[str]  # of the program; empty when they are not known
    vocabulary: Vocabulary

    def templates(self, texts: Iterable[str]) -> list[Template]:
        return [Template.among(text, self._expected_lines) for text in texts]

    def is_data(self, word: str) -> bool:
        """A word that is not in the program's source was typed or worked out."""
        return bool(self.source_words) and word not in self.source_words

    def form(self, text: str) -> tuple[str, ...]:
        """The words of a text, with DATA for each run of those that are data."""
        marked = " ".join(DATA if self.is_data(word) else word for word in words(text))
        return tuple(re.sub(rf"{DATA}(?: {DATA})+", DATA, marked).split())

    @cached_property
    def _expected_lines(self) -> set[str]:
        return {line for turn in self.turns for line in turn.expected}


@dataclass
class Reading:
    """Where a program has a fact right, and where wrong."""

    called_for: list[Turn]  # the turns in which the reference shows it
    right: list[Turn] = field(default_factory=list)
    wrong: dict[Turn, Finding] = field(default_factory=dict)
    doubt: Finding | None = None
    misread: Set[Turn] = frozenset()  # wrong only by a number that is not meant for this, so others are shown first
    left_out: bool = False  # nothing that the program prints looks like an attempt at it


def source_words(source: str) -> frozenset[str]:
    """With and without what follows a backslash, so that "\\nTotal" has the word "total"."""
    return frozenset((*words(source), *words(re.sub(r"\\[a-z]|%[-\d.]*[a-z]|\[[\d;]*m", " ", source))))
