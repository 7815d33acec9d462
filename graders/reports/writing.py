"""The reports of a results folder."""

import os

from graders.grading.folder import ResultsFolder
from graders.grading.store import write_atomically
from graders.model.result import ClassResult
from graders.reports import html
from graders.reports.fallback import OnFailure
from graders.reports.gradebooks.spreadsheet import grades_csv


def write_reports(
    folder: ResultsFolder, results: ClassResult, on_failure: OnFailure, before: ClassResult | None = None
) -> None:
    """Everything that is made from results.json. The caller holds the lock.

    `before` is what the pages in the folder show, where that is known. Those that still hold are left alone.
    """
    write_atomically(folder.path / "grades.csv", grades_csv(results))
    write_atomically(folder.path / "report.html", html.class_report(results, on_failure, folder.path))
    pages = {student: _file_name(name) for student, name in html.feedback_names(results).items()}
    folder.keep_pages(pages.values())
    unchanged = set(map(id, before.submissions)) if before else set()
    for result in results.submissions:
        page = folder.feedback / pages[result.student]
        if id(result) not in unchanged or not page.exists():
            write_atomically(page, html.feedback_page(results, result, on_failure))


def _file_name(name: str) -> str:
    """The name, in UTF-8 if the locale's own encoding lacks one of its letters."""
    try:
        os.fsencode(name)
    except UnicodeError:
        return os.fsdecode(name.encode())
    return name
