"""Pieces that messages are built from."""

from collections.abc import Iterable

from graders.judge.run import Run
from graders.model.text import Text, tr

LONGEST_QUOTE = 160
NONE = tr("none")


def quoted(text: str) -> Text:
    text = text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"
    return tr('"{text}"').format(text=text)


def listed(items: Iterable[str]) -> Text:
    *rest, last = list(items) or [""]
    if not rest:
        return Text.same(last) if last else NONE
    return tr("{others} and {last}").format(others=", ".join(rest), last=last)


def moment(run: Run, turn: int) -> Text:
    """Opens a sentence about that turn."""
    if turn == 0:
        return tr("At the start")
    return tr("After {line} was typed").format(line=quoted(run.session.lines[turn - 1]))
