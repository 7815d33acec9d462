"""What a language provides, and what it is given to build with."""

import json
import re
from collections.abc import Callable, Hashable, Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import field
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from graders.driver.launch import Launch
from graders.languages.errors import Explanations
from graders.languages.grammar import Grammar
from graders.model.calls import Term, in_python
from graders.model.exercise import Spec
from graders.model.frozen import frozen
from graders.model.session import Value
from graders.model.submission import Files
from graders.model.text import Text
from graders.readers.encoding import decode_file
from graders.sandbox import Sandbox

T = TypeVar("T")
LONGEST_STRING = 200  # characters that are shown of one


@frozen
class Toolchain:
    name: str
    found: bool
    version: str = ""
    remedy: Text | None = None  # how to install it, when it is not found


class BuildContext:
    """What the builds of one worker share."""

    def __init__(
        self,
        sandbox: Sandbox,
        folder: Path,
        pipes: bool,
        cleanup: ExitStack,
        tell: Callable[[Text], object],
        course: Path | None = None,
    ) -> None:
        self.sandbox = sandbox
        self.folder = folder  # temporary; holds each program's folder
        self.pipes = pipes  # programs get no terminal
        self.tell = tell  # says why a long wait is coming
        self.course = course  # where its jars are looked for
        self._cleanup = cleanup
        self._kept: dict[Hashable, Any] = {}

    def keep(self, key: Hashable, make: Callable[[], AbstractContextManager[T]]) -> T:
        """Something warm, such as a compiler: made on first use, and closed with the builder."""
        if key not in self._kept:
            self._kept[key] = self._cleanup.enter_context(make())
        kept: T = self._kept[key]
        return kept


@frozen
class Spelling:
    """How a language writes values."""

    true: str = "true"
    false: str = "false"
    nothing: str = "null"
    brackets: str = "[]"  # around the items of an array
    infinity: str = "Infinity"
    not_a_number: str = "NaN"
    notation: Callable[[Value, Callable[[Value], str]], str] = in_python  # for the terms of calls

    def spell(self, value: Value) -> str:
        if isinstance(value, Term):
            return self.notation(value, self.spell)
        if isinstance(value, tuple):
            return self.brackets[0] + ", ".join(map(self.spell, value)) + self.brackets[1]
        if isinstance(value, str):
            cut = value[:LONGEST_STRING] + "…" * (len(value) > LONGEST_STRING)
            return json.dumps(cut, ensure_ascii=False)
        if value is None or isinstance(value, bool):
            return self.nothing if value is None else self.true if value else self.false
        return str(value).replace("inf", self.infinity).replace("nan", self.not_a_number)


@frozen
class Starter:
    """An empty program. `{snake}` and `{camel}` stand for the exercise's id, as in first_loop and FirstLoop."""

    file: str
    text: str


def uses_by_name(sources: Files) -> Mapping[str, set[str]]:
    """A file is taken to use those whose names it mentions."""
    words = {name: set(re.findall(r"\w+", decode_file(data))) - {"main"} for name, data in sources.items()}
    return {name: {other for other in sources if PurePosixPath(other).stem in words[name]} for name in sources}


@frozen
class Language:
    """`build` is given the submission, the spec, an empty folder that lasts as long as the program, and the context.

    It raises BuildFailed when the program is at fault, and GraderFault when we or the machine are.
    """

    name: str
    suffixes: tuple[str, ...]
    build: Callable[[Files, Spec, Path, BuildContext], Launch]
    toolchain: Callable[[], Toolchain] | None = None  # for `grade doctor`
    grammar: Grammar | None = None  # for source rules and slips
    starter: Starter | None = None  # for `grade new`
    spelling: Spelling = Spelling()
    uses: Callable[[Files], Mapping[str, set[str]]] = uses_by_name  # for each source, the others that it needs
    crashes: Explanations = field(default_factory=dict)

    def sources(self, files: Files) -> Files:
        return {name: data for name, data in files.items() if name.lower().endswith(self.suffixes)}


def data_files(files: Files, suffixes: tuple[str, ...]) -> Files:
    """The files that are not source, in their place and also as seen from each folder that holds source."""
    sources = {name for name in files if name.lower().endswith(suffixes)}
    data = {name: content for name, content in files.items() if name not in sources}
    placed = dict(data)
    taken = {name.partition("/")[0] for name in data}
    for home in sorted({name[: end + 1] for name in sources for end, sign in enumerate(name) if sign == "/"}):
        seen = {name.removeprefix(home): content for name, content in data.items() if name.startswith(home)}
        placed |= {name: content for name, content in seen.items() if name.partition("/")[0] not in taken}
        taken |= {name.partition("/")[0] for name in seen}
    return placed
