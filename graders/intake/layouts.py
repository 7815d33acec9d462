"""Whose each entry of a download is, going by how each LMS names them."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from statistics import median
from typing import NamedTuple

from graders.intake import kinds
from graders.intake.limits import MIB, Refused
from graders.intake.tree import File, Folder, Node, peek
from graders.model.submission import Origin
from graders.readers.dates import iso_time
from graders.readers.encoding import decode_file


@dataclass(frozen=True)
class Claim:
    node: Node  # at the top of the download
    name: str  # the student's
    origin: Origin  # claims with one `lms_id`, or else one `entry`, are one student's
    file: str | None  # the name that the student gave it; "" for their folder; None when it is not their work


def lms_claims(nodes: Sequence[Node]) -> list[Claim]:
    """The claims of the layout that explains most of a download's top; none for a plain folder."""
    return max((claims(nodes) for claims in (_moodle, _blackboard, _brightspace, _canvas)), key=len)


_MOODLE = re.compile(r"(?P<entry>(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z0-9]+)(?:_(?P<file>.*))?")


def _moodle(nodes: Sequence[Node]) -> list[Claim]:
    """`Name_4711_assignsubmission_file/...`, with or without a last `_`, or flat: `..._file_main.py`."""
    return [_moodle_claim(node, found) for node in nodes if (found := _MOODLE.fullmatch(node.name))]


def _moodle_claim(node: Node, found: re.Match[str]) -> Claim:
    file = found["file"] or ("" if isinstance(node, Folder) else node.name)
    entry = found["entry"] + "_" if file else node.name
    return Claim(node, found["name"].strip() or found["entry"], Origin("moodle", found["id"], entry), file)


# The word `attempt` may be translated, so the time alone marks the layout.
_BLACKBOARD = re.compile(
    r"(?P<entry>(?P<owner>.+?_.+?)_[^\W\d_]+_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d))(?:\.txt|_(?P<file>.+))"
)
_STUDENT = re.compile(r"[^:\n]+: *(?P<name>.+) \((?P<user>[^()\n]+)\) *$", re.MULTILINE)
_FILE_PAIR = re.compile(r"^\t[^:\n]+: *(?P<original>.+)\n\t[^:\n]+: *(?P<saved>.+)$", re.MULTILINE)


@dataclass
class _Student:
    name: str
    user: str
    originals: dict[str, str] = field(default_factory=dict)  # by the name in the download


def _blackboard(nodes: Sequence[Node]) -> list[Claim]:
    """`<assignment>_<user name>_attempt_<time>_main.py`, flat, and a receipt `..._attempt_<time>.txt`."""
    named = [(node, found) for node in nodes if (found := _BLACKBOARD.fullmatch(node.name))]
    owners = sorted({found["owner"] for _, found in named})
    # Both the assignment and the user name may hold `_`: without a receipt, the assignment is what all share.
    fields = zip(*(owner.split("_")[:-1] for owner in owners), strict=False)
    shared = len(list(takewhile(lambda field: len(set(field)) == 1, fields)))
    users = {owner: owner.split("_", shared)[-1] for owner in owners}
    students = {owner: _Student(user, user) for owner, user in users.items()}
    for node, found in named:
        if not found["file"]:
            _read_receipt(node, found["owner"], students[found["owner"]])

    claimed = []
    for node, found in named:
        student = students[found["owner"]]
        time = f"{found['day']}T{found['time'].replace('-', ':')}"
        origin = Origin("blackboard", student.user, found["entry"], handed_in=time)
        claimed.append(Claim(node, student.name, origin, student.originals.get(node.name, found["file"])))
    return claimed


def _read_receipt(receipt: Node, owner: str, student: _Student) -> None:
    try:
        text = decode_file(receipt.read()) if isinstance(receipt, File) and receipt.size < MIB else ""
    except Refused:
        return  # the names of the files say enough
    # Below the first line, a student's comment can imitate any label.
    if (found := _STUDENT.match(text)) and owner.endswith("_" + found["user"]):
        student.name, student.user = found["name"], found["user"]
    for pair in _FILE_PAIR.finditer(text):
        if re.fullmatch(r"(?!\.)[^/:\\\x00-\x1f]+", pair["original"]):
            student.originals[pair["saved"]] = pair["original"]


_BRIGHTSPACE = re.compile(
    r"(?P<entry>(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>(?:(?! - ).)*\b\d{4}\b.*?))(?: - (?P<file>.+))?"
)


def _brightspace(nodes: Sequence[Node]) -> list[Claim]:
    """`<user id>-<assignment id> - Name - Mar 4, 2025 905 PM/main.py`, or flat: `... 905 PM - main.py`."""
    return [_brightspace_claim(node, found) for node in nodes if (found := _BRIGHTSPACE.fullmatch(node.name))]


def _brightspace_claim(node: Node, found: re.Match[str]) -> Claim:
    origin = Origin("brightspace", found["id"], found["entry"], handed_in=iso_time(found["time"]))
    return Claim(node, found["name"], origin, found["file"] or ("" if isinstance(node, Folder) else node.name))


