"""Every decision that a marker made, in decisions/.

Each action is a file of its own, which is never changed or removed. So two copies of the folder merge by putting their
files together, whatever carries them. A decision names those that its author knew of and meant to replace. Two that
differ, neither of which knew of the other, are a disagreement.
"""

import json
import os
import re
import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from graders.grading.store import json_bytes, require_format, write_atomically
from graders.model.errors import BadInput
from graders.model.submission import stable_hash
from graders.model.text import tr
from graders.readers.encoding import decode_file
from graders.readers.table import bare

JOURNAL_FORMAT = 1

# What a decision is about: its kind, then the parts that are named here.
Subject = tuple[str, ...]
ANSWER = "answer"  # the question's code
OVERRIDE = "override"  # the student; the criterion, or "" for the whole score
RUBRIC = "rubric"  # the student; the criterion
DEDUCTION = "deduction"  # the criterion; the rubric's item
COMMENT = "comment"  # the student; an id
HANDED_IN = "handed-in"  # the student
NO_SCORE = "no-score"  # the student
SHARE = "share"  # the student
_PARTS = {ANSWER: 1, OVERRIDE: 2, RUBRIC: 2, DEDUCTION: 2, COMMENT: 2, HANDED_IN: 1, NO_SCORE: 1, SHARE: 1}
ABOUT_A_STUDENT = (OVERRIDE, RUBRIC, COMMENT, HANDED_IN, NO_SCORE, SHARE)

# Two decisions that differ in these alone agree.
_ASIDES = ("comment", "to_student", "criterion", "wording")

_DAMAGED = tr(
    "{path} is damaged, or was not written by grade ({why}). Restore it from another copy, or move it out of its "
    "folder to go on without its decisions."
)


class Change(NamedTuple):
    subject: Subject
    value: Mapping[str, str] | None  # None takes the decision back
    about: str = ""  # the digest of the submission that its author saw


@dataclass(frozen=True)
class Decision:
    id: str
    action: str
    author: str
    time: str  # ISO 8601 in UTC; empty for a row that was typed into a sheet
    subject: Subject
    value: Mapping[str, str] | None
    about: str
    replaces: tuple[str, ...]

    def __getitem__(self, name: str) -> str:
        return (self.value or {}).get(name, "")

    @property
    def gist(self) -> object:
        return gist(self.value)


@dataclass(frozen=True)
class Action:
    id: str
    author: str
    time: str
    decisions: tuple[Decision, ...]
    undoes: str | None


