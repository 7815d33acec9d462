"""What an audit found."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from pathlib import Path

from graders.authoring.audit.additions import Addition
from graders.model.result import Dialogue
from graders.model.text import Text


class Level(IntEnum):
    NOTE = auto()  # worth knowing; the exercise is still sound
    FINDING = auto()
    FAULT = auto()  # ours or the machine's


class Group(Enum):
    REFERENCE = auto()
    STARTERS = auto()
    EXAMPLES = auto()
    MISTAKES = auto()
    HARMLESS = auto()
    BROKEN = auto()
    BLOCKS = auto()  # of the reference's code, which some case must run


@dataclass(frozen=True)
class Remark:
    level: Level
    what: Text
    advice: Text | None = None
    details: tuple[Text, ...] = ()
    dialogues: tuple[tuple[Text, Dialogue], ...] = ()  # each under its caption
    variant: str | None = None  # the id by which audit.yaml can accept it
    addition: Addition | None = None  # a case that would settle it


@dataclass(frozen=True)
class JobResult:
    """What the audit found of one program."""

    remark: Remark | None = None
    alike: bool = False  # a broken variant that behaved as the reference on all that was tried
    void: bool = False  # a variant that does not build, or changes nothing, and so is not counted
    lost: tuple[str, ...] | None = None  # the core criteria that a broken variant loses, if it was put to them all


@dataclass(frozen=True)
class Tally:
    total: int
    wrong: int
    alike: int
    accepted: int

    @property
    def right(self) -> int:
        return self.total - self.wrong - self.alike - self.accepted


@dataclass(frozen=True)
class Report:
    file: Path  # audit.yaml, whether or not there is one
    tallies: Mapping[Group, Tally]
    remarks: tuple[Remark, ...]
    untried: int = 0  # broken variants that the budget left out

    @property
    def level(self) -> Level:
        return max((remark.level for remark in self.remarks), default=Level.NOTE)
