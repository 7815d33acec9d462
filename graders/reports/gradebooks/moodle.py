"""Moodle's grading worksheet filled in, and the zip of feedback files that goes with it."""

import html
import io
import re
import zipfile
from pathlib import Path

from graders.intake import worksheet
from graders.intake.worksheet import Worksheet
from graders.model.errors import BadInput
from graders.model.result import ClassResult, CriterionResult, Standing, SubmissionResult
from graders.model.text import Lang, Text, tr
from graders.model.verdict import Status
from graders.readers.table import Row, bare, number, read_text
from graders.readers.terminal import plain
from graders.reports import words
from graders.reports.fallback import OnFailure
from graders.reports.feedback import decisions, feedback, rubric_lines
from graders.reports.gradebooks.lms import Export, cautions, listing, mark, submissions_of, unmatched
from graders.reports.gradebooks.spreadsheet import Cell, csv_bytes
from graders.reports.safe import visible

_SPELLINGS = {
    name.casefold(): name
    for name in (*worksheet.IDENTIFIER, *worksheet.GRADE, *worksheet.GRADED_ON, *worksheet.FEEDBACK)
}
_STATUSES = {
    Status.PARTIAL: tr("partly right"),
    Status.FAILED: tr("failed"),
    Status.REVIEW: tr("to be checked by the instructor"),
}
_LABEL = tr("{what}: {detail}")
_EXTRA = tr("Extra credit")
# Around our part of a comment. Moodle strips the tags from a worksheet that is downloaded, and leaves these.
_OPEN, _CLOSE = "⟦", "⟧"
_DOES_NOT_BUILD = tr("The program does not compile.")


def read_worksheet(path: Path) -> Worksheet:
    sheet = worksheet.parse_worksheet(path, read_text(path))
    if not sheet:
        raise BadInput(
            f"{path} is not a Moodle grading worksheet: it needs the columns Identifier, Grade and Last modified "
            "(grade), in Moodle's language, and rows such as `Participant 4711`. In the assignment's submissions, "
            "choose Download grading worksheet."
        )
    if sheet.maximum is None:
        raise BadInput(f"{path} has no maximum grade. Set the assignment's grade type to Point, and download it again.")
    return sheet


def fill_worksheet(result: ClassResult, sheet: Worksheet, extra: bool = True) -> Export:
    """Only grades and comments change, and only for students with a score."""
    people = [sheet.person(row) for row in sheet.table.rows]
    found = submissions_of(people, result)
    if not found and result.submissions:
        raise BadInput(
            f"No row of {sheet.table.path} matches a graded student. "
            "Participant numbers differ from one assignment to the next: is it another assignment's worksheet?"
        )
    # Moodle wants its own spelling of the headings that it reads.
    rows: list[list[Cell]] = [[_SPELLINGS.get(heading.casefold(), heading) for heading in sheet.table.header]]
    graded, maximum, capped, changed, zeros = 0, None, [], [], []
    for index, row in enumerate(sheet.table.rows):
        cells: list[Cell] = list(row.cells)
        if (submission := found.get(index)) and mark(submission, None, extra) is not None:
            maximum = _maximum(sheet, row)
            grade = mark(submission, maximum, extra) or 0
            if grade > maximum:  # Moodle would skip it without a word
                grade = maximum
                capped.append(submission.student)
            if row.at(sheet.grade) and number(row.at(sheet.grade)) != grade:
                changed.append(submission.student)
            if not grade:
                zeros.append(submission.student)
            cells[sheet.grade] = grade
            if sheet.feedback is not None:
                cells[sheet.feedback] = _comment(result, submission, row.at(sheet.feedback), extra)
            graded += 1
        if people[index].name:
            rows.append(cells)
    notes = (
        *unmatched(people, found, result),
        *listing("Cut to the maximum, above which Moodle takes no grade", capped),
        *listing("A grade of 0, which some versions of Moodle skip without a word: check after the upload", zeros),
        *listing("An earlier grade is replaced", changed),
        *cautions(found.values(), maximum, result.lang),
    )
    return Export(csv_bytes(rows), graded, notes)


def _maximum(sheet: Worksheet, row: Row) -> float:
    maximum = number(row.at(sheet.maximum))
    if not maximum:
        raise BadInput(
            f"{sheet.table.path}, line {row.line}: the maximum grade, {row.at(sheet.maximum)!r}, is no number above 0."
        )
    return maximum


