"""The class list, which shows who handed in nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graders.intake.handin import Handin
from graders.intake.matching import Person, match, may_be, name_key
from graders.intake.scanning import named_apart
from graders.intake.tree import Flaw, printable
from graders.intake.workbook import is_workbook, sheets_of
from graders.intake.worksheet import parse_worksheet
from graders.model.errors import BadInput
from graders.model.submission import Origin
from graders.model.text import tr
from graders.readers.table import Row, Table, bare, parse_table, read_text

MISSING = tr("The submission is missing: nothing was handed in.")
NOT_LISTED = tr("This student is not on the roster.")

_FULL = (
    *("full name", "student name", "nom complet", "vollständiger Name", "nombre completo", "nom et prénom"),
    *("student", "students", "étudiant", "élève", "estudiante", "roster identifier"),
)
_FIRST = ("first name", "given name", "first", "prénom", "Vorname", "nombre")
_LAST = ("last name", "surname", "family name", "last", "nom de famille", "Nachname", "apellidos", "apellido")
_FULL_OR_LAST = ("name", "names", "nom")
_EMAIL = (
    *("email", "email address", "mail", "courriel", "adresse de courriel", "adresse email", "E-Mail-Adresse"),
    *("correo", "dirección de correo"),
)
_IDS = (
    *("username", "login", "user", "SIS Login ID", "github username", "github", "folder", "nom d'utilisateur"),
    *("id", "identifier", "identifiant", "student id", "student number", "user id", "SIS User ID", "id number"),
    *("OrgDefinedId", "matricule", "numéro d'identification", "numéro étudiant", "Matrikelnummer"),
)
_NOBODY = re.compile(r"[\W_]*|[\d ]*(grand )?totals?[\W\d]*", re.IGNORECASE)
_HEADINGS = {bare(name) for name in (*_FULL, *_FIRST, *_LAST, *_FULL_OR_LAST, *_EMAIL, *_IDS)}


def read_roster(path: Path) -> list[Person]:
    """A Moodle worksheet, a Canvas gradebook, a table with a column of names, e-mails or logins, or a name a line."""
    texts = sheets_of(path) if is_workbook(path) else [read_text(path)]
    # Of a workbook's sheets, the first that has a header.
    tables = {
        text: parse_table(path, text, lambda cells: any(bare(cell) in _HEADINGS for cell in cells)) for text in texts
    }
    text = next((text for text, table in tables.items() if table and table.rows), texts[0])
    table = tables[text]
    if sheet := parse_worksheet(path, text):
        people = [sheet.person(row) for row in sheet.table.rows]
    elif table:
        people = people_in(table)
    else:
        people = _one_a_line(path, text)
    # A row that was pasted twice is one person; a bare name that stands twice may be two.
    people = [p for p, times in Counter(people).items() if p.name for _ in range(times if p == Person(p.name) else 1)]
    if not people:
        raise BadInput(f"{path} has a header but lists no student.")
    return people


def is_canvas(table: Table) -> bool:
    return all(table.columns(names) for names in (["Student", "LastName"], ["ID"], ["Section"]))


def people_in(table: Table) -> list[Person]:
    """A person a row, with no name where the row is nobody's."""
    first, email = table.column(_FIRST), table.column(_EMAIL)
    last = table.column((*_LAST, *_FULL_OR_LAST))
    full = table.column(_FULL)
    names = [full] if full is not None and None in (first, last) else [first, last]
    ids = [index for heading in _IDS for index in table.columns([heading])]
    if full is not None and table.column(_FULL_OR_LAST) is not None and first is None:
        names, ids = [last], [full, *ids]  # `student,name`: the student is the folder or the login
    canvas_id = table.column(["ID"]) if is_canvas(table) else None

    def person(row: Row) -> Person:
        logins = tuple(_id(row.at(index)) for index in ids if bare(row.at(index)) and index != canvas_id)
        name = " ".join(" ".join(row.at(index) for index in names).split()) or next(iter(logins), row.at(email))
        is_canvas_own = bare(name) in ("", "pointspossible", "manualposting", "muted", "studenttest", "teststudent")
        if _NOBODY.fullmatch(name) or (canvas_id is not None and is_canvas_own):
            return Person("")
        layout = "roster" if canvas_id is None else "canvas"
        return Person(
            printable(name), Origin(layout, _id(row.at(canvas_id)) or None, email=row.at(email) or None), logins
        )

    return [person(row) for row in table.rows]


def _id(cell: str) -> str:
    """Brightspace writes `#1234`, and a spreadsheet may have made `1234.0` of a number."""
    return re.sub(r"^#|(?<=\d)[.,]0+$", "", cell)


def _one_a_line(path: Path, text: str) -> list[Person]:
    lines = [line.strip().strip(',;"') for line in text.splitlines() if not line.startswith("#")]
    if any(line.count(",") > 1 or ";" in line or "\t" in line or ("," in line and "@" in line) for line in lines):
        raise BadInput(
            f"{path} has several columns but no header that says which is which. "
            "Head them with `name` (or `first name` and `last name`), `email` or `login`."
        )
    return [
        Person(printable(" ".join(line.split())), Origin("roster", email=line if "@" in line else None))
        for line in lines
    ]


def with_roster(handins: Sequence[Handin], roster: Sequence[Person]) -> list[Handin]:
    """The hand-ins with what the roster says of them, and an unusable one for each person who has none."""
    pairs = match(roster, {handin.student: handin.origin for handin in handins})
    listed = {student: roster[index] for index, student in pairs.items()}
    members = Counter(pairs.values())
    spare: defaultdict[str, list[Handin]] = defaultdict(list)
    for handin in handins:
        if handin.student not in listed:
            spare[name_key(handin.student)].append(handin)
    missing = []
    for person in (person for index, person in enumerate(roster) if index not in pairs):
        # Among namesakes it is known how many handed in, though not which.
        namesakes = spare[name_key(person.name)]
        if namesake := next((handin for handin in namesakes if may_be(person, handin.origin)), None):
            namesakes.remove(namesake)
        else:
            missing.append(Handin(person.name, person.origin, (Flaw("missing", MISSING),)))

    strangers = {handin.student for namesakes in spare.values() for handin in namesakes}
    settled = []
    for handin in handins:
        if handin.student in strangers:
            handin = replace(handin, notes=(*handin.notes, NOT_LISTED))
        elif members[handin.student] == 1:
            handin = replace(handin, origin=_completed(handin.origin, listed[handin.student].origin))
        settled.append(handin)
    return named_apart(missing, settled)


def _completed(origin: Origin, row: Origin) -> Origin:
    late = row.late if origin.late is None else origin.late
    return replace(origin, email=row.email or origin.email, handed_in=origin.handed_in or row.handed_in, late=late)
