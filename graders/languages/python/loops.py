"""Counting the rounds of Python's loops."""

from tree_sitter import Node

from graders.languages.loops import Counting, Insertion
from graders.languages.syntax.trees import parts

_COUNTER = """\
def $name(loop, entering, since={}, seen=[0, 0]):
    seen[0] += 1
    if entering:
        since[loop] = seen[0]
    elif seen[0] - since[loop] > $rounds:
        import os
        os.write(1, b"<<loop %d>>" % loop)
        since[loop] = seen[0]
        seen[1] += 1
        if seen[1] == $most:
            os._exit(0)
"""


def _after_future_imports(root: Node) -> int:
    statements = parts(root)
    last = max((n for n, one in enumerate(statements) if one.type == "future_import_statement"), default=-1)
    return statements[last + 1].start_byte


def _calls(loop: Node, source: bytes, entered: str, goes_round: str) -> list[Insertion]:
    def before(statement: Node, call: str) -> Insertion:
        start = statement.start_byte
        lead = source[source.rfind(b"\n", 0, start) + 1 : start].decode()
        return start, f"{call}; " if lead.strip() else f"{call}\n{lead}"

    return [
        before(loop, entered),
        *(before(first, goes_round) for first in parts(loop.child_by_field_name("body"))[:1]),
    ]


COUNTING = Counting(_COUNTER, _after_future_imports, _calls)
