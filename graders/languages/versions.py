"""A toolchain that is too old is the machine's fault, and never a program's."""

import sys
from contextlib import suppress

from graders.model.errors import GraderFault
from graders.model.exercise import Requires
from graders.model.text import Text, tr

PYTHON = f"3.{sys.version_info.minor}"
_SOURCE = tr("{file} uses `{what}`, which needs {name} {needed} or later, and the grader has {name} {have}.")
_SPEC = tr("The exercise needs {name} {needed} or later, and the grader has {name} {have}.")
_REMEDIES = {
    "Java": tr("Install that JDK (from https://adoptium.net) and set JAVA_HOME to it."),
    "Python": tr("Programs run on the grader's own Python, so install the grader with that one."),
}
_DIFFERS = tr(
    "This kit was made with {name} {kit}, and you have {name} {have}. Your instructor's results may differ from these."
)


def source_needs(name: str, needed: object, have: object, file: str, what: str) -> GraderFault:
    return GraderFault(_SOURCE.format(name=name, needed=needed, have=have, file=file, what=what) + _REMEDIES[name])


def spec_needs(name: str, needed: object, have: object) -> GraderFault:
    return GraderFault(_SPEC.format(name=name, needed=needed, have=have) + _REMEDIES[name])


def minor(python: str) -> int:
    return int(python.partition(".")[2])


def versions_in_use(requires: Requires) -> Requires:
    """Those that programs get on this machine."""
    from graders.languages.java.jdk import find_jdk

    with suppress(GraderFault):
        return Requires(java=find_jdk(requires.java).feature, python=PYTHON)
    return Requires(python=PYTHON)


def difference(kit: Requires, requires: Requires, language: str | None) -> Text | None:
    """A warning, if the program's language is at another version here than where the kit was made."""
    if language not in ("java", "python") or not (packed := getattr(kit, language)):
        return None
    have = PYTHON if language == "python" else versions_in_use(requires).java
    return _DIFFERS.format(name=language.title(), kit=packed, have=have) if have and have != packed else None
