"""A versioned CSV file that both people and the grader edit."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from graders.grading.store import write_atomically
from graders.model.errors import BadInput
from graders.model.text import Lang, Text, tr
from graders.readers.table import bare, number, parse_table, read_text

SHEET_FORMAT = 1

# What a spreadsheet would take for a formula, or our reader for a comment. A quote in front keeps it text.
_RISKY = re.compile(r"'*[=+\-@#＝＋－＠]")
_BLANK_BYTES = 8
# What git leaves around the rows of two copies. The rows themselves are all read.
_CONFLICT = re.compile(r"^(?:<{7}|={7}|>{7}|\|{7})(?: .*)?\r?$", re.MULTILINE)

SPLIT_NUMBER = tr(
    "'{written}' looks like one number, but a comma separates the cells here. Write it with a decimal point, or add "
    "a word to the cell after it."
)

_NO_HEADER = tr("{path} has no header. Its first row should be: {header}")
_COLUMN = tr("{path} must have one column headed '{name}', and has {count}.")
_AT = tr("{path}, line {line}: {what}")
_OTHER_FORMAT = tr("the format is '{found}', and this version of grade reads format {known}.")


@dataclass(frozen=True)
class Entry:
    line: int
    cells: Mapping[str, str]  # by heading; those of the user's own columns too
    raw: str = ""  # its first line as it was typed

    def __getitem__(self, heading: str) -> str:
        return self.cells.get(heading, "")

    def split_number(self, heading: str) -> str | None:
        """`1,5`, when its comma was taken for the end of the cell under this heading."""
        after = dict(pairwise(self.cells)).get(heading)
        if after in (None, "format") or not (self[heading].isdigit() and re.fullmatch(r"\d+", self[after or ""])):
            return None
        whole = f"{self[heading]},{self[after or '']}"
        return whole if whole in self.raw else None


@dataclass(frozen=True)
class Sheet:
    path: Path
    required: tuple[str, ...]
    optional: tuple[str, ...]
    later: tuple[str, ...] = ()  # optional too, and after `format`, so that no column of an older file moves

    @property
    def headings(self) -> tuple[str, ...]:
        return (*self.required, *self.optional, "format", *self.later)

    def read(self) -> list[Entry]:
        """A file that is missing or blank has no entries."""
        if not self.path.exists() or self._is_blank():
            return []
        known = {bare(heading): heading for heading in self.headings}
        text = _CONFLICT.sub("", read_text(self.path))
        table = parse_table(self.path, text, lambda cells: len(known.keys() & set(map(bare, cells))) > 1)
        if table is None:
            raise BadInput(_NO_HEADER.format(path=self.path, header=",".join(self.headings)))
        header = [known.get(bare(heading), heading) for heading in table.header]
        for name in self.headings:
            if header.count(name) > 1 or (name in self.required and name not in header):
                raise BadInput(_COLUMN.format(path=self.path, name=name, count=header.count(name)))
        lines = dict(enumerate(text.split("\n"), 1))
        entries = [
            Entry(row.line, dict(zip(header, map(_unguarded, row.cells), strict=True)), lines.get(row.line, ""))
            for row in table.rows
        ]
        self.refuse(
            (entry, _OTHER_FORMAT.format(found=entry["format"], known=SHEET_FORMAT))
            for entry in entries
            if entry["format"] and number(entry["format"]) != SHEET_FORMAT
        )
        return entries

    def write(self, rows: Sequence[Mapping[str, str]], lang: Lang) -> None:
        """Write the rows with a BOM, and with semicolons in French, so that Excel opens the file rightly."""
        header = list(dict.fromkeys([*self.headings, *(heading for row in rows for heading in row)]))
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if lang == "fr" else ",")
        writer.writerow(header)
        for row in rows:
            cells = {**row, "format": str(SHEET_FORMAT)}
            writer.writerow(_guarded(cells.get(heading, "")) for heading in header)
        write_atomically(self.path, text.getvalue().encode("utf-8-sig", "replace"))

    def at(self, entry: Entry, what: Text) -> Text:
        return _AT.format(path=self.path, line=entry.line, what=what) if entry.line else what

    def refuse(self, problems: Iterable[tuple[Entry, Text]]) -> None:
        """Raise BadInput with every problem, if there is one."""
        if texts := [self.at(entry, what) for entry, what in problems]:
            raise BadInput(Text.lines(*texts))

    def _is_blank(self) -> bool:
        small = self.path.is_file() and self.path.stat().st_size <= _BLANK_BYTES
        return small and not self.path.read_bytes().decode("utf-8-sig", "ignore").strip("\0 \t\r\n")


def _guarded(cell: str) -> str:
    return f"'{cell}" if _RISKY.match(cell) else cell


def _unguarded(cell: str) -> str:
    return cell.removeprefix("'") if _RISKY.match(cell) else cell
