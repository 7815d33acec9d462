"""Builds a submission in its language, and gives a player for it."""

from graders.driver.program import Program
from graders.languages.builder import Builder, graded_files
from graders.languages.catalogue import (
    empty_program,
    explain_crash,
    language_of,
    source_suffixes,
    spell_value,
    toolchains,
)
from graders.languages.language import Toolchain
from graders.languages.starters import own_work

__all__ = [
    "Builder",
    "Program",
    "Toolchain",
    "empty_program",
    "explain_crash",
    "graded_files",
    "language_of",
    "own_work",
    "source_suffixes",
    "spell_value",
    "toolchains",
]
