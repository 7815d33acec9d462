"""Builds a submission in its language, and gives a player for it."""

from graders.driver.program import Program
from graders.languages.builder import Builder
from graders.languages.catalogue import language_of, source_suffixes, toolchains
from graders.languages.language import Toolchain

__all__ = ["Builder", "Program", "Toolchain", "language_of", "source_suffixes", "toolchains"]
