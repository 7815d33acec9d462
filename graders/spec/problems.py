"""What is wrong with a file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from graders.model.errors import BadInput

MAX_LISTED = 50


@dataclass(frozen=True, order=True)
class Position:
    file: Path
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{shown(self.file)}:{self.line}:{self.column}"


@dataclass(order=True, unsafe_hash=True)  # not frozen: Python sets attributes on an exception that it raises
class Problem(Exception):
    position: Position
    what: str
    help: str

    def __str__(self) -> str:
        return f"{self.position}: {self.what}\n  help: {self.help}"


def shown(path: Path) -> str:
    """A path as short as it can be typed from here."""
    here = Path.cwd()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:57] + "...")


def closest(word: str, known: Iterable[str]) -> str | None:
    import difflib

    by_lower = {name.lower(): name for name in known}
    return next((by_lower[near] for near in difflib.get_close_matches(word[:100].lower(), by_lower, n=1)), None)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    names = list(known)
    if near := closest(word, names):
        return f"did you mean {near!r}?"
    return f"use one of: {', '.join(names)}" if names else otherwise


def refusal(problems: Iterable[Problem]) -> BadInput:
    # An alias repeats its anchor's problems.
    distinct = sorted(set(problems))
    lines = [str(problem) for problem in distinct[:MAX_LISTED]]
    if len(distinct) > MAX_LISTED:
        lines.append(f"and {len(distinct) - MAX_LISTED} more problems")
    return BadInput("\n".join(lines))
