"""Which Java and Python to install for grading."""

from collections.abc import Sequence

from graders.languages.versions import minor
from graders.model.exercise import Spec

LONG_TERM_JAVAS = (17, 21, 25)  # the others soon cease to be distributed
OLDEST_PYTHON, CURRENT_PYTHON = "3.11", "3.14"


def to_install(specs: Sequence[Spec]) -> tuple[int, str]:
    """What the specs state. Where one states nothing it is the current version, which students are likely to have."""
    current = LONG_TERM_JAVAS[-1]
    java = max((spec.requires.java or current for spec in specs), default=current)
    pythons = [spec.requires.python or CURRENT_PYTHON for spec in specs] or [CURRENT_PYTHON]
    return next((release for release in LONG_TERM_JAVAS if release >= java), java), max(
        OLDEST_PYTHON, *pythons, key=minor
    )
