"""Write CSV in which text stays text and numbers stay numbers."""

import re
from collections.abc import Iterable, Sequence

from graders.readers.table import number

Cell = str | float | None

_FORMULA = re.compile(r"[\t\r\n]|\s*[=+\-@＝＋－＠]")


def figure(value: float, decimal: str = ".") -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", decimal)


def csv_bytes(rows: Iterable[Sequence[Cell]], separator: str = ",", decimal: str = ".") -> bytes:
    """With a BOM, without which Excel does not read UTF-8. Moodle and Canvas accept one."""
    lines = (separator.join(_cell(cell, decimal) for cell in row) + "\r\n" for row in rows)
    return "".join(lines).encode("utf-8-sig", "replace")


def _cell(cell: Cell, decimal: str) -> str:
    if cell is None or cell == "":
        return ""
    if not isinstance(cell, str):
        return figure(cell, decimal)
    # Moodle writes a lone `-` for a date that is not set, and wants it back.
    if _FORMULA.match(cell) and cell != "-" and number(cell.removeprefix("-")) is None:
        cell = "'" + cell
    return '"' + cell.replace('"', '""') + '"'
