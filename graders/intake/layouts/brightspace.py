"""`<user id>-<assignment id> - Name - Mar 4, 2025 905 PM/main.py`, or flat: `... 905 PM - main.py`."""

import re
from collections.abc import Sequence

from graders.intake.layouts.claim import Claim
from graders.intake.times import iso_time
from graders.intake.tree import Folder, Node
from graders.model.submission import Origin

_NAME = re.compile(
    r"(?P<entry>(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<time>(?:(?! - ).)*\b\d{4}\b.*?))(?: - (?P<file>.+))?"
)


def claims(nodes: Sequence[Node]) -> list[Claim]:
    return [_claim(node, found) for node in nodes if (found := _NAME.fullmatch(node.name))]


def _claim(node: Node, found: re.Match[str]) -> Claim:
    origin = Origin("brightspace", found["id"], found["entry"], handed_in=iso_time(found["time"]))
    return Claim(node, found["name"], origin, found["file"] or ("" if isinstance(node, Folder) else node.name))
