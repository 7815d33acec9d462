"""A changed copy of the reference, and what the editors of all languages share."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from graders.model.exercise import Spec, checks_of
from graders.model.submission import Files, digest
from graders.readers.outcome import clauses, tone
from graders.readers.words import mentions

PROMPTS = ("Over to you > ", "Type here, please: ", "Votre saisie ? ", "Keyboard 1 >> ")
# A number, a blank to fill, or a sentence that comes before the question.
_SAYS_MORE = re.compile(r"[\d_]|[.!?:\n]\s*\w")
_LONGEST = 70  # characters of code on each side of an id

# A file, a line and a column.
Point = tuple[str, int, int]


@dataclass(frozen=True, eq=False)
class Variant:
    id: str
    files: Files
    place: str = ""  # file:line of the change
    line: str = ""  # as it stands in the reference
    span: tuple[Point, Point] = (("", 0, 0), ("", 0, 0))  # of what is changed; for a trap, of its whole block
    stops_writing: bool = False  # it leaves out a statement that writes to a file

    def encloses(self, other: "Variant") -> bool:
        return self.span[0] <= other.span[0] and other.span[1] <= self.span[1]


def distinct(variants: Iterable[Variant]) -> list[Variant]:
    """Drop repeated programs, and number an id that comes again."""
    kept: dict[str, Variant] = {}
    ids = Counter[str]()
    for variant in variants:
        if (made := digest(variant.files)) not in kept:
            ids[variant.id] += 1
            kept[made] = replace(variant, id=f"{variant.id} ({ids[variant.id]})") if ids[variant.id] > 1 else variant
    return list(kept.values())


def shortened(code: str) -> str:
    # Versions of Python choose their quotes differently.
    code = code.replace('"', "'")
    return code if len(code) <= _LONGEST else f"{code[: _LONGEST // 2]}...{code[-_LONGEST // 2 :]}"


def only_asks(prompt: str, spec: Spec) -> bool:
    """Whether the prompt tells nothing. One that may carry a fact must not be reworded."""
    required = [word for check in checks_of(spec) for word in getattr(check, "words", ())]
    tells = _SAYS_MORE.search(prompt.strip()) or tone(clauses(prompt), spec.vocabulary)
    return not (tells or any(mentions(prompt, word) for word in required))
