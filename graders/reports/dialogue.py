"""A dialogue as the rows of a screen, folded to a length that gets read."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from graders.model.result import Dialogue, spaced
from graders.model.session import Ending
from graders.model.text import Lang, tr
from graders.reports.safe import clip, one_line, visible

_WIDEST = 240
_RECOGNISED = 100  # characters by which a line is known, as a long one is clipped
_OPENING, _LEAD_UP = 8, 10  # rows kept at each end of what comes before the last turn
_AROUND_DIFFERENCE, _CLOSING = (3, 14), 4  # rows kept of the last turn
_AROUND_FOCUS = 3
_SHORTEST_FOLD, _SHORTEST_REPEAT = 10, 3
_MOST_TYPED = 60  # listed in one fold

_BLANK = tr("{count} blank lines")
_FOLDED = tr("{count} lines not shown")
_MEANWHILE = tr("; typed there: ")
_SAME_START = tr("as in the first run, up to here")
_SILENT = tr("nothing is printed")
_STOPPED = tr("the program is stopped here")
_ENDINGS = {
    Ending.EXITED: tr("the program ends"),
    Ending.WAITING: tr("the program waits for input"),
    Ending.CRASHED: tr("the program crashes"),
    Ending.MISSING: tr("the program cannot start"),
}


class Row(NamedTuple):
    """One line of the screen. All its text is safe to show."""

    printed: str = ""
    typed: str | None = None  # typed after `printed`, on the same line
    note: str = ""  # our words, in place of the program's
    last: bool = False  # part of the last turn
    trailing: str = ""  # signs for the white space that ends a line of the last turn
    lines: int = 1  # how many of the screen's it stands for


def rows(dialogue: Dialogue, lang: Lang, against: Dialogue | None = None) -> list[Row]:
    """The whole dialogue. Its focus stays unfolded, and so does its last turn where that differs from `against`."""
    before = _rows_before(dialogue, lang)
    kept = [(0, _OPENING), (len(before) - _LEAD_UP, len(before))]
    if not {spaced(line) for turn in dialogue.turns[-1:] for line in turn.split("\n")} & set(dialogue.focus):
        kept += _around_focus(before, dialogue)
    return _fold(before, kept, lang) + last_turn(dialogue, lang, against)


def rows_of_twin(twin: Dialogue, lang: Lang, first: Dialogue) -> list[Row]:
    """A second run, from where it parts from the first."""
    own, other = _rows_before(twin, lang), _rows_before(first, lang)
    same = next((n for n, pair in enumerate(zip(own, other, strict=False)) if pair[0] != pair[1]), None)
    same = (min(len(own), len(other)) if same is None else same) - 1  # a prompt may stand on the row before
    if same < _SHORTEST_REPEAT:
        return rows(twin, lang, first)
    rest, note = own[same:], Row(note=_SAME_START.pick(lang), lines=same)
    kept = [(0, _OPENING), (len(rest) - _LEAD_UP, len(rest))]
    return [note, *_fold(rest, kept, lang), *last_turn(twin, lang, first)]


def last_turn(dialogue: Dialogue, lang: Lang, against: Dialogue | None = None) -> list[Row]:
    """Spaces that end a line are shown only where `against` has the same line with other spaces."""
    own = _final_rows(dialogue, lang)
    other = _final_rows(against, lang) if against else []
    pairs = list(zip(own, other, strict=False))
    first = next((n for n, (ours, theirs) in enumerate(pairs) if ours != theirs), len(pairs))
    kept = [(first - _AROUND_DIFFERENCE[0], first + _AROUND_DIFFERENCE[1]), (len(own) - _CLOSING, len(own))]
    telling = {ours for ours, theirs in pairs if ours != theirs and ours.printed == theirs.printed and ours.printed}
    own = [row if row in telling else row._replace(trailing="") for row in own]
    shown = _fold(own, kept + _around_focus(own, dialogue), lang) or [Row(note=_SILENT.pick(lang), last=True)]
    if dialogue.ending:
        shown.append(Row(note=_ENDINGS.get(dialogue.ending, _STOPPED).pick(lang), last=True))
    return shown


def turn_rows(dialogue: Dialogue, turn: int, lang: Lang) -> list[Row]:
    """One turn and the line typed after it; nothing for a turn that never came."""
    if turn < min(len(dialogue.turns) - 1, len(dialogue.typed)):
        return _turn(dialogue.turns[turn], dialogue.typed[turn], lang)
    return last_turn(dialogue, lang) if turn == len(dialogue.turns) - 1 else []


def file_rows(text: str, lang: Lang) -> list[Row]:
    return _fold(_printed(text.removesuffix("\n").split("\n"), lang, last=False), [(0, _LEAD_UP)], lang)


def quoted(typed: str) -> str:
    return f"‹{typed}›"


def _rows_before(dialogue: Dialogue, lang: Lang) -> list[Row]:
    turns = zip(dialogue.turns[:-1], dialogue.typed, strict=False)
    return [row for turn, typed in turns for row in _turn(turn, typed, lang)]


def _around_focus(full: Sequence[Row], dialogue: Dialogue) -> list[tuple[int, int]]:
    """The stretch to keep for each line of the focus, where it first shows."""
    shown, kept = [spaced(row.printed)[:_RECOGNISED] for row in full], []
    for line in (visible(line)[:_RECOGNISED] for line in dialogue.focus):
        # Output that is judged as a whole has no typed lines in it, so a prompt runs on into the next row.
        if same := max((text for text in shown if line.endswith(text)), key=len, default=""):
            kept.append((shown.index(same) - _AROUND_FOCUS, shown.index(same) + _AROUND_FOCUS + 1))
    return kept


def _turn(printed: str, typed: str, lang: Lang) -> list[Row]:
    *lines, prompt = printed.split("\n")
    return [*_printed(lines, lang, last=False), Row(_shown(prompt), clip(one_line(typed), _WIDEST))]


def _final_rows(dialogue: Dialogue, lang: Lang) -> list[Row]:
    printed = dialogue.turns[-1] if dialogue.turns else ""
    return _printed(printed.removesuffix("\n").split("\n"), lang, last=True) if printed else []


def _printed(lines: Iterable[str], lang: Lang, last: bool) -> list[Row]:
    found: list[Row] = []
    for blank, group in groupby(lines, key=lambda line: not line.strip(" \t")):
        run = list(group)
        if blank and len(run) > 2:
            found.append(Row(note=_BLANK.pick(lang).format(count=len(run)), last=last, lines=len(run)))
            continue
        for line in run:
            text = line.rstrip(" \t")
            trailing = line[len(text) :].replace(" ", "·").replace("\t", "→") if last else ""
            found.append(Row(_shown(text), None, "", last, clip(trailing, _WIDEST)))
    return found


def _shown(line: str) -> str:
    return clip(visible(line[: _WIDEST + 1].expandtabs()), _WIDEST)


def _fold(full: list[Row], kept: Sequence[tuple[int, int]], lang: Lang) -> list[Row]:
    """One note for each stretch outside the `kept` ranges. It lists what was typed, so the run can be redone."""
    shown: list[Row] = []
    done = 0
    for start, end in [*sorted(kept), (len(full), len(full))]:
        if start - done >= _SHORTEST_FOLD:
            shown.append(_fold_note(full[done:start], lang))
            done = start
        shown += full[done:end]
        done = max(done, end)
    return shown


def _fold_note(stretch: Sequence[Row], lang: Lang) -> Row:
    count = sum(row.lines for row in stretch)
    note = _FOLDED.pick(lang).format(count=count)
    if typed := [quoted(row.typed) for row in stretch if row.typed is not None]:
        note += _MEANWHILE.pick(lang) + " ".join(typed[:_MOST_TYPED]) + " …" * (len(typed) > _MOST_TYPED)
    return Row(note=note, last=stretch[0].last, lines=count)
