"""`Name_4711_assignsubmission_file/...`, with or without a last `_`, or flat: `..._file_main.py`."""

import re
from collections.abc import Sequence

from graders.intake.layouts.claim import Claim
from graders.intake.tree import Folder, Node
from graders.model.submission import Origin

_NAME = re.compile(r"(?P<entry>(?P<name>.*?)(?:_(?P<id>\d+))?_assignsubmission_[a-z0-9]+)(?:_(?P<file>.*))?")


def claims(nodes: Sequence[Node]) -> list[Claim]:
    return [_claim(node, found) for node in nodes if (found := _NAME.fullmatch(node.name))]


def _claim(node: Node, found: re.Match[str]) -> Claim:
    file = found["file"] or ("" if isinstance(node, Folder) else node.name)
    entry = found["entry"] + "_" if file else node.name
    return Claim(node, found["name"].strip() or found["entry"], Origin("moodle", found["id"], entry), file)
