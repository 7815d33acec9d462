"""Pairs of submissions that share much of their code, by copydetect's fingerprints. Nothing here touches a mark."""

import copy
import io
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from graders.model.errors import BadInput
from graders.model.result import ClassResult, SourceFile
from graders.model.text import tr
from graders.reports.highlight import lexer_for

LEAST_PERCENT = 60
MOST_PAIRS = 100

_RUN = 25  # characters of code, with names and strings reduced to a letter, that make one fingerprint
_FEWEST = 40  # shared fingerprints. Fewer are a line or two, which any two programs may have in common
_SMALL_GROUP = 4  # what this many share is never taken for an idiom of the class
_NOT_INSTALLED = tr(
    "Finding similar submissions needs the package copydetect. Install it with `pip install copydetect`."
)


@dataclass(frozen=True)
class SharedCode:
    student: str
    percent: int  # of their own code that the other has too
    lines: tuple[frozenset[int], ...]  # that are shared, for each source file


@dataclass(frozen=True)
class Similar:
    pairs: tuple[tuple[SharedCode, SharedCode], ...]  # the most alike first
    more: int  # past MOST_PAIRS


def find_similar(results: ClassResult, starters: Sequence[SourceFile], least: int = LEAST_PERCENT) -> Similar:
    """The starter is left out, and so is what over a third of the class has."""
    try:
        import numpy
        from copydetect import CodeFingerprint
    except ImportError as error:
        raise BadInput(_NOT_INSTALLED) from error

    def fingerprints(sources: Sequence[SourceFile]) -> list[Any]:
        # The tokenizer drops blank lines at the top, which would shift every place.
        return [
            CodeFingerprint(s.name, _RUN, 1, language=_language(s), fp=io.StringIO(s.text.lstrip("\n")))
            for s in sources
        ]

    def hashes(sources: Sequence[SourceFile]) -> set[int]:
        return {int(one) for file in fingerprints(sources) for one in file.hashes}

    everyone, given = [result for result in results.submissions if result.sources], hashes(starters)
    own = [hashes(result.sources) - given for result in everyone]
    uses = Counter(one for found in own for one in found)
    own = [{one for one in found if uses[one] <= max(_SMALL_GROUP, len(own) // 3)} for found in own]
    holders: defaultdict[int, list[int]] = defaultdict(list)
    for index, found in enumerate(own):
        for one in found:
            holders[one].append(index)
    arrays = {one: numpy.array(indexes) for one, indexes in holders.items() if indexes[1:]}

    ranked = []
    for a, found in enumerate(own):
        if shared := [arrays[one] for one in found if one in arrays]:
            counts = numpy.bincount(numpy.concatenate(shared))
            for b in (int(b) for b in numpy.flatnonzero(counts >= _FEWEST) if b > a):
                if (percent := 100 * int(counts[b]) / min(len(found), len(own[b]))) >= least:
                    ranked.append((-percent, -int(counts[b]), a, b))

    def side(index: int, shared: set[int]) -> SharedCode:
        sources = everyone[index].sources
        lines = (_lines(source, file, shared) for source, file in zip(sources, fingerprints(sources), strict=True))
        return SharedCode(everyone[index].student, round(100 * len(shared) / len(own[index])), tuple(lines))

    pairs = tuple((side(a, own[a] & own[b]), side(b, own[a] & own[b])) for *_, a, b in sorted(ranked)[:MOST_PAIRS])
    return Similar(pairs, len(ranked) - len(pairs))


def _language(source: SourceFile) -> str:
    """In a language that Pygments does not know, there are no tokens to compare. Most have those of C."""
    name = lexer_for(source).aliases[0]
    return "c" if name == "text" else name


def _lines(source: SourceFile, fingerprint: Any, shared: set[int]) -> frozenset[int]:
    from copydetect import compare_files

    part = copy.copy(fingerprint)
    part.hashes = fingerprint.hashes & shared
    if not part.hashes:
        return frozenset()
    _, _, ((starts, ends), _) = compare_files(part, part)
    text, blank = source.text, len(source.text) - len(source.text.lstrip("\n"))
    lines: set[int] = set()
    for start, end in zip(starts + blank, ends + blank, strict=True):
        code = text[start:end]
        first = text.count("\n", 0, start + len(code) - len(code.lstrip())) + 1
        lines.update(range(first, first + code.strip().count("\n") + 1))
    return frozenset(lines)
