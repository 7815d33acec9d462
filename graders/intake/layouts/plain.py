"""A folder a student, a git clone a student, or a file a student."""

import re
from collections import Counter
from collections.abc import Sequence

from graders.intake import kinds
from graders.intake.layouts.claim import Claim
from graders.intake.tree import Folder, Node, peek
from graders.model.submission import Origin

_PAPERWORK = re.compile(r"readme(\.\w+)?|index\.html|submission_metadata\.yml|.*\.(csv|tsv|xlsx?|ods)", re.IGNORECASE)


def is_paperwork(node: Node, suffixes: Sequence[str]) -> bool:
    """What an instructor or an LMS keeps beside the hand-ins."""
    if isinstance(node, Folder):
        return node.name == "__pycache__" or kinds.is_results(peek(node), suffixes)
    return bool(_PAPERWORK.fullmatch(node.name))


def claims(nodes: Sequence[Node], parent: str, suffixes: Sequence[str]) -> list[Claim]:
    """Every node is a student of its own: nothing here says that two of them belong together."""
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
