"""A failed test in words: the test up to its assertion, the error, and the program's own line."""

import re
import textwrap
from collections.abc import Mapping, Sequence
from itertools import takewhile
from pathlib import PurePosixPath

from graders.model.frozen import frozen
from graders.model.submission import Files
from graders.model.suites import Failure
from graders.model.text import Text, tr
from graders.readers.encoding import decode_file

MOST_LINES = 12  # of a test, and of an error's message
MOST_INDENTED = 4
MOST_CHARS = 600
LONGEST_LINE = 120

_IN_TEST = tr("{file}, line {line}:")
_RAISED = tr("That came from {file}, line {line}:")
_CALLS = tr("That line uses {file}, line {line}:")
_READS = tr(
    "Nothing is typed during a test. Keep code that reads input in a main that importing the file does not run."
)
_HEADS = {
    ".py": r"\s*(?:async\s+)?def\s+{name}\s*\(",
    ".java": r"\s*(?!return\b|new\b|else\b|throw\b|assert\b)[\w<@][\w<>\[\],.?@ ]*\s{name}\s*\((?![^{{]*;\s*$)",
}
_ADDRESS = re.compile(r"(?<= at 0x)[0-9a-fA-F]+|(?<=[\w;]@)[0-9a-f]{5,8}\b")  # another in each run


@frozen
class Raised:
    error: str
    message: str
    frames: Sequence[str]  # file:line, outermost first


class Sources:
    def __init__(
        self, tests: Files, program: Files, *, own_tests: bool, root: str = "", homes: Mapping[str, str] | None = None
    ) -> None:
        """Frames name the files by these keys, or by classes whose `homes` they are. `root` is cut from messages."""
        self._homes = homes or {}
        self._tests, self._program = ({n: decode_file(d).split("\n") for n, d in f.items()} for f in (tests, program))
        self._own_tests, self._root = own_tests, root

    def failure(self, raised: Raised) -> Failure:
        said = _ADDRESS.sub("…", raised.message.replace(self._root, "")).strip()
        said = "\n".join(filter(str.strip, said.split("\n")[:MOST_LINES]))
        said = said[:MOST_CHARS] + "…" * (len(said) > MOST_CHARS)
        what = Text.same(f"{raised.error}: {said}" if said else raised.error)
        if raised.error == "EOFError":
            what = Text.lines(what, _READS)
        return self._described(what, raised.error, said, raised.frames)

    def stopped(self, why: Text, short: str, frames: Sequence[str], *, costly: bool) -> Failure:
        """Where a loop was caught is chance, so the program's frames are left out."""
        in_tests = [f"{file}:{n}" for file, n in self._places(frames) if file in self._tests]
        return self._described(why, short, "", in_tests, costly)

    def _described(self, what: Text, error: str, said: str, frames: Sequence[str], costly: bool = False) -> Failure:
        places = self._places(frames)
        in_tests = [(file, n) for file, n in places if 0 < n <= len(self._tests.get(file, ()))]
        in_program = [(file, n) for file, n in places if 0 < n <= len(self._program.get(file, ()))]
        parts = [part for file, n in dict.fromkeys(in_tests[:1] + in_tests[-1:]) for part in self._up_to(file, n)]
        parts.append(what)
        place = in_tests[-1] if in_tests and self._own_tests else None
        if not self._own_tests and (place := in_program[-1] if in_program else self._called(in_tests)):
            file, n = place
            parts.append((_RAISED if in_program else _CALLS).format(file=file, line=n))
            parts.append(Text.same(f"    {self._program[file][n - 1].strip()[:LONGEST_LINE]}"))
        subtest = re.match(r"\(.*\)", said)
        return Failure(
            Text.lines(*parts),
            file=place[0] if place else "",
            line=place[1] if place else None,
            test_line=in_tests[0][1] if in_tests else None,
            marks=(" ".join([*(str(n) for _, n in in_tests), subtest[0] if subtest else ""]),),
            error=error,
            said="" if in_program else said,
            costly=costly,
        )

    def _places(self, frames: Sequence[str]) -> list[tuple[str, int]]:
        parts = (frame.rpartition(":") for frame in frames)
        return [(self._homes.get(name, name), int(n)) for name, _, n in parts if n.isdecimal()]

    def _up_to(self, file: str, line: int) -> list[Text]:
        """From the head of the function, so that the student sees what was done before the assertion."""
        lines = self._tests[file]
        first = line
        if lines[line - 1][:1].isspace():
            earlier = range(line, max(line - MOST_LINES, 0), -1)
            first = next((n for n in earlier if _head(file, r"\w+").match(lines[n - 1][:LONGEST_LINE])), earlier[-1])
        shown = textwrap.dedent(
            "\n".join(text.expandtabs(4) for text in (*lines[first - 1 : line - 1], *_statement(lines, line)))
        ).split("\n")
        signs = ["  > " if n == line else "    " for n in range(first, first + len(shown))]
        code = [(sign + text)[:LONGEST_LINE] for sign, text in zip(signs, shown, strict=True) if text.strip()]
        return [_IN_TEST.format(file=PurePosixPath(file).name, line=line), Text.same("\n".join(code))]

    def _called(self, in_tests: list[tuple[str, int]]) -> tuple[str, int] | None:
        """The program's function that the assertion calls."""
        for test, line in in_tests[-1:]:
            for name in reversed(re.findall(r"(\w+)\s*\(", " ".join(_statement(self._tests[test], line))[:1000])):
                for file, lines in self._program.items():
                    for n, text in enumerate(lines, 1):
                        if name in text and _head(file, f"(?:{name}|__{name}__)").match(text[:LONGEST_LINE]):
                            return file, n
        return None


def _statement(lines: list[str], line: int) -> list[str]:
    """That line, and those indented under it: the rest of a long assertion, or what was expected to raise."""
    first, *rest = lines[line - 1 : line + MOST_INDENTED]
    indent = first.removesuffix(first.lstrip())
    return [first, *takewhile(lambda text: text.startswith((f"{indent} ", f"{indent}\t")), rest)]


def _head(file: str, name: str) -> re.Pattern[str]:
    """The first line of a function."""
    return re.compile(_HEADS[PurePosixPath(file).suffix].format(name=name))
