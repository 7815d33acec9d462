"""How the files of a Python submission fit together."""

import ast
import re
import sys
from collections.abc import Iterator, Mapping
from pathlib import PurePosixPath

from graders.languages.python.source import PythonFile

_READS = re.compile(r"\b(input\s*\(|stdin\b|getpass\b)")
_TEST = re.compile(r"(^|/)(tests?[_./]|conftest\.|setup\.)|_test\.py$")
_STARTED = {*sys.builtin_module_names, "abc", "codecs", "encodings", "genericpath", "io", "os", "site", "stat"}
_DECLARATIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Assign, ast.AnnAssign)


class Layout:
    def __init__(self, sources: Mapping[str, PythonFile]) -> None:
        self.sources = sources
        self._imports = {name: set(imported_names(source)) for name, source in sources.items()}
        self.modules = self._name_modules("")
        imported = {other for name in sources for other in self.needs(name) - {name}}
        self.main = max(sorted(sources), key=lambda name: self._likeness_to_main(name, name in imported))
        self.modules = self._name_modules(self.main)

    def needs(self, name: str) -> set[str]:
        """A file, and those that it imports, directly or not."""
        found, pending = set(), [name]
        while pending:
            found.add(current := pending.pop())
            pending += {self.modules.get(module, "") for module in self._imports[current]} - found - {""}
        return found

    def outside_imports(self) -> list[str]:
        names = set().union(*self._imports.values())
        return sorted(name for name in names if name.partition(".")[0] not in self.modules)

    def shadows(self) -> list[str]:
        """The program's modules that hide the library's, which they cannot do to those that Python starts with."""
        return [name for name in self.modules if name in sys.stdlib_module_names - _STARTED]

    def functions(self) -> dict[str, list[str]]:
        """The files that may define each name, the main one first."""
        homes: dict[str, list[str]] = {}
        for name in sorted(self.sources, key=lambda name: (name != self.main, name)):
            found = re.findall(r"(?m)^[ \t]*(?:def|class)\s+(\w+)|^(\w[\w, ]*)=", self.sources[name].text)
            for function in {word for pair in found for word in re.findall(r"\w+", "".join(pair))}:
                homes.setdefault(function, []).append(name)
        return homes

    def procedures(self) -> set[str]:
        """The names of the functions that never return a value, so that their None means nothing."""
        nodes = [node for source in self.sources.values() for node in source.nodes if isinstance(node, ast.FunctionDef)]
        giving = (n.name for n in nodes if any(isinstance(one, ast.Return) and one.value for one in ast.walk(n)))
        return {node.name for node in nodes}.difference(giving)

    def _likeness_to_main(self, name: str, imported: bool) -> tuple[bool | int, ...]:
        source = self.sources[name]
        texts = [self.sources[needed].text for needed in self.needs(name)]
        return (
            not _TEST.search(name.lower()),
            source.failure is not None or any(map(_acts, source.tree.body)),
            any(_READS.search(text) for text in texts),
            not imported,
            PurePosixPath(name).stem.lower().strip("_") == "main",
            sum(map(len, texts)),
        )

    def _name_modules(self, main: str) -> dict[str, str]:
        """Each file can be imported from any folder above it. Those nearest to the main file get a disputed name."""
        home = PurePosixPath(main).parent
        modules: dict[str, str] = {}
        packages: dict[str, str] = {}
        for name in sorted(self.sources, key=lambda name: (PurePosixPath(name).parent != home, name.count("/"), name)):
            parts = PurePosixPath(name).with_suffix("").parts
            parts = parts[:-1] if parts[-1] == "__init__" else parts
            for start in reversed(range(len(parts))):
                # A file that imports its own name, such as random.py, means the library's.
                shadows = parts[-1] in self._imports[name] or name == main
                if len(parts[start:]) > 1:  # and a folder hides the library's module only if it is a whole package
                    shadows = "/".join((*parts[: start + 1], "__init__.py")) not in self.sources
                if not (shadows and parts[start] in sys.stdlib_module_names) and "." not in "".join(parts[start:]):
                    modules.setdefault(".".join(parts[start:]), name)
                    packages |= {".".join(parts[start:end]): "" for end in range(start + 1, len(parts))}
        return modules | {name: "" for name in packages if name not in modules}


def imported_names(source: PythonFile) -> Iterator[str]:
    """`from a import b` gives both `a` and `a.b`, since b may be a module."""
    for node in source.nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            prefix = [node.module] if node.module else []
            yield from prefix
            yield from (".".join([*prefix, alias.name]) for alias in node.names)


def _acts(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return not isinstance(statement.value, ast.Constant)
    return not isinstance(statement, _DECLARATIONS)
