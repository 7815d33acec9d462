"""`<assignment>_<user name>_attempt_<time>_main.py`, flat, with a receipt `..._attempt_<time>.txt` for each attempt."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from graders.intake.layouts.claim import Claim
from graders.intake.limits import MIB, Refused
from graders.intake.tree import File, Node
from graders.model.submission import Origin
from graders.readers.encoding import decode_file

# The word `attempt` may be translated, so the time alone marks the layout.
_NAME = re.compile(
    r"(?P<entry>(?P<owner>.+?_.+?)_[^\W\d_]+_(?P<day>\d{4}-\d\d-\d\d)-(?P<time>\d\d-\d\d-\d\d))(?:\.txt|_(?P<file>.+))"
)
_STUDENT = re.compile(r"[^:\n]+: *(?P<name>.+) \((?P<user>[^()\n]+)\) *$", re.MULTILINE)
_FILE_PAIR = re.compile(r"^\t[^:\n]+: *(?P<original>.+)\n\t[^:\n]+: *(?P<saved>.+)$", re.MULTILINE)


@dataclass
class _Student:
    name: str
    user: str
    originals: dict[str, str] = field(default_factory=dict)  # by the name in the download


def claims(nodes: Sequence[Node]) -> list[Claim]:
    named = [(node, found) for node in nodes if (found := _NAME.fullmatch(node.name))]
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
