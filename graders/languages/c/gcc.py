"""The compiler that is installed, and the options that make its versions agree."""

import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from graders.languages.language import Toolchain
from graders.languages.tools import KEPT_BYTES, find_tool, run_tool
from graders.model.errors import GraderFault
from graders.model.frozen import frozen
from graders.model.limits import Limits
from graders.model.text import Text, tr
from graders.sandbox import Sandbox, choose, run_folder

_MISSING = tr("{language} programs need {tool}, which was not found.")
_BROKEN = tr("{tool} does not work here: {output}")
_INSTALL = tr("Install {tool}, for example with `{command}`.")
_INSTALL_MSYS2 = tr(
    "Install {tool}: in MSYS2, run `pacman -S mingw-w64-ucrt-x86_64-gcc`, then add its ucrt64\\bin folder to PATH."
)
# What clang refuses in C, and older compilers only warned of.
_OLD_WARNINGS = ("implicit-function-declaration", "implicit-int", "int-conversion", "return-type")


@frozen
class Gcc:
    """gcc or g++. On macOS those names stand for clang."""

    path: Path
    sandbox: Sandbox
    version: str = ""
    is_clang: bool = False

    @classmethod
    def find(cls, tool: str, language: str, sandbox: Sandbox) -> "Gcc":
        """Raises GraderFault, with the remedy."""
        if (path := find_tool(tool)) is None:
            raise GraderFault(_MISSING.format(language=language, tool=tool) + remedy(tool))
        gcc = cls(path, sandbox)
        with run_folder() as parent:
            (folder := parent / "gcc").mkdir()
            code, said = gcc.run(["--version"], folder, Limits())
        if code or (version := re.search(r"\d+\.\d+\.\d+", said)) is None:
            raise gcc.broken(said)
        return replace(gcc, version=version[0], is_clang="clang" in said)

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def major(self) -> int:
        return int(self.version.partition(".")[0])

    def broken(self, output: str) -> GraderFault:
        return GraderFault(_BROKEN.format(tool=self.name, output=output) + remedy(self.name))

    def run(
        self, words: Sequence[str], folder: Path, limits: Limits, reads: Sequence[Path] = (), kept: int = KEPT_BYTES
    ) -> tuple[int, str]:
        seen = [*self._installation(), *reads]
        return run_tool([str(self.path), *words], folder, self.sandbox, limits, seen, kept, self.env)

    def evening_options(self, is_cpp: bool) -> list[str]:
        """What makes each version accept the same programs, and build them to do the same."""
        options = ["-ftrivial-auto-var-init=pattern"] if self.major >= 12 else []
        if is_cpp:
            # g++ 15 checks a vector's indexes, and from 13 a function that lacks its return is made to crash.
            options += ["-D_GLIBCXX_ASSERTIONS"]
            return options + (["-fno-unreachable-traps"] if self.major >= 13 and not self.is_clang else [])
        if self.is_clang:
            return options + [f"-Wno-error={name}" for name in _OLD_WARNINGS]
        return options + (["-fpermissive"] if self.major >= 14 else [])

    @property
    def env(self) -> dict[str, str]:
        """On Windows, the compiler's parts and the programs that it builds find their libraries through PATH."""
        if sys.platform != "win32":
            return {}
        return {"PATH": rf"{self.path.parent};{os.environ.get('SYSTEMROOT', 'C:/Windows')}\System32"}

    @property
    def libraries(self) -> list[Path]:
        """What a built program loads, where the compiler is not the system's."""
        if self._prefix == Path("/usr"):
            return []
        return sorted(path for part in ("lib", "lib64") for path in (self._prefix / part).glob("lib*.so*"))

    @property
    def _prefix(self) -> Path:
        return self.path.resolve().parent.parent

    def _installation(self) -> list[Path]:
        """conda keeps the C library in a folder named after the target, and its own assembler and linker in bin."""
        prefix = self._prefix
        parts = ("include", "lib/gcc", "libexec", *(("bin", "lib") if (prefix / "conda-meta").is_dir() else ()))
        own = [*(prefix / part for part in parts), *prefix.glob("*-linux-*"), *self.libraries]
        return [self.path, self.path.resolve(), Path("/usr/include"), *own]


def remedy(tool: str) -> Text:
    if sys.platform == "win32":
        return _INSTALL_MSYS2.format(tool=tool)
    command = "xcode-select --install" if sys.platform == "darwin" else "sudo apt install build-essential"
    return _INSTALL.format(tool=tool, command=command)


def toolchain(tool: str) -> Toolchain:
    try:
        gcc = Gcc.find(tool, "", choose(None))
    except GraderFault:
        return Toolchain(tool, False, remedy=remedy(tool))
    return Toolchain(tool, True, f"clang {gcc.version}" if gcc.is_clang else gcc.version)
