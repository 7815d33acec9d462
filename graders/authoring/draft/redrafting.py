"""Drafting an exercise again. Only what is new is added, so that every edit stays, deletions too."""

import hashlib
import re
from collections.abc import Iterable
from pathlib import Path

from graders.authoring.appending import append_case, append_comment, append_criterion
from graders.authoring.draft import Draft
from graders.authoring.draft.spec_text import DraftedCriterion, criteria_for, criterion_text
from graders.model.checks import DrawsCheck, Script
from graders.model.exercise import Spec
from graders.model.facts import AnyFact, ChoiceFact, ValueFact
from graders.readers.encoding import decode_file

_MARK = "# Drafted already, and not brought back if you delete it:"


def drafted_comment(draft: Draft) -> str:
    """A comment for the end of the spec, by which a later draft knows what was offered already."""
    keys = (*map(_script_key, draft.scripts[: draft.examples]), *(k for check in draft.checks for k in _keys(check)))
    return _comment(keys)


def only_new(draft: Draft, spec: Spec, file: Path) -> Draft:
    remembered = {mark for line in decode_file(file.read_bytes()).split("\n") if _MARK in line for mark in line.split()}
    checks = (
        check for one in spec.criteria.values() for check in one.checks if isinstance(check, AnyFact | DrawsCheck)
    )
    known = {*spec.free, *map(_script_key, spec.sessions), *(key for check in checks for key in _keys(check))}

    def is_new(key: str) -> bool:
        return key not in known and _digest(key) not in remembered

    new_checks = tuple(check for check in draft.checks if all(map(is_new, _keys(check))))
    own = [script for script in draft.scripts[: draft.examples] if is_new(_script_key(script))]
    # A new fact may show only in sessions that were grown for it.
    grown = [script for script in draft.scripts[draft.examples :] if new_checks and _script_key(script) not in known]
    return Draft((*own, *grown), new_checks, (), draft.french, len(own))


def add_to(file: Path, spec: Spec, new: Draft, offered: Draft) -> list[DraftedCriterion]:
    """Append what is new to the spec. `offered` is what was new before the author's answers."""
    criteria = criteria_for(new.checks, new.french, spec.criteria)
    for script in new.scripts:
        append_case(file, script)
    for criterion in criteria:
        append_criterion(file, criterion_text(criterion))
    if offered.scripts or offered.checks:
        append_comment(file, drafted_comment(offered))
    return criteria


def _keys(check: AnyFact | DrawsCheck) -> list[str]:
    if isinstance(check, ValueFact):
        return list(check.value)
    if isinstance(check, ChoiceFact):
        return [message for group in check.messages for message in group]
    return [type(check).__name__]


def _script_key(script: Script) -> str:
    return "\n".join((*script.arguments, "", *script.type))


def _digest(key: str) -> str:
    return hashlib.sha256(re.sub(r"[ \t]+", " ", key).encode("utf-8", "replace")).hexdigest()[:5]


def _comment(keys: Iterable[str]) -> str:
    marks = sorted(set(map(_digest, keys)))
    return "".join(f"{_MARK} {' '.join(marks[n : n + 10])}\n" for n in range(0, len(marks), 10))