@dataclass
class Journal:
    path: Path
    actions: dict[str, Action] = field(default_factory=dict)  # in the order in which they were read
    _place: dict[str, int] = field(default_factory=dict)
    _files: set[str] = field(default_factory=set)
    _own: set[str] = field(default_factory=set)  # the actions that were made through this object
    _undone: set[str] = field(default_factory=set)
    _history: defaultdict[Subject, list[Decision]] = field(default_factory=lambda: defaultdict(list))
    _heads: dict[Subject, list[Decision]] = field(default_factory=dict)

    def read(self) -> "Journal":
        """Take in the files that have come since the last time."""
        names = set(os.listdir(self.path)) if self.path.is_dir() else set()  # noqa: PTH208 (thousands of names)
        for name in sorted(names - self._files):
            if name.endswith(".json") and not name.startswith("."):
                self._add(_read_action(self.path / name))
            self._files.add(name)
        return self

    def history(self, subject: Subject) -> Sequence[Decision]:
        """All that was ever decided about it, undone or not."""
        return self._history.get(subject, ())

    def heads(self, subject: Subject) -> Sequence[Decision]:
        """The decisions that nothing has replaced. The first is the one that counts."""
        return self._heads.get(subject, ())

    def standing(self, subject: Subject) -> Decision | None:
        heads = self.heads(subject)
        return heads[0] if heads and heads[0].value is not None else None

    def subjects(self, *kinds: str) -> list[Subject]:
        return [subject for subject in self._history if subject[0] in kinds]

    def all_standing(self, *kinds: str) -> Iterator[Decision]:
        return filter(None, map(self.standing, self.subjects(*kinds)))

    def is_disputed(self, subject: Subject) -> bool:
        heads = self.heads(subject)
        return any(other.gist != heads[0].gist for other in heads[1:])

    def disagreements(self) -> list[Sequence[Decision]]:
        return [heads for subject, heads in self._heads.items() if heads[1:] and self.is_disputed(subject)]

    def is_undone(self, action: str) -> bool:
        return action in self._undone

    def record(self, changes: Iterable[Change], author: str, known: int | None = None) -> Action:
        """Save an action durably. `known` is how many actions had been read when the author looked."""
        limit = len(self.actions) if known is None else known

        def seen(subject: Subject) -> list[str]:
            return [d.id for d in self.history(subject) if self._place[d.action] < limit or d.action in self._own]

        action = self._write(author, _now(), [_stored(change, seen(change.subject)) for change in changes])
        self._own.add(action.id)
        return action

    def record_typed(self, changes: Iterable[tuple[Change, Sequence[str]]], author: str) -> None:
        """Rows of a sheet, each with what it replaces. They have no time, so every copy writes the same file."""
        self._write(author, "", [_stored(change, replaces) for change, replaces in changes])

    def last_of(self, author: str) -> Action | None:
        """What the author's next undo would take back."""
        own = (a for a in self.actions.values() if a.author == author and a.time and a.decisions)
        return max((a for a in own if a.id not in self._undone), key=lambda a: a.time, default=None)

    def undo(self, action: Action, author: str) -> None:
        self._write(author, _now(), [], action.id)

    def _write(self, author: str, time: str, decisions: list[dict[str, Any]], undoes: str | None = None) -> Action:
        facts = {"author": author, "time": time, "decisions": decisions, "undoes": undoes}
        id = secrets.token_hex(8) if time else stable_hash(facts)[:16]
        data = {"format": JOURNAL_FORMAT, "id": id, **facts}
        who = re.sub("[^a-z0-9]", "", bare(author))[:20]
        name = "-".join(filter(None, (re.sub(r"\D", "", time)[:14] or "typed", who, id))) + ".json"
        write_atomically(self.path / name, json_bytes(data) + b"\n", durable=True)
        self._files.add(name)
        self._add(_action(data))
        return self.actions[id]

    def _add(self, action: Action) -> None:
        if action.id in self.actions:  # a drive's "conflicted copy"
            return
        self._place[action.id] = len(self.actions)
        self.actions[action.id] = action
        for decision in action.decisions:
            self._history[decision.subject].append(decision)
        touched = action.decisions
        if action.undoes:
            self._undone.add(action.undoes)
            touched += self.actions[action.undoes].decisions if action.undoes in self.actions else ()
        for subject in {decision.subject for decision in touched}:
            live = [decision for decision in self._history[subject] if decision.action not in self._undone]
            replaced = {id for decision in live for id in decision.replaces}
            # The earliest counts, so that a later marker never changes a mark unawares.
            self._heads[subject] = sorted(
                (decision for decision in live if decision.id not in replaced),
                key=lambda decision: (decision.value is None, decision.time, decision.id),
            )


def gist(value: Mapping[str, str] | None) -> object:
    """The same for two values that agree."""
    return value and sorted((name, said) for name, said in value.items() if name not in _ASIDES)


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def _stored(change: Change, replaces: Sequence[str]) -> dict[str, Any]:
    value = None if change.value is None else {name: said for name, said in change.value.items() if said}
    return {"subject": list(change.subject), "value": value, "about": change.about, "replaces": sorted(replaces)}


def _read_action(path: Path) -> Action:
    try:
        data = json.loads(decode_file(path.read_bytes()))
        require_format(path, data["format"], JOURNAL_FORMAT)
        return _action(data)
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise BadInput(_DAMAGED.format(path=path, why=f"{type(error).__name__}: {error!s:.80}")) from error


def _action(data: Mapping[str, Any]) -> Action:
    id, author, time = (_text(data[key]) for key in ("id", "author", "time"))

    def decision(number: int, stored: Mapping[str, Any]) -> Decision:
        subject = tuple(map(_text, stored["subject"]))
        if len(subject) != 1 + _PARTS.get(subject[0], len(subject) - 1):
            raise ValueError(f"unexpected subject {subject}")
        value = None if stored["value"] is None else {name: _text(said) for name, said in stored["value"].items()}
        replaces = tuple(map(_text, stored["replaces"]))
        return Decision(f"{id}.{number}", id, author, time, subject, value, _text(stored["about"]), replaces)

    decisions = tuple(decision(number, stored) for number, stored in enumerate(data["decisions"]))
    return Action(id, author, time, decisions, _text(data.get("undoes") or "") or None)


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"unexpected value {value!r:.40}")
    return value