_CANVAS_FILE = r"_(?:\d+_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
_CANVAS_ANONYMOUS = re.compile(
    rf"(?P<entry>(?P<late>LATE_|late_)?(?P<name>anon_(?P<id>[A-Za-z0-9]{{5}}))){_CANVAS_FILE}"
)
# The name keeps letters and marks of any script, digits and `_`, so it may end in a number, as a team's does.
_CANVAS_NAME = re.compile(r"[^\x00-/:-^`{-\x7f]*")
_CANVAS_IDS = re.compile(rf"(?P<late>_LATE|_late)?_(?P<id>\d+)(?=_(?P<file_id>\d*)){_CANVAS_FILE}")
_TEAM_NUMBERS = 100


class _Reading(NamedTuple):
    """One way to cut a Canvas file's name."""

    claim: Claim
    user: int
    file: int | None


def _readings(node: Node) -> list[_Reading]:
    found = []
    for cut in (mark.start() for mark in re.finditer("_", node.name)):
        name, rest = node.name[:cut], _CANVAS_IDS.fullmatch(node.name, cut)
        if rest and _CANVAS_NAME.fullmatch(name):
            origin = Origin("canvas", rest["id"], node.name[: rest.end("id")], late=bool(rest["late"]))
            claim = Claim(node, name or rest["id"], origin, rest["file"] or rest["typed"])
            found.append(_Reading(claim, int(rest["id"][:30]), int(rest["file_id"][:30]) if rest["file_id"] else None))
    return [reading for reading in found if reading.claim.origin.late][:1] or found


def _likeliest(everyone: Sequence[list[_Reading]]) -> list[Claim]:
    """In `team_1_107_9007_main.py` and `lee_107_9007_1_main.py` alike, the user is 107.

    The ids of one download are of a size, so the names that can be cut in one way only tell which.
    """
    sure = [readings[0] for readings in everyone if len(readings) == 1]
    users, files = [one.user for one in sure], [one.file for one in sure if one.file]
    user, file = median(users or [0]), median(files or [0])
    numbers = Counter(name for name, _ in {(first.claim.name, first.user) for first, *_ in everyone})

    def distance(reading: _Reading) -> float:
        pairs = [(reading.user, user), *([(reading.file, file)] if reading.file and file else [])]
        return sum(abs(math.log((a + 1) / (b + 1))) for a, b in pairs)

    def chosen(readings: list[_Reading]) -> _Reading:
        if sure:
            return min(readings, key=distance)
        is_team = numbers[readings[0].claim.name] > 1 or readings[0].user < _TEAM_NUMBERS
        return max(readings, key=lambda reading: reading.file or math.inf) if is_team else readings[0]

    return [chosen(readings).claim for readings in everyone]


def _canvas(nodes: Sequence[Node]) -> list[Claim]:
    """`name[_LATE]_<user id>_<file id>_main.py`, flat. When anonymous, `anon_<code>` is name and user id."""
    files = [node for node in nodes if not isinstance(node, Folder)]
    claimed, named = [], []
    for node in files:
        if found := _CANVAS_ANONYMOUS.fullmatch(node.name):
            origin = Origin("canvas", found["id"], found["entry"], late=bool(found["late"]))
            claimed.append(Claim(node, found["name"], origin, found["file"] or found["typed"]))
        elif readings := _readings(node):
            named.append(readings)
    claimed += _likeliest(named)
    # No word in these names is Canvas's own, so a stray `lab_1_2_final.py` must not make a download of a folder.
    return claimed if 2 * len(claimed) >= len(files) else []


_PAPERWORK = re.compile(r"readme(\.\w+)?|index\.html|submission_metadata\.yml|.*\.(csv|tsv|xlsx?|ods)", re.IGNORECASE)


def is_paperwork(node: Node, suffixes: Sequence[str]) -> bool:
    """What an instructor or an LMS keeps beside the hand-ins."""
    if isinstance(node, Folder):
        return node.name == "__pycache__" or kinds.is_results(peek(node), suffixes)
    return bool(_PAPERWORK.fullmatch(node.name))


def plain_claims(nodes: Sequence[Node], parent: str, suffixes: Sequence[str]) -> list[Claim]:
    """A folder, a git clone or a file a student: nothing here says that two of them belong together."""
    names = [node.name if isinstance(node, Folder) else kinds.stem(node.name, suffixes) for node in nodes]
    uses = Counter(names)
    return [
        Claim(node, name, _folder_origin(node, parent), "")
        if isinstance(node, Folder)
        else Claim(node, name if uses[name] == 1 else node.name, Origin("file", entry=node.name), node.name)
        for node, name in zip(nodes, names, strict=True)
    ]


def is_clone(node: Node) -> bool:
    return any(child.name == ".git" for child in peek(node))


def _folder_origin(folder: Folder, parent: str) -> Origin:
    if not is_clone(folder):
        return Origin("folder", entry=folder.name)
    # GitHub Classroom clones into `<slug>-submissions/<slug>-<login>`.
    prefix = parent.removesuffix("submissions")
    login = folder.name.removeprefix(prefix) if prefix.endswith("-") and folder.name.startswith(prefix) else None
    return Origin("git", login, folder.name)
