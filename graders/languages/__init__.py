"""Builds a submission in its language, and gives a player for it."""

from graders.driver.program import Program
from graders.languages.catalogue import language_of, source_suffixes, toolchains
from graders.languages.language import Toolchain
from graders.languages.workshop import Workshop

__all__ = ["Program", "Toolchain", "Workshop", "language_of", "source_suffixes", "toolchains"]
