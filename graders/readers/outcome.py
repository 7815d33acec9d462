"""Whether a clause tells of a win or of a loss."""

import re
from collections.abc import Iterable, Iterator
from functools import cache

from graders.model.exercise import Vocabulary
from graders.readers import vocabulary
from graders.readers.words import fold

# A tone: how firmly a text tells of a win (above 0) or of a loss (below).
WIN, GOOD, NEUTRAL, BAD, LOSS = 2, 1, 0, -1, -2

_CLAUSE = re.compile(r"[^\n.!?;,|]{1,300}\??")
_TALLY_AFTER = re.compile(r"(?:\(\w+\))*\s*[:=]\s*\d")
_TALLY_BEFORE = re.compile(r"(?<!player )(?<!joueur )\b\d+ (?:(?:game|round|partie|manche)\S* )?$")
_DENIED_AFTER = re.compile(r"\s*[:=]\s*(?:false|faux|no|non)\b|\s+(?:pas|rien|jamais|nothing|0)\b")


def clauses(text: str) -> list[str]:
    """Folded, with even spacing."""
    return [" ".join(found.split()) for found in _CLAUSE.findall(fold(text)) if not found.isspace()]


def tone(said: Iterable[str], extra: Vocabulary) -> int:
    """The tone of some clauses together. The firmer word decides, and a tie is NEUTRAL."""
    tones = [found for clause in said for found in _tones(clause, extra)] or [NEUTRAL]
    best, worst = max(tones), min(tones)
    if best == -worst:
        return NEUTRAL
    return best if best > -worst else worst


def _tones(clause: str, extra: Vocabulary) -> Iterable[int]:
    if clause.endswith("?"):
        return
    tones = _lexicon(extra)
    for phrase, found in _phrases_in(clause, tones):
        before, after, value = clause[: found.start()], clause[found.end() :], tones[phrase]
        if _TALLY_AFTER.match(after) or _TALLY_BEFORE.search(before):
            continue
        if any(_phrases_in(before, vocabulary.NEGATION)) or _DENIED_AFTER.match(after):
            # "Not wrong" and "no win" are weaker than their plain opposites.
            yield BAD if value > 0 else NEUTRAL
        elif value <= 0 or not _is_unreal(before, found[0]):
            yield value


def _is_unreal(before: str, phrase: str) -> bool:
    previous = before.split()[-1:]
    purpose = phrase.endswith("er") and bool(previous) and previous[0] in vocabulary.PURPOSE
    return purpose or any(_phrases_in(before, vocabulary.UNREAL))


@cache
def _lexicon(extra: Vocabulary) -> dict[str, int]:
    lists = (
        (vocabulary.WIN, WIN), (vocabulary.GOOD, GOOD), (vocabulary.NEUTRAL, NEUTRAL), (vocabulary.BAD, BAD),
        (vocabulary.LOSS, LOSS), (extra.win, WIN), (extra.loss, LOSS), (extra.neutral, NEUTRAL),
    )  # fmt: skip
    return {fold(phrase): value for phrases, value in lists for phrase in phrases}


def _phrases_in(text: str, phrases: Iterable[str]) -> Iterator[tuple[str, re.Match[str]]]:
    """The phrases in a text, left to right. The longest wins an overlap, so `nice try` is never read as `nice`."""
    likely = (phrase for phrase in phrases if phrase.partition("*")[0] in text)
    found = [(phrase, match) for phrase in likely for match in _spelling(phrase).finditer(text)]
    end = 0
    for phrase, match in sorted(found, key=lambda pair: (pair[1].start(), -len(pair[0]))):
        if match.start() >= end:
            end = match.end()
            yield phrase, match


@cache
def _spelling(phrase: str) -> re.Pattern[str]:
    start = r"\b" if phrase[:1].isalnum() and phrase != "n't" else ""
    end = r"\b" if phrase[-1:].isalnum() else ""
    return re.compile(start + re.escape(phrase).replace(r"\*", r"\w*") + end)
