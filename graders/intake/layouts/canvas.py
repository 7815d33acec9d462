"""`name[_LATE]_<user id>_<file id>_main.py`, flat. Anonymous grading has `anon_<code>` for the name and user id."""

import re
from collections.abc import Sequence

from graders.intake.layouts.claim import Claim
from graders.intake.tree import Folder, Node
from graders.model.submission import Origin

_FILE = r"_(?:\d+_(?P<file>.+)|(?P<typed>(?:text|link)\.html))"
_ANONYMOUS = re.compile(rf"(?P<entry>(?P<late>LATE_|late_)?(?P<name>anon_(?P<id>[A-Za-z0-9]{{5}}))){_FILE}")
_NAMED = re.compile(rf"(?P<entry>(?P<name>[^\WA-Z]*?)(?P<late>_LATE|_late)?_(?P<id>\d+)){_FILE}")


def claims(nodes: Sequence[Node]) -> list[Claim]:
    files = [node for node in nodes if not isinstance(node, Folder)]
    claimed = []
    for node in files:
        if found := _ANONYMOUS.fullmatch(node.name) or _NAMED.fullmatch(node.name):
            origin = Origin("canvas", found["id"], found["entry"], late=bool(found["late"]))
            claimed.append(Claim(node, found["name"] or found["id"], origin, found["file"] or found["typed"]))
    # No word in these names is Canvas's own, so a stray `lab_1_2_final.py` must not make a download of a folder.
    return claimed if 2 * len(claimed) >= len(files) else []
