"""A session turn by turn, the student's program beside the reference."""

from collections.abc import Iterator
from itertools import zip_longest

from graders.model.result import Dialogue
from graders.model.text import Lang, tr
from graders.reports.dialogue import Row, quoted, turn_rows
from graders.reports.evidence import ACTUAL, EXAMPLE
from graders.reports.terminal import paint
from graders.reports.wrapping import cells, wrap

_TURN = tr("Turn {turn} of {turns}")
_WRONG = tr("✗ it goes wrong here")
_NOT_EARNED = tr("○ this is where the extra is not earned")
_BAR = " │ "


def turn_views(
    actual: Dialogue,
    expected: Dialogue | None,
    lang: Lang,
    colour: bool = False,
    width: int = 80,
    wrong: int | None = None,
    extra: bool = False,
) -> list[str]:
    """The text of each turn, with the line typed after it. `wrong` is the index of the turn to point at."""
    sides = [(ACTUAL, actual), *([(EXAMPLE, expected)] if expected else [])]
    room = max((width - len(_BAR)) // len(sides), 10)
    count = max(len(dialogue.turns) for _, dialogue in sides)
    views = []
    for turn in range(count):
        heading = paint(f"── {_TURN.pick(lang).format(turn=turn + 1, turns=count)}", "strong", colour)
        if turn == wrong:
            heading += "  " + paint(
                (_NOT_EARNED if extra else _WRONG).pick(lang), "faint" if extra else "failed", colour
            )
        columns = [
            [
                *([paint(line, "strong", colour) for line in _wrap(caption.pick(lang), room)] if turn == 0 else []),
                *(line for row in turn_rows(dialogue, turn, lang) for line in _cell(row, room, colour)),
            ]
            for caption, dialogue in sides
        ]
        lines = (_BAR.join(pair).rstrip(" ") for pair in zip_longest(*columns, fillvalue=" " * room))
        views.append("\n".join([heading, *lines]) + "\n")
    return views


def _cell(row: Row, room: int, colour: bool) -> Iterator[str]:
    if row.note:
        return (paint(line, "faint", colour) for line in _wrap(f"[{row.note}]", room))
    if row.typed is None:
        return _wrap(row.printed + row.trailing, room)
    typed = quoted(row.typed)
    return (line.replace(typed, paint(typed, "typed", colour)) for line in _wrap(row.printed + typed, room))


def _wrap(text: str, room: int) -> Iterator[str]:
    """Lines of exactly `room` cells, broken between words. Only a word that is wider than the column is cut."""
    for part in wrap(text, room, hang=0):
        line = ""
        for character in part:
            if cells(line + character) > room:
                yield line + " " * (room - cells(line))
                line = ""
            line += character
        yield line + " " * (room - cells(line))
