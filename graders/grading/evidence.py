"""What is kept of a program's output and source: enough to explain a mark, and never much."""

import re
from collections.abc import Sequence
from functools import partial

from graders.model.result import FOCUS_CHARS, Dialogue, Evidence, SourceFile, spaced
from graders.model.session import Ending, Transcript
from graders.model.submission import Files
from graders.model.verdict import Finding
from graders.readers.encoding import decode_file
from graders.readers.terminal import plain

TURN_CHARS = 2_000
TURN_LINES = 60
DIALOGUE_CHARS = 8_000
SOURCE_CHARS = 40_000
CODE_CHARS = 160
GAP = "[...]"
_ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def shorten(text: str, chars: int, lines: int = TURN_LINES) -> str:
    """The start and the end of a long text, without colour codes."""
    text = plain(text)
    rows = text.split("\n")
    if len(rows) > lines:
        text = "\n".join([*rows[: lines // 2], GAP, *rows[-(lines // 2) :]])
    if len(text) > chars:
        text = f"{text[: chars // 2]} {GAP} {text[-(chars // 2) :]}"
    return text


def _shorten_around(turn: str, chars: int, focus: Sequence[str]) -> str:
    """As `shorten`, but the first line of the focus that it would lose is kept, with the line on either side."""
    short = shorten(turn, chars)
    if not (lost := set(focus) - set(map(spaced, short.split("\n")))):
        return short
    rows = plain(turn).split("\n")
    if (at := next((n for n, row in enumerate(rows) if spaced(row) in lost), None)) is None:
        return short
    start, end = max(at - 1, 0), at + 2
    before, after = (["\n".join(part)] * bool(part) for part in (rows[:start], rows[end:]))
    shortened = partial(shorten, chars=chars // 2, lines=TURN_LINES // 2)
    near = (row[:FOCUS_CHARS] for row in rows[start:end])
    return "\n".join([*map(shortened, before), *near, *map(shortened, after)])


def dialogue(transcript: Transcript, last: int | None = None, focus: Sequence[str] = ()) -> Dialogue:
    """The transcript up to and including turn `last`."""
    focus = tuple(dict.fromkeys(filter(None, map(spaced, focus))))
    count = len(transcript.turns) if last is None else min(last + 1, len(transcript.turns))
    turns = [_shorten_around(turn, TURN_CHARS, focus) for turn in transcript.turns[:count]]
    if sum(map(len, turns)) > DIALOGUE_CHARS:
        # The last turn is the wrong one, so the others give way.
        share = max(20, (DIALOGUE_CHARS - TURN_CHARS) // count)
        turns[:-1] = [_shorten_around(turn, share, focus) for turn in turns[:-1]]
    ending = transcript.ending if count == len(transcript.turns) else None
    return Dialogue(tuple(turns), transcript.typed[: max(0, count - 1)], ending, focus)


def evidence(finding: Finding) -> Evidence | None:
    if finding.session is None or finding.actual is None:
        return None
    actual = dialogue(finding.actual, finding.turn, finding.about)
    expected_turn, twin_turn = (finding.turn if n is None else n for n in (finding.expected_turn, finding.twin_turn))
    expected = dialogue(finding.expected, expected_turn, finding.about) if finding.expected else None
    # When the trouble is in how the session ends, the twin's end matters too, and it may come later.
    twin = dialogue(finding.twin, None if actual.ending is Ending.EXITED else twin_turn) if finding.twin else None
    return Evidence(finding.session, actual, expected, twin, finding.in_a_file)


def code_at(sources: Sequence[SourceFile], file: str | None, line: int) -> str:
    """Empty where the line is not among those kept."""
    lines = next((one.text.removesuffix(f"\n{GAP}\n").split("\n") for one in sources if one.name == file), [])
    return "".join(lines[line - 1 : line]).strip()[:CODE_CHARS]


def sources(files: Files, suffixes: Sequence[str]) -> tuple[SourceFile, ...]:
    """The source files, cut at their ends so that line numbers hold. Short files leave their share to long ones."""
    names = sorted((n for n in files if n.lower().endswith(tuple(suffixes))), key=lambda n: (len(files[n]), n))
    room, kept = SOURCE_CHARS, []
    for done, name in enumerate(names):
        text, share = decode_file(files[name]), room // (len(names) - done)
        # One character past U+FFFF makes Python keep every other in four bytes.
        weight = 2 if _ASTRAL.search(text, 0, share) else 1
        share //= weight
        room -= min(share, len(text)) * weight
        kept.append(SourceFile(name, text if len(text) <= share else f"{text[:share]}\n{GAP}\n"))
    return tuple(sorted(kept, key=lambda source: source.name))
