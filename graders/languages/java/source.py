"""What a source file declares and mentions, read loosely enough to work on one that does not compile."""

import re
from collections import defaultdict
from functools import cached_property
from pathlib import PurePosixPath

from graders.readers.encoding import decode_file

_NOT_CODE = re.compile(
    r'''//.*|/\*(?s:.*?)(?:\*/|\Z)|"""(?s:\\.|.)*?(?:"""|\Z)|"(?:\\.|[^"\\\n])*+"?|'(?:\\.|[^'\\\n])*+'?'''
)
_WORD = re.compile(r"[\w$]+")
_STRUCTURE = re.compile(
    r"(?<![\w$.])(?:class|interface|enum|record(?=\s+[\w$]+\s*[(<]))\s+(?P<type>[\w$]+)"
    r"|(?<![\w$])(?P<method>[\w$]++)\s*+\([^(){};]*+\)[\s\[\]]*+(?:throws[\w\s,.]++)?\{|[{}]"
)
_STATEMENTS = ("if", "for", "while", "switch", "catch", "synchronized", "try")
# Words with which people name what is not their program: Game_old, Copy of Game, GameTest, Game (2), test/Game.
_STRAY = re.compile(
    r"(?i:(?<![a-z])(?:tests?|tester|old|copy|copie|backup|bak|draft|brouillon|ancien|essai|scratch)(?![a-z]))"
    r"|(?<![A-Z])(?:Tests?|Tester|Old|Copy|Backup|Draft)(?![a-z])|\(\d+\)"
)


class JavaFile:
    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.text = decode_file(data)
        self.stem, self.folder = PurePosixPath(path).stem, PurePosixPath(path).parent
        self.stray = bool(_STRAY.search(path))

    @cached_property
    def code(self) -> str:
        return _NOT_CODE.sub(" ", self.text)

    @cached_property
    def package(self) -> str:
        found = re.search(r"\bpackage\s+([\w.]+)", self.code)
        return found[1] if found else ""

    @cached_property
    def words(self) -> set[str]:
        """The names that it mentions, less the classes that it imports from the JDK one by one."""
        return set(_WORD.findall(self.code)) - set(re.findall(r"\bimport\s+javax?\.[\w.]*\.(\w+)\s*;", self.code))

    @property
    def types(self) -> set[str]:
        """Its top-level classes."""
        return self._structure[0]

    @property
    def methods(self) -> dict[str, list[str]]:
        """The words in the body of each method or constructor, namesakes together."""
        return self._structure[1]

    @cached_property
    def _structure(self) -> tuple[set[str], dict[str, list[str]]]:
        types: set[str] = set()
        methods: dict[str, list[str]] = defaultdict(list)
        inside: list[str | None] = []  # for each open brace, the method that it is in
        done = 0
        for found in _STRUCTURE.finditer(self.code):
            method = inside[-1] if inside else None
            if method:
                methods[method] += _WORD.findall(self.code, done, found.end())
            done = found.end()
            if found["type"]:
                types.update([] if inside else [found["type"]])
            elif found[0] == "}":
                del inside[-1:]
            else:
                inside.append(method or (None if found["method"] in _STATEMENTS else found["method"]))
        return types, dict(methods)

    def uses(self, other: "JavaFile") -> bool:
        sees = other.package == self.package or other.package.rpartition(".")[2] in self.words
        return sees and bool((other.types & self.words) - self.types)

    def clashes(self, other: "JavaFile") -> bool:
        return other is not self and other.package == self.package and not self.types.isdisjoint(other.types)
