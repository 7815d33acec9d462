"""overrides.csv and reviews.csv as a view of the journal, which people may also edit.

A note in decisions/ says what a sheet showed when it was last in step. What differs from that was typed by hand, and
goes into the journal. The note travels with the sheet, so a sheet from another copy is never taken for an edit.
"""

import contextlib
import re
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from graders.grading.codec import encode
from graders.grading.journal import Change, Decision, Journal, Subject, gist
from graders.grading.sheet import Entry, Sheet
from graders.grading.store import json_bytes, read_versioned, write_atomically
from graders.model.errors import BadInput
from graders.model.text import Lang, Text

SEEN_FORMAT = 1

# What a sheet cannot hold, or loses when it is read. A wording is a student's, and may have anything in it.
_UNSAVED = re.compile(r"[\x00-\x1f\u200b\ufeff\ud800-\udfff]")


class Row(NamedTuple):
    subject: Subject
    value: Mapping[str, str]  # with no empty cell
    entry: Entry


@dataclass(frozen=True)
class _Seen:
    shown: tuple[str, ...]  # the ids of the decisions that had a row
    known: tuple[str, ...]  # and of all the others of their kind
    format: int = SEEN_FORMAT


@dataclass(frozen=True)
class Mirror:
    """Keeps one sheet in step with one kind of decision in the journal."""

    sheet: Sheet
    kind: str
    key: tuple[str, ...]  # the headings of the subject's parts
    parse: Callable[[Entry], Row | None]  # BadInput for a bad row, None for one that decides nothing
    twice: Text  # what to say of a row that contradicts the one at {line}
    doubt: Callable[[Row], Text | None] = lambda _: None  # about a row that was typed by hand
    about: Callable[[Row], str] = lambda _: ""

    def sync(self, journal: Journal, lang: Lang) -> dict[Subject, Entry]:
        """Record what was typed, write what was decided elsewhere, and give each subject's row."""
        seen = self._seen(journal)
        rows, edits = self._read(journal, seen)
        self._record(journal, edits, seen)
        standing = {decision.subject: decision for decision in journal.all_standing(self.kind)}
        if any(row.subject not in standing or row.value != standing[row.subject].value for row in rows) or (
            standing.keys() - {row.subject for row in rows}
        ):
            self._write(standing, {row.subject: row for row in rows}, lang)
            rows = list(filter(None, map(self.parse, self.sheet.read())))
        known = sorted(d.id for subject in journal.subjects(self.kind) for d in journal.history(subject))
        now = _Seen(tuple(sorted(decision.id for decision in standing.values())), tuple(known))
        if now != seen and (known or self.sheet.path.exists()):
            write_atomically(self._note(journal), json_bytes(encode(now)))
        return {row.subject: row.entry for row in reversed(rows)}

    def check(self, journal: Journal) -> None:
        """BadInput lists every bad row."""
        self._read(journal, self._seen(journal))

    def _read(self, journal: Journal, seen: _Seen | None) -> tuple[list[Row], list[tuple[str, Change]]]:
        """The rows, and what was changed by hand, each with the author that its row names."""
        ids, known = (set(seen.shown), set(seen.known)) if seen else (set(), set())
        shown = {d.subject: d.value for s in journal.subjects(self.kind) for d in journal.history(s) if d.id in ids}
        rows: list[Row] = []
        problems = []
        for entry in self.sheet.read():
            try:
                rows += filter(None, [self.parse(entry)])
            except BadInput as error:
                problems.append((entry, error.text))

        first: dict[Subject, Row] = {}
        edits, is_merged = [], False
        for row in rows:
            if row.value != shown.get(row.subject) and any(
                d.value == row.value and d.id not in known for d in journal.history(row.subject)
            ):
                is_merged = True  # the row came from another copy, along with its decision
            elif (earlier := first.setdefault(row.subject, row)) is not row:
                if gist(earlier.value) != gist(row.value):
                    problems.append((row.entry, self.twice.format(line=earlier.entry.line)))
            elif row.value != shown.get(row.subject):
                if doubt := self.doubt(row):
                    problems.append((row.entry, doubt))
                edits.append((row.entry["author"], Change(row.subject, row.value, self.about(row))))
        self.sheet.refuse(sorted(problems, key=lambda problem: problem[0].line))
        if not is_merged:
            edits += [("", Change(subject, None)) for subject in sorted(shown.keys() - first.keys())]
        return rows, edits

    def _record(self, journal: Journal, edits: Sequence[tuple[str, Change]], seen: _Seen | None) -> None:
        known = set(seen.known) if seen else None
        by_author: defaultdict[str, list[tuple[Change, list[str]]]] = defaultdict(list)
        for author, change in edits:
            replaced = [d for d in journal.history(change.subject) if known is None or d.id in known]
            # Whoever edits a row seldom changes the name in it, so a name that was there already proves nothing.
            author = "" if any(d.author == author for d in replaced) else author
            by_author[author].append((change, [d.id for d in replaced]))
        for author, changes in by_author.items():
            journal.record_typed(changes, author)

    def _write(self, standing: Mapping[Subject, Decision], old: Mapping[Subject, Row], lang: Lang) -> None:
        def cells(decision: Decision) -> Mapping[str, str]:
            row = old.get(decision.subject)
            if row and row.value == decision.value:
                return row.entry.cells
            own = {k: v for k, v in row.entry.cells.items() if k not in self.sheet.headings} if row else {}
            parts = dict(zip(self.key, decision.subject[1:], strict=True))
            return {**own, **parts, **(decision.value or {}), "author": decision.author}

        self.sheet.write([cells(standing[subject]) for subject in {**old, **standing} if subject in standing], lang)

    def _note(self, journal: Journal) -> Path:
        return journal.path / f"{self.sheet.path.stem}.seen"

    def _seen(self, journal: Journal) -> _Seen | None:
        with contextlib.suppress(BadInput):
            return read_versioned(self._note(journal), _Seen, SEEN_FORMAT)
        return None


def filled(cells: Mapping[str, str]) -> dict[str, str]:
    """A value as a sheet gives it back: each cell on one line, and none empty."""
    return {name: said for name, cell in cells.items() if (said := " ".join(_UNSAVED.sub(" ", cell).split()))}
