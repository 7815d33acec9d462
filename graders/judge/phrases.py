"""Pieces that messages are built from."""

from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from graders.judge.run import Run
from graders.model.text import Text, tr

T = TypeVar("T")

LONGEST_QUOTE = 160
MOST_LISTED = 12
NONE = tr("none")
_EMPTY_LINE = tr("an empty line")
_AFTER_EMPTY_LINE = tr("After an empty line was typed")
_MORE = tr("{count} more")
_TYPED_INSTEAD = tr("with {lines} typed instead")
_TYPED_TOO = tr("with {lines} typed as well")
_NOT_TYPED = tr("without {lines}")
_OTHER_LINES = tr("with other lines typed")


def quoted(text: str) -> Text:
    text = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return tr('"{text}"').format(text=text)


def listed(items: Iterable[str | Text]) -> Text:
    *rest, last = list(map(Text.of, items)) or [NONE]
    if not rest:
        return last if last.en else NONE
    others = Text(", ".join(one.en for one in rest), ", ".join(one.fr for one in rest))
    return tr("{others} and {last}").format(others=others, last=last)


def where_they_differ(expected: Sequence[T], actual: Sequence[T], show: Callable[[T], str | Text]) -> dict[str, Text]:
    """Both as lists. Long ones are cut to the stretch where they part."""
    pairs = enumerate(zip(expected, actual, strict=False))
    first = next((n for n, (one, other) in pairs if one != other), min(len(expected), len(actual)))
    start = first - 2 if first >= MOST_LISTED - 2 and max(len(expected), len(actual)) > MOST_LISTED else 0

    def stretch(items: Sequence[T]) -> Text:
        shown = ["…"] * bool(start) + [*map(show, items[start : start + MOST_LISTED])]
        more = len(items) - start - MOST_LISTED
        return listed([*shown, *[_MORE.format(count=more)] * (more > 0)])

    return {"expected": stretch(expected), "actual": stretch(actual)}


def typed_line(line: str) -> Text:
    return quoted(line) if line else _EMPTY_LINE


def unlike(twin: Run, run: Run) -> Text:
    """What sets a second run apart, so that a message can be read without that run at hand."""
    ours, theirs = run.session.lines, twin.session.lines
    changes = [change for change in SequenceMatcher(None, ours, theirs).get_opcodes() if change[0] != "equal"]
    gone = [line for _, start, end, _, _ in changes for line in ours[start:end]]
    new = [line for _, _, _, start, end in changes for line in theirs[start:end]]
    if not 0 < len(new or gone) <= MOST_LISTED or sorted(new) == sorted(gone):
        return _OTHER_LINES
    template = _TYPED_INSTEAD if new and gone else _TYPED_TOO if new else _NOT_TYPED
    return template.format(lines=listed(map(typed_line, new or gone)))


def moment(run: Run, turn: int) -> Text:
    """Opens a sentence about that turn."""
    if turn == 0:
        return tr("At the start")
    line = run.session.lines[turn - 1]
    return tr("After {line} was typed").format(line=quoted(line)) if line else _AFTER_EMPTY_LINE
