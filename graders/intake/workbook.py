"""An Excel workbook's sheets, each as the CSV that Excel would save."""

import csv
import io
import warnings
import zipfile
from datetime import datetime
from itertools import islice
from pathlib import Path

from graders.model.errors import BadInput
from graders.readers.table import LARGEST_MIB

_MOST_ROWS = 100_000
_MOST_COLUMNS = 500


def is_workbook(path: Path) -> bool:
    """Goes by the file's first bytes, so a renamed or cut workbook is not taken for a CSV."""
    try:
        with path.open("rb") if path.is_file() else io.BytesIO() as file:
            return file.read(4) == b"PK\x03\x04"
    except OSError:
        return False


def sheets_of(path: Path) -> list[str]:
    """The sheets that are visible and hold something, starting with the one that was open."""
    import openpyxl

    try:
        with zipfile.ZipFile(path) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_MIB << 20:
                raise BadInput(f"{path} unpacks to more than the limit of {LARGEST_MIB} MiB for a table.")
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):  # about styles, which are not read
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            texts = []
            for sheet in sorted(shown, key=lambda sheet: sheet is not book.active):
                sheet.reset_dimensions()  # some programs write a wrong size
                rows = islice(sheet.iter_rows(), _MOST_ROWS)
                texts.append(_csv([[_text(c.value, c.number_format) for c in row[:_MOST_COLUMNS]] for row in rows]))
    except BadInput:
        raise
    except Exception as error:  # openpyxl lets each of its parsers' errors through
        raise BadInput(
            f"{path} is not an Excel workbook that can be read ({type(error).__name__}). "
            "In the spreadsheet, save it as .xlsx or as CSV."
        ) from error
    if not (texts := [text for text in texts if text.strip(",\r\n")]):
        raise BadInput(f"{path} is empty.")
    return texts


def _text(value: object, style: str | None) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, int) and style and not style.strip("0"):  # a student number shown with its zeros
        return str(value).zfill(len(style))
    return "" if value is None else value.isoformat() if isinstance(value, datetime) else str(value)


def _csv(rows: list[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
