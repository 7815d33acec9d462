"""The term's gradebook, for a spreadsheet and for Canvas."""

from dataclasses import replace
from pathlib import Path

from graders.grading.term import Cell, Line, Term
from graders.model.result import ClassResult, Standing, SubmissionResult
from graders.model.submission import Origin
from graders.model.text import Lang, tr
from graders.reports import words
from graders.reports.gradebooks import canvas, spreadsheet
from graders.reports.gradebooks.lms import Export, listing
from graders.reports.overview import alphabetical

TOTAL = "Term total"
STATES = {"missing": tr("missing"), "pending": tr("pending")}


def in_order(term: Term) -> list[Line]:
    return sorted(term.lines, key=lambda line: alphabetical(line.person.name))


def shown(cell: Cell, lang: Lang) -> str:
    return words.number(cell.points, lang) if cell.state == "scored" else STATES[cell.state].pick(lang)


def term_csv(term: Term, locale: Lang) -> bytes:
    """A cell with no score is empty, and the last columns say why."""
    groups = [name for name in term.groups if name is not None]
    rows: list[list[spreadsheet.Cell]] = [
        [
            *("student", "email", "total (%)"),
            *(f"{name} (%)" if name != "total" else "total (group, %)" for name in groups),
            *(f"{exercise.id} (/{words.number(exercise.max_score, 'en')})" for exercise in term.exercises),
            *("missing", "dropped", "late", "provisional", "pending"),
        ]
    ]
    for line in in_order(term):
        flags = [
            (c.state == "missing", c.dropped, c.penalty > 0, c.provisional, c.state == "pending") for c in line.cells
        ]
        named = [
            " ".join(exercise.id for exercise, holds in zip(term.exercises, column, strict=True) if holds)
            for column in zip(*flags, strict=True)
        ]
        points = [cell.points if cell.state == "scored" else None for cell in line.cells]
        rows.append([line.person.name, line.person.origin.email, line.total, *line.groups.values(), *points, *named])
    return spreadsheet.csv_bytes(rows, locale)


def term_for_canvas(term: Term, gradebook: Path | None = None, assignment: str | None = None) -> Export:
    """The total as one assignment, out of 100. It has no other column, where an empty cell would erase a grade."""
    totals: dict[str, SubmissionResult] = {}
    for number, line in enumerate(in_order(term)):
        name, origin = line.person.name, line.person.origin
        name = f"{name} ({origin.lms_id or origin.email or number})" if name in totals else name
        status = Standing.UNUSABLE if line.total is None else Standing.GRADED
        origin = replace(origin, late=None) if origin.layout == "canvas" else Origin(email=origin.email)
        totals[name] = SubmissionResult(student=name, status=status, score=line.total, max_score=100, origin=origin)
    result = ClassResult(exercise=TOTAL, title=TOTAL, sandbox="", submissions=tuple(totals.values()))
    export = (
        canvas.fill_gradebook(result, gradebook, assignment or TOTAL)
        if gradebook
        else canvas.new_gradebook(result, assignment)
    )
    unsettled = (
        line.person.name for line in term.lines if line.total is not None and any(c.provisional for c in line.cells)
    )
    return replace(export, notes=(*export.notes, *listing("Totals that hold a provisional score", unsettled)))
