"""What C and C++ share. The work is imported on first use, so that checking another language is spared it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from graders.driver.launch import Launch
from graders.languages.language import BuildContext, Toolchain
from graders.model.compiling import COptions, CppOptions
from graders.model.exercise import Spec
from graders.model.submission import Files


@dataclass(frozen=True, kw_only=True)
class Dialect:
    """What tells C from C++."""

    title: str
    tool: str
    suffixes: tuple[str, ...]
    headers: tuple[str, ...]
    options: Callable[[Spec], COptions | CppOptions]
    standards: tuple[str, str]  # where the spec states none: the usual one, and the latest
    # For a standard, the options of a second try: they supply what some compilers have by themselves.
    supplied: Callable[[str], tuple[str, ...]]
    novelties: Mapping[str, int]  # how an error names a part of the latest standard, and the first gcc that has it

    def build(self, files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
        from graders.languages.c.build import build

        return build(self, files, spec, folder, context)

    def toolchain(self) -> Toolchain:
        from graders.languages.c.gcc import toolchain

        return toolchain(self.tool)

    def uses(self, sources: Files) -> Mapping[str, set[str]]:
        from graders.languages.c.build import uses

        return uses(sources)
