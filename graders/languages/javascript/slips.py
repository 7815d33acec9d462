"""Slips in JavaScript."""

from collections.abc import Iterator

from tree_sitter import Node

from graders.languages.c.slips import statement_slip
from graders.languages.syntax.trees import descend
from graders.model.text import Text


def slips(root: Node) -> Iterator[tuple[Node, Text]]:
    return ((node, slip) for node in descend(root) if (slip := statement_slip(node)))
