"""A CSV for Canvas's gradebook import. It holds one assignment, so that no other can be changed by it."""

import re
from pathlib import Path

from graders.intake.roster import is_canvas, people_in
from graders.model.errors import BadInput
from graders.model.result import ClassResult, SubmissionResult
from graders.readers.table import Table, bare, number, parse_table, read_text
from graders.reports.gradebooks.lms import Export, cautions, listing, mark, submissions_of, unmatched
from graders.reports.gradebooks.spreadsheet import Cell, csv_bytes

_IDENTITY = ("Student", "LastName", "FirstName", "ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account")
_POINTS_POSSIBLE = "    Points Possible"
_ASSIGNMENT = re.compile(r"(?P<title>.*?)\s*\((?P<id>\d+)\)")


def new_gradebook(
    result: ClassResult, assignment: str | None = None, points: float | None = None, extra: bool = True
) -> Export:
    """Students with no score are left out: a blank cell would erase a grade that Canvas already has."""
    maximum = points or max((submission.max_score for submission in result.submissions), default=None)
    scored = [submission for submission in result.submissions if mark(submission, maximum, extra) is not None]
    if any((submission.origin.entry or "").removeprefix("LATE_").startswith("anon_") for submission in scored):
        raise BadInput(
            "The download was made with anonymous grading, so it has no user id that Canvas's import takes. "
            "Turn anonymous grading off, download the submissions again and grade those."
        )
    rows: list[list[Cell]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", assignment or result.title],
        [_POINTS_POSSIBLE, None, None, None, None, maximum],
        *([s.student, _user_id(s), None, None, None, mark(s, maximum, extra)] for s in scored),
    ]
    by_name = listing(
        "No Canvas id, so Canvas has only the exact name to go by (an exported GRADEBOOK matches more surely)",
        (submission.student for submission in scored if not _user_id(submission)),
    )
    return Export(_csv(rows), len(scored), (*by_name, *cautions(result.submissions, maximum, result.lang)))


def _csv(rows: list[list[Cell]]) -> bytes:
    """The first heading has no quotes: before version 3.3.1, Ruby's csv refuses a quote that follows the BOM."""
    return re.sub(rb'^(\xef\xbb\xbf)"(\w+)"', rb"\1\2", csv_bytes(rows))


def _user_id(submission: SubmissionResult) -> str | None:
    return submission.origin.lms_id if submission.origin.layout == "canvas" else None


def fill_gradebook(
    result: ClassResult, path: Path, assignment: str | None = None, points: float | None = None, extra: bool = True
) -> Export:
    """Take the students, and the assignment's id and points, from a gradebook that Canvas exported."""
    table = parse_table(path, read_text(path), lambda cells: {"id", "section"} <= set(map(bare, cells)))
    if not table or not is_canvas(table):
        raise BadInput(
            f"{path} is not a Canvas gradebook: no row has the headings Student, ID and Section. "
            "In Canvas, choose Grades, then Export."
        )
    column = _assignment_column(table, assignment, result)
    maximum = points or _points_possible(table, column)
    people = people_in(table)
    found = submissions_of(people, result)
    if not found and result.submissions:
        raise BadInput(f"No row of {path} matches a graded student. Is it the gradebook of another course?")

    identity = {name: index for name in (*_IDENTITY, "Section") if (index := table.column([name])) is not None}
    rows: list[list[Cell]] = []
    excused, changed = [], []
    for index, submission in sorted(found.items()):
        row, grade = table.rows[index], mark(submission, maximum, extra)
        if row.at(column).upper() == "EX":
            excused.append(submission.student)
        elif grade is not None:
            cells = {name: row.at(place) for name, place in identity.items()} | {"ID": people[index].origin.lms_id}
            rows.append([*cells.values(), grade])
            if row.at(column) and number(row.at(column)) != grade:
                changed.append(submission.student)
    head: list[list[Cell]] = [[*identity, table.header[column]]]
    if maximum:
        head.append([_POINTS_POSSIBLE, *[None] * (len(identity) - 1), maximum])
    notes = (
        f"The grades go to the assignment {table.header[column]}.",
        *unmatched(people, found, result),
        *([] if maximum else ["The gradebook gives no points possible, so nothing was scaled: see --points."]),
        *listing("Excused, and left so", excused),
        *listing("An earlier grade is replaced", changed),
        *cautions(found.values(), maximum, result.lang),
    )
    return Export(_csv(head + rows), len(rows), notes)


def _assignment_column(table: Table, wanted: str | None, result: ClassResult) -> int:
    columns = {index: found for index, heading in enumerate(table.header) if (found := _ASSIGNMENT.fullmatch(heading))}
    names = {bare(wanted)} if wanted else {bare(result.title), bare(result.exercise)}
    chosen = [index for index, found in columns.items() if names & {*map(bare, (found[0], *found.groups()))}]
    chosen = chosen or table.columns(names - {bare(name) for name in (*_IDENTITY, "Section")})
    if not chosen and not wanted and len(columns) == 1:
        # With no grade in it yet, nothing can be overwritten by mistake.
        rows = [row for row, person in zip(table.rows, people_in(table), strict=True) if person.name]
        chosen = [index for index in columns if all(number(row.at(index)) is None for row in rows)]
    if len(chosen) != 1:
        raise BadInput(
            f"{table.path} has {len(chosen) or 'no'} assignments named {wanted or result.title!r}. "
            f"Choose one with --assignment: {'; '.join(found[0] for found in columns.values()) or 'it has none'}."
        )
    return chosen[0]


def _points_possible(table: Table, column: int) -> float | None:
    for row in table.rows:
        if "pointspossible" in map(bare, row.cells):
            if row.at(column) and number(row.at(column)) is None:
                raise BadInput(
                    f"{table.path}, line {row.line}: the points possible, {row.at(column)!r}, are no number."
                )
            return number(row.at(column))
    return None
