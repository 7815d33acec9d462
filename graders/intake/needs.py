"""What one source file needs from beside it: what it imports, the classes and functions it uses, its data."""

import re
from collections.abc import Sequence
from dataclasses import field, replace

from graders.intake import kinds, limits
from graders.intake.limits import Refused
from graders.intake.tree import File, Folder, Node, peek
from graders.model.frozen import frozen
from graders.readers.encoding import decode_file

_STRING = r"""(?P<quote>["'])(?P<quoted>(?:\\.|(?!(?P=quote))[^\\\n])*)(?P=quote)"""
_PYTHON_TOKENS = re.compile(rf"""#[^\n]*|\"\"\".*?\"\"\"|'''.*?'''|{_STRING}""", re.DOTALL)
_OTHER_TOKENS = re.compile(rf"//[^\n]*|/\*.*?(?:\*/|\Z)|{_STRING}", re.DOTALL)
_IMPORT = re.compile(r"(?:\bfrom[ \t]+[\w.]+[ \t]+)?\bimport[ \t]+(?:\([\w\s,]*\)|[\w., \t]*)")
_TYPE = re.compile(r"\b(?:class|interface|enum|record)\s+(\w+)")
_FUNCTION = re.compile(r"^(?!static\b)\w[\w \t*]*?\b(\w+)\s*\([^;{}()]*\)\s*\{", re.MULTILINE)
_ENDING = re.compile(r"(?:^|[}*]|%[sd])(\.\w+)$")
_HEADERS = ("h", "hpp", "hh", "hxx")
_SCRIPTS = ("js", "mjs", "cjs")  # JavaScript names each file that it loads
_GUESSED_FILES = 100  # data that is not named outright is taken only when there is little of it
_GUESSED_BYTES = 4 * limits.MIB


@frozen
class _Names:
    used: set[str] = field(default_factory=set)
    declared: set[str] = field(default_factory=set)
    imported: set[str] = field(default_factory=set)
    quoted: set[str] = field(default_factory=set)  # strings, cut at slashes
    is_program: bool = False


def with_its_needs(program: File, beside: list[Node], suffixes: Sequence[str]) -> list[Node]:
    """The program and the files that it needs, each named by its path from the program's folder."""
    search = _Search(program, beside, suffixes)
    while sources := search.named_sources() or search.declaring_source():
        search.take(sources)
    return [replace(file, name=path) for path, file in (search.data() | search.taken).items()]


class _Search:
    def __init__(self, program: File, beside: list[Node], suffixes: Sequence[str]) -> None:
        self.taken: dict[str, File] = {}
        self._suffixes = suffixes
        self._ending = (kinds.as_source(program.name, suffixes) or "").rpartition(".")[2]
        self._names = _Names()
        self._read: dict[str, _Names] = {}
        self._files: dict[str, File] = {}
        self._folders: dict[str, Folder] = {}
        self._look_in("", beside)
        self.take({program.name: program})

    def take(self, sources: dict[str, File]) -> None:
        names = self._names
        self.taken |= sources
        for path, file in sources.items():
            more = self._names_in(path, file)
            names.used.update(more.used)
            names.declared.update(more.declared)
            names.imported.update(more.imported)
            names.quoted.update(more.quoted)
        # Only folders that the program names are opened, so a home folder costs no more than a project's.
        wanted = names.quoted | names.imported
        while path := next((path for path, folder in self._folders.items() if folder.name in wanted), ""):
            self._look_in(path + "/", peek(self._folders.pop(path)))

    def named_sources(self) -> dict[str, File]:
        return {path: file for path, file in self._left().items() if self._is_named(path, file.name)}

    def declaring_source(self) -> dict[str, File]:
        """A file that is not named after what it declares. Another program's declarations are its own."""
        missing = self._names.used - self._names.declared
        for path, file in self._left().items():
            if self._ending not in ("py", *_SCRIPTS) and path.endswith(f".{self._ending}"):
                names = self._names_in(path, file)
                if names.declared & missing and not names.declared & self._names.declared and not names.is_program:
                    return {path: file}
        return {}

    def data(self) -> dict[str, File]:
        quoted = self._names.quoted
        data = {path: file for path, file in self._left().items() if not kinds.as_source(path, self._suffixes)}
        # A name may be put together, as in `theme + ".txt"` or `"themes/" + name`.
        endings = tuple(found[1] for string in quoted if (found := _ENDING.search(string)))
        guessed = {path: file for path, file in data.items() if path.endswith(endings) or "/" in path}
        if len(guessed) > _GUESSED_FILES or sum(file.size for file in guessed.values()) > _GUESSED_BYTES:
            guessed = {}
        return guessed | {path: file for path, file in data.items() if file.name in quoted}

    def _left(self) -> dict[str, File]:
        return {path: file for path, file in self._files.items() if path not in self.taken}

    def _look_in(self, folder: str, nodes: list[Node]) -> None:
        for node in kinds.own(nodes, self._suffixes):
            if isinstance(node, File):
                self._files[folder + node.name] = node
            elif isinstance(node, Folder):
                self._folders[folder + node.name] = node

    def _is_named(self, path: str, name: str) -> bool:
        stem, _, ending = name.rpartition(".")
        if ending in (*_HEADERS, self._ending) and any(f"{stem}.{kind}" in self._names.quoted for kind in _HEADERS):
            return ending in _HEADERS or not self._names_in(path, self._files[path]).is_program
        if ending in _SCRIPTS and self._ending in _SCRIPTS:
            return not self._names.quoted.isdisjoint((stem, name))
        if ending != self._ending:
            return False
        if ending == "py":
            return stem in self._names.imported or (stem == "__init__" and "/" in path)
        is_class = stem[:1].isupper() and stem in self._names.used and stem not in self._names.declared
        return is_class or name in self._names.quoted

    def _names_in(self, path: str, file: File) -> _Names:
        if path not in self._read:
            try:
                text = decode_file(file.read()) if file.size <= limits.KEPT_BYTES else ""
            except Refused:
                text = ""  # if it is needed, collecting it gives the reason
            self._read[path] = _names_of(text, _PYTHON_TOKENS if self._ending == "py" else _OTHER_TOKENS)
        return self._read[path]


def _names_of(text: str, tokens: re.Pattern[str]) -> _Names:
    code = tokens.sub(" ", text)
    strings = [re.sub(r"\\(['\"])", r"\1", found["quoted"] or "") for found in tokens.finditer(text)]
    return _Names(
        used=set(re.findall(r"\w+", code)),
        declared={*_TYPE.findall(code), *_FUNCTION.findall(code)},
        imported=set(re.findall(r"\w+", " ".join(_IMPORT.findall(code)))),
        quoted={part for string in strings for part in re.split(r"[/\\]+", string)},
        is_program=bool(re.search(r"\bmain\s*\(", code)),
    )