def _comment(result: ClassResult, submission: SubmissionResult, earlier: str, extra: bool) -> str:
    """HTML. What the instructor wrote stays; what an earlier export wrote is replaced."""
    lang = result.lang
    opening = f"<p>{_OPEN}<strong>{_escape(_label(result.title, '', lang))}"
    score = f"{words.number(submission.score or 0, lang)} / {words.number(submission.max_score, lang)}"
    score += f" ({words.PROVISIONAL.pick(lang)})" * bool(submission.withheld)
    heading = (
        words.graded_files(submission, lang),
        words.why_provisional(submission, lang),
        *decisions(submission, lang),
    )
    told = feedback(submission, lang)
    lines = [_DOES_NOT_BUILD.pick(lang)] if submission.build_error else []
    lines += [
        _shortfall(criterion, lang)
        for criterion in told.criteria
        if criterion.status in _STATUSES
        and not (criterion.extra or criterion.untested or criterion.manual or submission.build_error)
        and not (told.overruled and criterion.status is Status.REVIEW)
    ]
    hidden = tuple(c for c in told.criteria if c.hidden and c.untested and not told.overruled)
    lines += [
        _untested(core, lang) for group in (*told.untested, hidden) if (core := [c for c in group if not c.extra])
    ]
    lines += [
        " ".join([_label(c.title, words.points(c, lang), lang) + ".", *rubric_lines(c, lang)]) for c in told.manual
    ]
    lines += [_label(f"{comment.file}:{comment.line}", comment.text, lang) for comment in submission.comments]
    if extra and submission.extra:
        lines.append(_label(_EXTRA, words.number(submission.extra, lang), lang))
    items = "".join(f"<li>{_escape(line)}</li>" for line in lines)
    below = "".join(f"<br>{_escape(line)}" for line in heading if line)
    ours = f"{opening}{score}</strong>{below}" + (
        f"</p><ul>{items[:-5]}{_CLOSE}</li></ul>" if items else f"{_CLOSE}</p>"
    )
    before, after = _around_ours(earlier, result.title)
    return before + ours + after


def _around_ours(comment: str, title: str) -> tuple[str, str]:
    """What stands before and after an earlier export's part, with or without its tags."""
    if found := re.search(rf"(?:<p>)?{_OPEN}.*{_CLOSE}(?:</li></ul>|</p>)?", comment, re.DOTALL):
        return comment[: found.start()], comment[found.end() :]
    # Version 0.1 wrote no brackets, and a spreadsheet may lose them. Its part starts with the title and the score.
    spellings = "|".join(re.escape(spelling) for spelling in (_escape(title), title))
    start = rf"(?:<p>)?\??(?:<strong>)?(?:{spellings})\s?:\s?[\d.,]+\s?/\s?\d"
    if found := re.search(rf"{start}(?:.*?</p>(?:<ul>.*?</ul>)?|.*)", comment, re.DOTALL | re.IGNORECASE):
        return comment[: found.start()], comment[found.end() :]
    return comment, ""


def _shortfall(criterion: CriterionResult, lang: Lang) -> str:
    verdict = _label(criterion.title, _STATUSES[criterion.status], lang) + "."
    return f"{verdict} {criterion.message}".strip()


def _untested(criteria: list[CriterionResult], lang: Lang) -> str:
    titles = " · ".join(criterion.title for criterion in criteria)
    return f"{_label(titles, words.LOOKS[words.UNTESTED], lang)}. {criteria[0].message}".strip()


def _label(what: Text | str, detail: Text | str, lang: Lang) -> str:
    return _LABEL.format(what=what, detail=detail).pick(lang)


def _escape(text: str) -> str:
    # A backslash before a quote can end the cell for PHP's CSV parser.
    text = text.replace(_OPEN, "[").replace(_CLOSE, "]")
    return html.escape(visible(plain(text))).replace("\\", "&#92;").replace("\n", "<br>")


def feedback_zip(result: ClassResult, sheet: Worksheet | None = None, on_failure: OnFailure = None) -> Export:
    """A page for each student who handed something in. The worksheet numbers those who are not from Moodle."""
    from graders.reports.html import feedback_page

    people = [sheet.person(row) for row in sheet.table.rows] if sheet else []
    numbers = {s.student: people[index].origin.lms_id for index, s in submissions_of(people, result).items()}
    buffer, pages = io.BytesIO(), 0
    with zipfile.ZipFile(buffer, "w") as archive:
        for submission in result.submissions:
            origin = submission.origin
            participant = origin.lms_id if origin.layout == "moodle" else numbers.get(submission.student)
            is_missing = submission.score is None and not origin.entry
            if not participant or is_missing or submission.status is Standing.NOT_GRADED:
                continue
            # Moodle goes by the number alone. Every version takes the form that ends with `_`.
            name = bare(submission.student.removesuffix(f" ({participant})"))[:60] or "student"
            page = zipfile.ZipInfo(f"{name}_{participant}_assignsubmission_file_/feedback.html")
            archive.writestr(page, feedback_page(result, submission, on_failure), zipfile.ZIP_DEFLATED)
            pages += 1
    return Export(buffer.getvalue(), pages)
