"""Java: a warm compiler for each worker, and one JVM for each submission. See docs/java.md."""

from graders.languages.java.build import SUFFIXES, build
from graders.languages.java.jdk import toolchain
from graders.languages.language import Language

LANGUAGE = Language("java", SUFFIXES, build, toolchain)
