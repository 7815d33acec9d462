"""CSV as people and spreadsheets save it: any usual separator and encoding, with titles and blank rows."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from graders.model.errors import BadInput
from graders.model.frozen import frozen
from graders.readers.encoding import decode_file
from graders.readers.words import fold

LARGEST_MIB = 32

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50  # rows
_END = "\0end"  # follows the last line, and is swallowed by a quote that was left open
_NUMBER = re.compile(r"\+?(?P<whole>\d[\d.,'’]*?|)(?:[.,](?P<part>\d+))?(?P<power>[Ee][+-]?\d+)?")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


@frozen
class Row:
    line: int
    cells: tuple[str, ...]

    def at(self, column: int | None) -> str:
        return "" if column is None else self.cells[column]


@frozen
class Table:
    """Cells are trimmed, no row is blank, and every row is as wide as the header."""

    path: Path
    header: tuple[str, ...]
    rows: tuple[Row, ...]

    def columns(self, names: Collection[str]) -> list[int]:
        """The columns with one of these headings, whatever their case, accents and punctuation."""
        wanted = {bare(name) for name in names}
        return [index for index, heading in enumerate(self.header) if bare(heading) in wanted]

    def column(self, names: Collection[str]) -> int | None:
        """The column with the first of these headings that there is."""
        return next((index for name in names for index in self.columns([name])), None)


def bare_words(text: str) -> list[str]:
    """Runs of letters and digits, without case or accents, in any script."""
    return re.findall(r"[^\W_]+", "".join(sign for sign in fold(text) if not unicodedata.combining(sign)))


@lru_cache(maxsize=4096)
def bare(text: str) -> str:
    """What is left of a heading or a name without its case, accents, spaces and punctuation."""
    return "".join(bare_words(text))


def number(cell: str) -> float | None:
    """`7.5` or `7,5`. As in Canvas, the last mark is the decimal one; `1 000,00` and `1,000.00` are a thousand."""
    found = _NUMBER.fullmatch(re.sub(r"\s", "", unicodedata.normalize("NFKC", cell)))
    if not found or not (found["whole"] or found["part"]):
        return None
    value = float(re.sub(r"\D", "", found["whole"]) + f".{found['part'] or 0}{found['power'] or ''}")
    return value if math.isfinite(value) else None


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as stream:
            data = stream.read((LARGEST_MIB << 20) + 1)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from error
    if len(data) > LARGEST_MIB << 20:
        raise BadInput(f"{path} is over the limit of {LARGEST_MIB} MiB for a table.")
    if data.startswith(_WORKBOOKS):
        raise BadInput(f"{path} is a workbook or an archive, not a CSV file. In the spreadsheet, save it as CSV.")
    text = decode_file(data).rstrip("\0\x1a")
    if "\0" in text:
        raise BadInput(f"{path} is not text. In the spreadsheet, save it as CSV.")
    if not text.strip():
        raise BadInput(f"{path} is empty.")
    return text


def parse_table(path: Path, text: str, is_header: Callable[[Sequence[str]], bool]) -> Table | None:
    """The table under the widest of the first rows that `is_header` accepts; None when it accepts none."""
    csv.field_size_limit(max(csv.field_size_limit(), LARGEST_MIB << 20))
    headers = [
        (row, separator)
        for separator in _SEPARATORS
        for _, row in zip(range(_HEADER_WITHIN), _rows(text, separator), strict=False)
        if is_header(row.cells)
    ]
    if not headers:
        return None
    # A title may hold a heading's word too, but it has fewer cells. A row of data has no more than its header.
    firsts = {separator: _first_full(headers, separator) for _, separator in headers}
    separator = max(firsts, key=lambda separator: _filled(firsts[separator]))
    return _under(firsts[separator], list(_rows(f"{text}\n{_END}", separator)), path)


def _first_full(headers: Sequence[tuple[Row, str]], separator: str) -> Row:
    rows = [row for row, used in headers if used == separator]
    return next((row for row in rows if _filled(row) > 1), rows[0])


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _rows(text: str, separator: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    line = 1
    for cells in reader:
        row = Row(line, tuple(cell.strip().strip("\ufeff\u200b") for cell in cells))
        line = reader.line_num + 1
        if any(row.cells):
            yield row


def _under(header: Row, rows: list[Row], path: Path) -> Table:
    *rows, last = rows
    if last.cells != (_END,):
        raise BadInput(f'{path}, line {last.line}: a quote (") is opened and never closed.')
    kept = [index for index, heading in enumerate(header.cells) if heading]
    body = []
    for row in rows:
        if row.line <= header.line or row.cells == header.cells or row.cells[0].startswith("# "):
            continue
        if any(row.cells[len(header.cells) :]):
            raise BadInput(
                f"{path}, line {row.line}: the row has {len(row.cells)} cells and the header has "
                f"{len(header.cells)}. Put quotes around a cell that holds the separator."
            )
        cells = tuple(row.cells[index] if index < len(row.cells) else "" for index in kept)
        if any(map(bare, cells)):  # else it is a rule or a fence
            body.append(Row(row.line, cells))
    return Table(path, tuple(header.cells[index] for index in kept), tuple(body))
