"""Two whole texts side by side: a file, what a call printed, or a text that it returned."""

import csv
import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from graders.judge.phrases import quoted
from graders.model.call_checks import Likeness
from graders.model.text import Text, tr, trn
from graders.readers.numbers import NUMBER, SPELLINGS, Figure, close, numbers_in, show, tidied, with_points
from graders.readers.terminal import plain
from graders.readers.words import fold, mentions

AROUND = 60  # characters of a long line that are shown before the difference
_PUNCTUATION = re.compile(r"""[\s.,;:!?'"()«»“”–—-]""")

EMPTY = tr("It is empty.")
LINE_DIFFERS = tr("Line {number} should be {expected}, but it is {actual}.")
LINE_MISSING = tr("Line {number} is missing: {expected}.")
LINE_SURPLUS = tr("Line {number} should not be there: {actual}.")
LAST_BREAK = tr("The last line should end with a line break.")
NO_LAST_BREAK = tr("There should be no line break at the end.")
CELL_DIFFERS = tr("In row {row}, column {column} should be {expected}, but it is {actual}.")
CELL_COUNT = tr("Row {row} should have {expected}, but it has {actual}: {line}.")
LACKS = tr("The wording is free, but it must show {fact}.")


@dataclass(frozen=True)
class Likening:
    how: Likeness
    tolerance: float = 0
    words: Sequence[str] = ()  # for `free`: wanted where the reference has them, in any case
    given: Sequence[str] = ()  # for `free`: texts that the program was given, wanted as they are

    def difference(self, expected: str, actual: str) -> Text | None:
        """The first, as a sentence."""
        if expected == actual:
            return None
        expected, actual = (text.lstrip("\ufeff").replace("\r\n", "\n") for text in (expected, actual))
        if expected.strip() and not actual.strip():
            return EMPTY
        return {"exact": self._exact, "lines": self._lines, "loose": self._loose, "csv": self._csv, "free": self._free}[
            self.how
        ](expected, actual)

    def _exact(self, expected: str, actual: str) -> Text | None:
        ours, theirs = (text.removesuffix("\n").split("\n") if text else [] for text in (expected, actual))
        found = _first_line(ours, theirs, self._same)
        if found or expected.endswith("\n") == actual.endswith("\n"):
            return found
        return LAST_BREAK if expected.endswith("\n") else NO_LAST_BREAK

    def _lines(self, expected: str, actual: str) -> Text | None:
        return _first_line(_trimmed(expected), _trimmed(actual), self._same)

    def _loose(self, expected: str, actual: str) -> Text | None:
        def same(one: str, other: str) -> bool:
            return self._same_by_value(fold(tidied(one)), fold(tidied(other)), lambda text: _PUNCTUATION.sub("", text))

        if same(expected, actual):
            return None
        ours, theirs = ([line for line in _trimmed(text) if line] for text in (expected, actual))
        return _first_line(ours, theirs, same)

    def _csv(self, expected: str, actual: str) -> Text | None:
        ours, theirs = _rows(expected), _rows(actual)
        for row, (wanted, got) in enumerate(zip(ours, theirs, strict=False), 1):
            if len(wanted) != len(got):
                cells = trn("{count} cell", "{count} cells", len(wanted)).format(count=len(wanted))
                return CELL_COUNT.format(row=row, expected=cells, actual=len(got), line=quoted(",".join(got)))
            for column, (one, other) in enumerate(zip(wanted, got, strict=True)):
                if not self._same(one, other):
                    has_heading = row > 1 and column < len(ours[0]) and ours[0][column][:1].isalpha()
                    name = f"{column + 1} ({ours[0][column]})" if has_heading else column + 1
                    return CELL_DIFFERS.format(row=row, column=name, expected=quoted(one), actual=quoted(other))
        return _first_line([",".join(row) for row in ours], [",".join(row) for row in theirs], lambda *_: True)

    def _free(self, expected: str, actual: str) -> Text | None:
        expected, actual = plain(expected), plain(actual)
        for text in sorted(set(self.given), key=lambda text: (-len(text), text)):
            alone = re.compile(rf"(?<![^\W_]){re.escape(text)}(?![^\W_])")
            if any(map(str.isalpha, text)) and alone.search(expected):
                if not re.search(rf"(?<![^\W\d_]){re.escape(text)}(?![^\W\d_])", actual):
                    return LACKS.format(fact=quoted(text))
                expected, actual = alone.sub(" ", expected), actual.replace(text, " ")
        for word in self.words:
            if mentions(expected, word) and not mentions(actual, word):
                return LACKS.format(fact=quoted(word))
        # Not the last spelling, number words: a sentence may well say "one" of something else.
        lacking = min((self._lacking(with_points(expected), spell(actual)) for spell in SPELLINGS[:-1]), key=len)
        return LACKS.format(fact=show(lacking[0])) if lacking else None

    def _lacking(self, wanted: Sequence[float], text: str) -> list[float]:
        left, lacking = numbers_in(text), []
        for number in wanted:
            at = next((n for n, other in enumerate(left) if close(number, other, self.tolerance)), None)
            if at is None:
                lacking.append(number)
            else:
                del left[at]
        return lacking

    def _same(self, expected: str, actual: str) -> bool:
        return expected == actual or (self.tolerance > 0 and self._same_by_value(expected, actual, str))

    def _same_by_value(self, expected: str, actual: str, tidy: Callable[[str], str]) -> bool:
        ours, theirs = re.split(f"({NUMBER})", expected), re.split(f"({NUMBER})", actual)
        return list(map(tidy, ours[::2])) == list(map(tidy, theirs[::2])) and all(
            close(Figure.read(a), Figure.read(b), self.tolerance) for a, b in zip(ours[1::2], theirs[1::2], strict=True)
        )


def _trimmed(text: str) -> list[str]:
    return [line.rstrip() for line in plain(text).rstrip().split("\n")] if text.strip() else []


def _rows(text: str) -> list[list[str]]:
    """Quotes, spaces round a cell and empty lines at the end are no part of the table."""
    try:
        rows = list(csv.reader(io.StringIO(text.rstrip(), newline=None), skipinitialspace=True))
    except csv.Error:  # a cell too long to be one
        rows = [line.split(",") for line in _trimmed(text)]
    return [[cell.strip() for cell in row] for row in rows]


def _first_line(ours: Sequence[str], theirs: Sequence[str], same: Callable[[str, str], bool]) -> Text | None:
    for number, (expected, actual) in enumerate(zip_longest(ours, theirs), 1):
        if actual is None:
            return LINE_MISSING.format(number=number, expected=_visible(expected))
        if expected is None:
            return LINE_SURPLUS.format(number=number, actual=_visible(actual))
        if not same(expected, actual):
            at = next(n for n, (one, other) in enumerate(zip_longest(expected, actual)) if one != other)
            start = at - AROUND if at > 2 * AROUND else 0
            return LINE_DIFFERS.format(
                number=number, expected=_visible(expected, start), actual=_visible(actual, start)
            )
    return None


def _visible(line: str, start: int = 0) -> Text:
    body = line.rstrip(" \t")
    return quoted("…" * (start > 0) + (body + "·" * (len(line) - len(body)))[start:])
