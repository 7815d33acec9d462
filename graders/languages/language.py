"""What a language provides, and what it is given to build with."""

from collections.abc import Callable, Hashable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from graders.driver.launch import Launch
from graders.model.exercise import Spec
from graders.model.submission import Files
from graders.model.text import Text
from graders.sandbox import Sandbox

T = TypeVar("T")


@dataclass(frozen=True)
class Toolchain:
    name: str
    found: bool
    version: str = ""
    remedy: Text | None = None  # how to install it, when it is not found


class BuildContext:
    """What the builds of one worker share."""

    def __init__(
        self, sandbox: Sandbox, folder: Path, pipes: bool, cleanup: ExitStack, tell: Callable[[Text], object]
    ) -> None:
        self.sandbox = sandbox
        self.folder = folder  # temporary; holds each program's folder
        self.pipes = pipes  # programs get no terminal
        self.tell = tell  # says why a long wait is coming
        self._cleanup = cleanup
        self._kept: dict[Hashable, Any] = {}

    def keep(self, key: Hashable, make: Callable[[], AbstractContextManager[T]]) -> T:
        """Something warm, such as a compiler: made on first use, and closed with the builder."""
        if key not in self._kept:
            self._kept[key] = self._cleanup.enter_context(make())
        kept: T = self._kept[key]
        return kept


@dataclass(frozen=True)
class Language:
    """`build` is given the submission, the spec, an empty folder that lasts as long as the program, and the context.

    It raises BuildFailed when the program is at fault, and GraderFault when we or the machine are.
    """

    name: str
    suffixes: tuple[str, ...]
    build: Callable[[Files, Spec, Path, BuildContext], Launch]
    toolchain: Callable[[], Toolchain] | None = None  # for `grade doctor`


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
