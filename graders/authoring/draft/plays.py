"""The solution's runs, read as prompts and templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from graders.authoring.draft.lines import Templater
from graders.model.session import Ending, Place, Player, Session, Transcript
from graders.readers.meaning import is_refusal
from graders.readers.prompts import ends_in_a_prompt, identity
from graders.readers.templates import lines_of
from graders.readers.terminal import plain

# Which read this is. Empty for one with no prompt.
Prompt = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Play:
    """One run of the solution."""

    transcript: Transcript
    templater: Templater
    is_example: bool = False

    @property
    def typed(self) -> tuple[str, ...]:
        return self.transcript.typed

    @property
    def has_ended(self) -> bool:
        return self.transcript.ending is Ending.EXITED

    @cached_property
    def screens(self) -> list[str]:
        return [plain(turn) for turn in self.transcript.stdout]

    @cached_property
    def prompt_lines(self) -> list[str]:
        """For each turn, its last line if that is a prompt."""
        reads = len(self.typed) + (not self.has_ended)
        return [_prompt_line(screen) if n < reads else "" for n, screen in enumerate(self.screens)]

    @cached_property
    def prompts(self) -> list[Prompt]:
        return [identity(self.templater.template(line).replace("{text}", ""), ()) for line in self.prompt_lines]

    @cached_property
    def lines(self) -> list[list[str]]:
        """For each turn, what it prints besides its prompt. A prompt that refuses the last line is a message too."""
        each = zip(map(lines_of, self.screens), self.prompt_lines, strict=True)
        return [
            lines[:-1] if prompt and not (n and is_refusal(prompt) and prompt != self.prompt_lines[0]) else lines
            for n, (lines, prompt) in enumerate(each)
        ]

    @cached_property
    def shapes(self) -> list[frozenset[str]]:
        """For each turn, its templates, less those of the opening."""
        each = [frozenset(map(self.templater.template, lines)) for lines in self.lines]
        return [shape - each[0] for shape in each]

    @property
    def places(self) -> tuple[Place, ...]:
        return tuple(draw.at for draw in self.transcript.drawn)


class Solution:
    """Plays the solution, and counts the runs: growing is bounded by that count, so that it is the same anywhere."""

    def __init__(self, player: Player, source: str, arguments: Sequence[str] = ()) -> None:
        self._player, self.arguments = player, tuple(arguments)
        self.templater = Templater(source)
        self._plays: dict[Session, Play] = {}

    @property
    def runs(self) -> int:
        return len(self._plays)

    def play(self, lines: Sequence[str], draws: Sequence[Place] = (), *, is_example: bool = False) -> Play:
        session = Session(tuple(lines), self.arguments, draws=tuple(draws))
        if session not in self._plays:
            self._plays[session] = Play(self._player.play(session), self.templater, is_example)
        return self._plays[session]


def _prompt_line(screen: str) -> str:
    last = "".join(lines_of(screen)[-1:])
    asks = last.lower().startswith(("enter", "type", "please", "give", "choose", "entre", "tape", "saisi", "donne"))
    return last if ends_in_a_prompt(screen) or asks else ""
