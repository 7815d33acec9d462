"""Which loop never ends. A copy of the program counts the rounds of all its loops, and names those that last.

A loop lasts when many rounds go by, its own and those of the loops inside it, without its being left. So the short loop
inside an endless one is never named, nor is the menu's loop around it.
"""

import importlib
import re
from collections.abc import Callable, Iterator
from string import Template

from tree_sitter import Node

from graders.languages.catalogue import GRAMMARS
from graders.languages.syntax.trees import descend, is_too_large, line, parse_one
from graders.model.frozen import frozen
from graders.model.submission import Files
from graders.readers.encoding import decode_file

Insertion = tuple[int, str]  # a byte of the source, and what to put before it

REPORTS = 20  # after which the copy exits. The last one counts, since a long loop may come before the endless one
_REPORT = re.compile(r"<<loop (\d+)>>")


@frozen
class Counting:
    """How a language counts. Its `loops` module has one, as COUNTING."""

    # Defines $name, which is given a loop's number and whether the loop is being entered (1) or going round (0). When
    # a loop has lasted $rounds, it prints `<<loop NUMBER>>` and counts afresh, $most times. Numbers are below $loops.
    counter: str
    counter_at: Callable[[Node], int]  # where that goes in a file
    # Puts two calls into a loop: one as it is entered, and one at each round.
    calls: Callable[[Node, bytes, str, str], list[Insertion]]
    call: str = "{name}({loop}, {entering})"


@frozen
class CountingCopy:
    files: Files
    places: list[tuple[str, int]]  # the file and line of each loop, by its number

    def last_named(self, printed: str) -> tuple[str, int] | None:
        numbers = [int(number) for number in _REPORT.findall(printed) if int(number) < len(self.places)]
        return self.places[numbers[-1]] if numbers else None


def without_reports(printed: str) -> str:
    return _REPORT.sub("", printed)


def counting_copy(files: Files, language: str, rounds: int) -> CountingCopy | None:
    """None for a program with no loop that could be counted."""
    if language not in GRAMMARS or is_too_large(files, language):
        return None
    grammar, copy, places = GRAMMARS[language], dict(files), list[tuple[str, int]]()
    counting: Counting = importlib.import_module(grammar.loops).COUNTING
    kinds = {kind for kind, names in grammar.constructs.items() if names[0] in ("for", "while")}
    for file in sorted(name for name in files if name.lower().endswith(grammar.suffixes)):
        source, root = decode_file(files[file]).encode(), parse_one(files[file], grammar)
        name, insertions = f"GraderLoops{len(places)}", list[Insertion]()
        for loop in (node for node in descend(root) if node.type in kinds and node.child_by_field_name("body")):
            entered, goes_round = (counting.call.format(name=name, loop=len(places), entering=n) for n in (1, 0))
            insertions += counting.calls(loop, source, entered, goes_round)
            places.append((file, line(loop)))
        if insertions and not root.has_error:
            counter = Template(counting.counter).substitute(name=name, rounds=rounds, loops=len(places), most=REPORTS)
            copy[file] = b"".join(_with(source, [(counting.counter_at(root), counter), *insertions]))
    return CountingCopy(copy, places) if copy != files else None


def at_the_end(root: Node) -> int:
    """Past the brace that may be put after a file's last statement."""
    return root.end_byte + 1


def calls_in_braces(loop: Node, _: bytes, entered: str, goes_round: str) -> list[Insertion]:
    body = loop.child_by_field_name("body")
    assert body
    while loop.parent and loop.parent.type == "labeled_statement":  # `continue label` needs the label on the loop
        loop = loop.parent
    opening = [(loop.start_byte, f"{{{entered}; "), (body.start_byte, f"{{{goes_round}; ")]
    return [*opening, (body.end_byte, "}"), (loop.end_byte, "}")]


def _with(source: bytes, insertions: list[Insertion]) -> Iterator[bytes]:
    """At one byte, they keep their order."""
    done = 0
    for at, text in sorted(insertions, key=lambda insertion: insertion[0]):
        yield source[done:at] + text.encode()
        done = at
    yield source[done:]
