"""Java: a warm compiler for each worker, and one JVM for each submission. See docs/java.md."""

from pathlib import Path

from graders.driver.launch import Launch
from graders.languages.java.jdk import toolchain
from graders.languages.language import BuildContext, Language
from graders.model.exercise import Spec
from graders.model.submission import Files

SUFFIXES = (".java",)


def _build(files: Files, spec: Spec, folder: Path, context: BuildContext) -> Launch:
    from graders.languages.java.build import build  # checking a Python program is spared all that

    return build(files, spec, folder, context)


LANGUAGE = Language("java", SUFFIXES, _build, toolchain)
