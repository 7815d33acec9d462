"""Which marker takes which student."""

from collections import Counter
from collections.abc import Collection, Sequence

from graders.grading.folder import ResultsFolder
from graders.grading.journal import SHARE, Change, Journal
from graders.grading.store import write_atomically
from graders.model.errors import BadInput
from graders.model.submission import stable_hash
from graders.model.text import tr
from graders.readers.table import bare

_NOBODY = tr("Name at least one marker.")
_IGNORED = """\
# grade makes these again from decisions/ and .grade/, so they would only conflict.
/results.json
/grades.csv
/report.html
/similar.html
/feedback/
/overrides.csv
/reviews.csv
/decisions/*.seen
/.grade/*
!/.grade/graded.json
!/.grade/setting.json
!/.grade/deadlines.json
"""


def shares(journal: Journal) -> dict[str, str]:
    """The marker of each student who has one."""
    return {decision.subject[1]: decision["marker"] for decision in journal.all_standing(SHARE)}


def is_same_marker(one: str, other: str) -> bool:
    return bare(one) == bare(other)


def deal(students: Collection[str], markers: Sequence[str], journal: Journal) -> list[Change]:
    """Even shares. Students stay with their marker as far as that allows, so dealing again moves few."""
    named = {bare(marker): " ".join(marker.split()) for marker in markers if bare(marker)}
    if not named:
        raise BadInput(_NOBODY)
    before, after = shares(journal), {}
    load = Counter(dict.fromkeys(named.values(), 0))
    least, spare = divmod(len(students), len(named))
    # In an order that tells nothing of the names.
    order = sorted(students, key=stable_hash)
    for student in order:
        marker = named.get(bare(before.get(student, "")))
        if marker and load[marker] < least + bool(spare):
            spare -= load[marker] == least
            after[student] = marker
            load[marker] += 1
    for student in (student for student in order if student not in after):
        after[student] = min(load, key=load.__getitem__)
        load[after[student]] += 1
    return [Change((SHARE, s), {"marker": marker}) for s, marker in after.items() if before.get(s) != marker]


def prepare_for_git(folder: ResultsFolder) -> None:
    if not (folder.path / ".gitignore").exists():
        write_atomically(folder.path / ".gitignore", _IGNORED)
