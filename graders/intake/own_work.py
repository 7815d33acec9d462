"""One submission, as it stands on its author's disk."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graders.intake import kinds, limits
from graders.intake.handin import Handin
from graders.intake.limits import Refused
from graders.intake.tree import File, Folder, Node, holding, on_disk, peek, printable
from graders.model.errors import BadInput
from graders.model.submission import Origin, Submission
from graders.model.text import Text
from graders.readers.encoding import decode_file

NOT_FOUND = Text("{path}: there is no such file or folder.", "{path} : ce fichier ou ce dossier n'existe pas.")

_TOKENS = re.compile(
    r"""(?P<comment>/\*.*?(?:\*/|\Z)|//[^\n]*|\#(?!\s*include)[^\n]*)|(?P<quoted>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')""",
    re.DOTALL,
)
_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+[\w.]+[ \t]+)?import[ \t]+(?:\([^)]*\)|.*)", re.MULTILINE)
_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
_SOURCE_BYTES = limits.MIB  # a neighbour that is larger is not searched for the classes that it declares


def locate(path: Path) -> Node:
    """What the user named. Unlike a link that a student hands in, this one is followed."""
    try:
        return replace(on_disk(path.resolve(strict=True)), name=printable(path.name or path.resolve().name))
    except (OSError, RuntimeError) as error:
        raise BadInput(NOT_FOUND.format(path=printable(str(path)))) from error


def read_submission(path: Path, suffixes: Sequence[str]) -> Submission:
    """A folder, an archive, or one source file with what it needs from beside it."""
    node = locate(path)
    if isinstance(node, Folder):
        return Handin(node.name, Origin("folder"), (replace(node, name=""),), tuple(suffixes)).read()
    nodes: list[Node] = [node]
    if isinstance(node, File) and node.size <= limits.KEPT_BYTES and kinds.as_source(node.name, suffixes):
        nodes = _Needs(suffixes).of(node, peek(on_disk(path.parent.resolve())))
    return Handin(kinds.stem(node.name, suffixes), Origin("file"), tuple(nodes), tuple(suffixes)).read()


class _Needs:
    """Follows what a program names: modules that it imports, classes that it uses, files in its strings."""

    def __init__(self, suffixes: Sequence[str]) -> None:
        self._suffixes = suffixes
        self._taken: dict[str, File] = {}
        self._imported: set[str] = set()
        self._words: set[str] = set()
        self._declared: set[str] = set()
        self._quoted: set[str] = set()
        self._endings: set[str] = set()

    def of(self, program: File, beside: list[Node]) -> list[Node]:
        self._take(program.name, program)
        # Another download of the same program must not take the place of the one that was named.
        beside = [node for node in kinds.without_course(beside) if node.name != program.name]
        while True:
            before = len(self._taken)
            needed = self._among("", beside)
            if len(self._taken) == before:
                return [program, *needed]

    def _among(self, folder: str, nodes: list[Node], all_data: bool = False) -> list[Node]:
        needed: list[Node] = []
        for node in nodes:
            path = folder + node.name
            if kinds.is_leftover(node.name) or len(self._taken) > limits.KEPT_FILES:
                continue
            if isinstance(node, File) and (path in self._taken or self._wants(folder, node, all_data)):
                self._take(path, node)
                needed.append(node)
            elif isinstance(node, Folder) and node.name in self._quoted | self._imported:
                children = peek(node)
                if not kinds.is_generated(children):
                    needed.append(holding(node.name, self._among(path + "/", children, node.name in self._quoted)))
        return needed

    def _wants(self, folder: str, file: File, all_data: bool) -> bool:
        stem, _, ending = file.name.rpartition(".")
        if not kinds.as_source(file.name, self._suffixes):
            # A name may be put together, as in `theme + ".txt"`.
            pieced = f".{ending}" in self._endings and file.size <= _SOURCE_BYTES
            return all_data or pieced or file.name in self._quoted
        if f"{stem}.h" in self._quoted:
            return True
        if not any(path.endswith(f".{ending}") for path in self._taken):
            return False
        if ending == "py":
            return stem in self._imported or (stem == "__init__" and bool(folder))
        return self._declares_what_is_missing(folder, stem, file)

    def _declares_what_is_missing(self, folder: str, stem: str, file: File) -> bool:
        missing = self._words - self._declared
        if stem in missing and stem[:1].isupper():
            return True
        if file.size > _SOURCE_BYTES:
            return False
        code, _ = _code_and_strings(file)
        declared = set(_TYPE.findall(code))
        # A class of its own file comes first; a namesake inside another program is not the one that is meant.
        is_program = re.search(r"\bmain\s*\(", code)
        return bool(declared & missing) and not is_program and not declared & self._declared

    def _take(self, path: str, file: File) -> None:
        if path in self._taken:
            return
        self._taken[path] = file
        if file.size <= limits.KEPT_BYTES and (kinds.as_source(path, self._suffixes) or path.endswith(".h")):
            code, strings = _code_and_strings(file)
            self._words.update(re.findall(r"\w+", code))
            self._declared.update(_TYPE.findall(code))
            self._imported.update(re.findall(r"\w+", " ".join(_IMPORT.findall(code))))
            self._quoted.update(part for string in strings for part in re.split(r"[/\\]+", string))
            self._endings.update(re.findall(r"(?:^|[}*]|%[sd])(\.\w+)$", "\n".join(strings), re.MULTILINE))


def _code_and_strings(file: File) -> tuple[str, list[str]]:
    try:
        text = decode_file(file.read())
    except Refused:
        return "", []  # if it is needed, collecting it gives the reason
    strings = [found["quoted"][1:-1] for found in _TOKENS.finditer(text) if found["quoted"]]
    return _TOKENS.sub(" ", text), strings
