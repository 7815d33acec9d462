"""What is laid out over several lines: tables, drawings and boards."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise, zip_longest
from typing import TypeVar

from graders.judge.facts.turns import Context, Reading, Turn
from graders.judge.phrases import quoted
from graders.model.facts import DrawingFact, GridFact, TableFact
from graders.model.text import Text, tr, trn
from graders.model.verdict import Finding
from graders.readers.numbers import Rounding, close, show, with_points

T = TypeVar("T")
Row = list[float]
# A line of a board, and a place in that line.
Cell = tuple[int, int]

NO_TABLE = tr("{when}, your program should have printed a table whose first row is {expected}, but no line of it is.")
WRONG_ROW = tr("{when}, row {row} of the table should be {expected}, but your program printed {actual}.")
WRONG_HEIGHT = tr("{when}, the table should have {expected}, but your program's has {actual}.")
NO_DRAWING = tr("{when}, your program should have drawn a figure of {lines}, but it drew none.")
WRONG_LINE = tr(
    "{when}, line {row} of the figure should be {expected}, but your program drew {actual}. Spaces are shown as ·."
)
WRONG_BOARD = tr(
    "{when}, your program should have shown the board {expected} (/ parts the rows, and · is an empty square), "
    "but it did not."
)
NOTHING = tr("nothing")


def read_table(fact: TableFact, context: Context) -> Reading:
    (template,) = context.templates([fact.table])

    def rows(turn: Turn) -> list[Row]:
        filled = (holes for line in turn.expected for holes in template.values(line))
        return [[item for hole in holes for item in hole if not isinstance(item, str)] for holes in filled]

    return _each_turn({turn: found for turn in context.turns if (found := rows(turn))}, _table_fault)


def _table_fault(turn: Turn, wanted: list[Row]) -> Finding | None:
    numbered = [(line, row) for line in turn.said if (row := with_points(re.sub(r"(?<=\d)-|-{2,}", " ", line)))]
    lines = [row for _, row in numbered]
    tries = [(start, headed) for start in range(len(lines)) for headed in (0, 1)]

    def rows_right(start: int, headed: int) -> int:
        same = (_same_row(row, line[headed:]) for row, line in zip(wanted, lines[start:], strict=False))
        count = next((n for n, right in enumerate((*same, False)) if not right), 0)
        heads = [line[0] for line in lines[start : start + count]]
        return count if not headed or all(a < b for a, b in pairwise(heads)) else 0

    def height(start: int, headed: int) -> int:
        """With the lines around it that are as wide, but for a heading."""
        width, end = len(lines[start]), start + len(wanted)
        below = len(wanted[-1]) > 1 and end < len(lines) and len(lines[end]) >= len(lines[end - 1])
        above = start and len(lines[start - 1]) == width > 1 and not any(lines[start - 1][headed:])
        return len(wanted) + bool(below) + bool(above)

    whole = [height(*one) for one in tries if rows_right(*one) == len(wanted)]
    if whole:
        found = turn.wrong(WRONG_HEIGHT, "height", expected=_rows(len(wanted)), actual=min(whole))
        return None if len(wanted) in whole else found
    start, headed = max(tries, key=lambda one: rows_right(*one), default=(0, 0))
    if not (count := rows_right(start, headed)):
        if near := [line for line in lines if len(line) > 1 and line[0] == wanted[0][0]]:
            return turn.wrong(WRONG_ROW, tuple(near[0]), row=1, expected=_row(wanted[0]), actual=_row(near[0]))
        return turn.wrong(NO_TABLE, "no table", omission=not lines, expected=_row(wanted[0]))
    if start + count == len(lines):
        return turn.wrong(WRONG_HEIGHT, "height", expected=_rows(len(wanted)), actual=count)
    printed, actual = numbered[start + count][0], lines[start + count][headed:]
    about = [printed, *(line for line in turn.expected if with_points(line) == wanted[count])][:2]
    return turn.wrong(
        WRONG_ROW, tuple(actual), about=about, row=count + 1, expected=_row(wanted[count]), actual=_row(actual)
    )


def _same_row(wanted: Row, row: Row) -> bool:
    def same(one: float, other: float) -> bool:
        places = min(getattr(one, "places", 0), getattr(other, "places", 0))
        return close(one, other, 0.55 * 10.0**-places if places else 0, Rounding.EXACT_TIES)

    return len(wanted) == len(row) and all(map(same, wanted, row))


def _rows(count: int) -> Text:
    return trn("{count} row", "{count} rows", count).format(count=count)


def _row(row: Row) -> Text:
    return quoted(" ".join(map(show, row)))


def read_drawing(fact: DrawingFact, context: Context) -> Reading:
    def figures(text: str) -> list[list[str]]:
        lines = (line.rstrip() for line in text.split("\n"))
        runs = groupby(lines, key=lambda line: bool(line) and set(line) <= {*fact.drawing, " "})
        return [list(figure) for is_drawn, figure in runs if is_drawn]

    drawn = {turn: figures(turn.run.turns[turn.number]) for turn in context.turns if turn.is_reached}
    wanted = {turn: found for turn in context.turns if (found := figures(turn.ours.turns[turn.number]))}
    lines = [{line for figure in drawn[turn] for line in figure} for turn in wanted if turn in drawn]
    # A line that is the same whatever is to be drawn, and that the reference lacks somewhere, is a border.
    ours = [{line for figure in found for line in figure} for found in wanted.values()]
    borders = {line for line in set.intersection(*lines) if len(line) > 4} - set.intersection(*ours) if lines else set()

    def fault(turn: Turn, expected: list[list[str]]) -> Finding | None:
        flat = [line for figure in expected for line in figure]
        actual = [trimmed for figure in drawn[turn] if (trimmed := _trimmed(figure, borders - set(flat)))]
        rest = iter(actual)
        if all(figure in rest for figure in expected) or flat in actual:
            return None
        if not actual:
            height = trn("{count} line", "{count} lines", len(flat)).format(count=len(flat))
            return turn.wrong(NO_DRAWING, "none", omission=True, lines=height)
        nearest = actual if len(expected) > 1 else [max(actual, key=len)]
        rows = enumerate(zip_longest(flat, (line for figure in nearest for line in figure), fillvalue=""), 1)
        row, (ours, theirs) = next((one for one in rows if one[1][0] != one[1][1]), (1, (flat[0], "")))
        return turn.wrong(
            WRONG_LINE, (row, theirs), about=(ours, theirs), row=row, expected=_visible(ours), actual=_visible(theirs)
        )

    return _each_turn(wanted, fault)


def _trimmed(figure: list[str], borders: set[str]) -> list[str]:
    figure = figure[1:] if figure[0] in borders else figure
    return figure[:-1] if figure and figure[-1] in borders else figure


def _visible(line: str) -> Text:
    return quoted(line.replace(" ", "·")) if line else NOTHING


def _each_turn(wanted: dict[Turn, T], fault: Callable[[Turn, T], Finding | None]) -> Reading:
    reading = Reading(list(wanted))
    for turn in (turn for turn in wanted if turn.is_reached):
        if found := fault(turn, wanted[turn]):
            reading.wrong[turn] = found
        else:
            reading.right.append(turn)
    return reading


def read_grid(fact: GridFact, context: Context) -> Reading:
    """Each cell of the reference's board has one place in the program's that follows it, in the same layout."""
    marks = {mark.upper() for mark in fact.grid}
    boards, last = {}, dict[Cell, str]()
    for turn in context.turns:
        board = _marked(_board_lines(turn.ours.turns[turn.number], marks), list, marks, from_end=True)
        # A board that is only shown again, as after a refused move, is not demanded.
        if board and (turn.number == 0 or board != last):
            boards[turn] = board
        last = board or (last if turn.number else {})
    reading = Reading(list(boards))
    boards = {turn: board for turn, board in boards.items() if turn.is_reached}
    cells = sorted({cell for board in boards.values() for cell in board})
    tries = (_wrong_boards(boards, cells, shown) for shown in _views(list(boards), marks))
    wrong = min(tries, key=len, default=set(boards))
    for turn, board in boards.items():
        if turn in wrong:
            reading.wrong[turn] = turn.wrong(WRONG_BOARD, "board", expected=_board(board, cells))
        else:
            reading.right.append(turn)
    return reading


def _board_lines(text: str, marks: set[str]) -> list[str]:
    """Lines with no words, but for a label such as "Row 1:"."""
    lines = (re.sub(r"^\s*[^\W\d_]{3,} ?\d+\W?", "", line).upper() for line in text.split("\n"))
    return [line for line in lines if line.strip() and all(set(w) <= marks for w in re.findall(r"[^\W\d_]{2,}", line))]


def _marked(lines: list[str], split: Callable[[str], list[str]], marks: set[str], from_end: bool) -> dict[Cell, str]:
    rows = enumerate(map(split, lines), -len(lines) if from_end else 0)
    return {(row, n): piece for row, pieces in rows for n, piece in enumerate(pieces) if piece in marks}


def _views(turns: Sequence[Turn], marks: set[str]) -> Iterator[dict[Turn, dict[Cell, str]]]:
    """The ways to count places in a board: cells may be evenly wide, or only evenly parted."""
    splits: tuple[Callable[[str], list[str]], ...] = (
        list,
        lambda line: [piece.strip(" '\"[]") for piece in re.split(r"[|,│\t]", line)],
        lambda line: re.findall(r"\w+|[^\w\s]", line),
    )
    for split in splits:
        for from_end in (True, False):
            yield {t: _marked(_board_lines(t.run.turns[t.number], marks), split, marks, from_end) for t in turns}


def _wrong_boards(
    boards: dict[Turn, dict[Cell, str]], cells: list[Cell], shown: dict[Turn, dict[Cell, str]]
) -> set[Turn]:
    def misses(cell: Cell, place: Cell) -> set[Turn]:
        return {turn for turn, board in boards.items() if board.get(cell) != shown[turn].get(place)}

    places = sorted({place for board in shown.values() for place in board})
    chosen: list[Cell] = []
    for n, cell in enumerate(cells):
        later = [place for place in places if not chosen or place > chosen[-1]]
        in_layout = [place for place in later if not n or (place[0] == chosen[-1][0]) == (cell[0] == cells[n - 1][0])]
        if not in_layout:
            break
        chosen.append(min(in_layout, key=lambda place: len(misses(cell, place))))
    unplaced = {turn for turn, board in boards.items() if any(cell in board for cell in cells[len(chosen) :])}
    return unplaced.union(*map(misses, cells, chosen))


def _board(board: dict[Cell, str], cells: list[Cell]) -> Text:
    rows = groupby(cells, key=lambda cell: cell[0])
    return quoted(" / ".join(" ".join(board.get(cell, "·") for cell in row) for _, row in rows))
