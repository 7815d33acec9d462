"""Moodle's grading worksheet, in any language: by its headings where we know them, else by its shape."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from graders.intake.matching import Person
from graders.intake.tree import printable
from graders.model.submission import Origin
from graders.readers.dates import iso_time
from graders.readers.table import Row, Table, bare, number, parse_table

IDENTIFIER = ("Identifier", "Identifiant", "Identificador", "ID")
GRADE = ("Grade", "Note", "Bewertung", "Calificación")
GRADED_ON = (
    "Last modified (grade)",
    "Dernière modification (note)",
    "Zuletzt geändert (Bewertung)",
    "Última modificación (calificación)",
)
FEEDBACK = (
    "Feedback comments",
    "Feedback par commentaires",
    "Feedback als Kommentar",
    "Comentarios de retroalimentación",
)
_MAXIMUM = ("Maximum grade", "Note maximale", "Bestwertung", "Calificación máxima")
_NAME = ("Full name", "Nom complet", "Vollständiger Name", "Nombre completo")
_STATUS = ("Status", "Statut", "Estado")
_PARTICIPANT = re.compile(r"[^\W\d][^\d@]*?\s*(\d+)")
_LATE = re.compile(r"\b(late|retard|spät|verspätet|tarde|retraso|después)\b", re.IGNORECASE)
_BRACKETS = re.compile(r"[(（]\D+[)）]$")


@dataclass(frozen=True)
class Worksheet:
    table: Table
    identifier: int
    grade: int
    maximum: int | None  # None when the assignment is graded on a scale
    feedback: int | None

    def person(self, row: Row) -> Person:
        """A row that is no participant's, such as a total, gives a person with no name and no id."""
        found = _PARTICIPANT.fullmatch(row.at(self.identifier))
        if not found:
            return Person("")
        name = self.table.column(_NAME)
        # With blind marking there is no name, and the status follows the identifier.
        if name is None and any("@" in cell for cell in row.cells[2 : self.grade]):
            name = 1
        others = [cell for index, cell in enumerate(row.cells[: self.grade]) if index not in (name, self.identifier)]
        email = next((cell for cell in row.cells if re.fullmatch(r"[^\s@]+@[^\s@]+", cell)), None)
        handed_in = self._handed_in(row)
        status = row.at(self.table.column(_STATUS))
        late = bool(_LATE.search(status)) if handed_in and status else None
        origin = Origin("moodle", found[1], email=email, handed_in=handed_in, late=late)
        return Person(printable(row.at(name) or row.at(self.identifier)), origin, teams=tuple(others))

    def _handed_in(self, row: Row) -> str | None:
        dated = [index for index in _with_brackets(self.table) if index not in self.table.columns(GRADED_ON)]
        return iso_time(row.at(dated[0])) if dated and len(_with_brackets(self.table)) > 1 else None


def parse_worksheet(path: Path, text: str) -> Worksheet | None:
    table = parse_table(path, text, _is_header)
    if not table:
        return None
    identifier = table.column(IDENTIFIER) or 0
    rows = [row for row in table.rows if _PARTICIPANT.fullmatch(row.at(identifier))]
    if not rows:
        return None
    grade, maximum = table.column(GRADE), table.column(_MAXIMUM)
    # On points, the grade directly precedes the maximum, which is the same number in every row.
    pairs = [
        index
        for index in range(1, len(table.header) - 1)
        if number(rows[0].at(index + 1))
        and len({number(row.at(index + 1)) for row in rows}) == 1
        and all(not row.at(index) or number(row.at(index)) is not None for row in rows)
    ]
    if grade is None and not pairs:
        return None
    grade = pairs[-1] if grade is None else grade
    if maximum is None and grade in pairs:
        maximum = grade + 1
    feedback = table.column(FEEDBACK)
    if feedback is None and not table.columns(GRADED_ON) and _with_brackets(table)[-1] == len(table.header) - 2:
        feedback = len(table.header) - 1
    return Worksheet(table, identifier, grade, maximum, feedback)


def _is_header(cells: Sequence[str]) -> bool:
    known = any(bare(cell) == bare(name) for cell in cells for name in GRADED_ON)
    return known or sum(bool(_BRACKETS.search(cell)) for cell in cells) > 1


def _with_brackets(table: Table) -> list[int]:
    """`Last modified (submission)` and `Last modified (grade)`, in any language."""
    return [index for index, heading in enumerate(table.header) if _BRACKETS.search(heading)]
