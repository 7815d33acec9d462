"""The compiler's warnings that are likely to be bugs, with what each means."""

import re
from collections.abc import Sequence

from graders.model.diagnosis import Failure
from graders.model.session import Fault
from graders.model.text import Text, tr

_UNSET = tr("Give the variable a value before you use it: it does not start at 0.")
_TOO_SMALL = tr("Check the array's size.")
_FORMAT = tr("Each % must match its value's type. scanf needs & before a number, and printf does not.")
_NO_EFFECT = tr("Look for == in place of =.")
_LOCAL = tr("A local variable ends with its function.")
_POINTER = tr("Look for a missing or extra & or *, or double quotes round a single character.")
_AS_IT_SAYS = Text.same("")
# By gcc's name for the warning, the likeliest bugs first.
_MEANINGS = {
    "uninitialized": _UNSET,
    "format": _FORMAT,
    "return-type": tr("Every path through the function must return a value."),
    "return-local-addr": _LOCAL,
    "dangling-pointer": _LOCAL,
    "array-bounds": _TOO_SMALL,
    "stringop-overflow": _TOO_SMALL,
    "aggressive-loop-optimizations": _TOO_SMALL,
    "int-conversion": _POINTER,
    "incompatible-pointer-types": _POINTER,
    "unused-value": _NO_EFFECT,
    "bool-compare": tr("Write a < b && b < c, not a < b < c."),
    "misleading-indentation": tr("Put braces round the lines that belong together."),
    "maybe-uninitialized": _UNSET,
    "implicit-function-declaration": tr("Add its #include, or declare it above its first use."),
    **dict.fromkeys(
        ("div-by-zero", "overflow", "multichar", "address", "sizeof-array-argument", "sequence-point"), _AS_IT_SAYS
    ),
}
# Only the optimiser follows a value far enough to see that it is unset.
OPTIONS = ("-c", "-O2", "-Wall", "-Wno-error", "-Wno-unused", "-Wunused-value", "-Wno-sign-compare")
KEPT_BYTES = 64 << 10

_WARNS = tr("the compiler warns: {said}.")
_WARNING = re.compile(r"^(.+?):(\d+):\d+: (?:warning|error): (.*) \[-W(?:error=)?([a-z-]+)[=\d]*\]$", re.MULTILINE)
# An int, a long or a double whose bytes are all 0xFE, give or take what was added to it.
_FILLING = re.compile(r"-1684\d{4}\b|\b4278\d{6}\b|-7234017283\d{7}\b|-5\.31\d*e\+303")
_SHOWS_FILLING = tr(
    "The number {number} is what memory holds here when it was never given a value. Look for a variable or an array "
    "that is used before it is set."
)


def likely_bugs(output: str, code: Sequence[str], failures: Sequence[Failure]) -> tuple[Fault, ...]:
    """The first of each kind. `code` names the student's files."""
    first: dict[str, Fault] = {}
    for file, line, said, kind in _WARNING.findall(output):
        if kind in _MEANINGS and file in code:
            first.setdefault(kind, Fault(_WARNS.format(said=said) + _MEANINGS[kind], file=file, line=int(line)))
    found = [first[kind] for kind in _MEANINGS if kind in first]
    filling = _FILLING.search("\n".join(turn for failure in failures for turn in failure.transcript.stdout))
    if filling and not any("uninitialized" in kind for kind in first):
        found.insert(0, Fault(_SHOWS_FILLING.format(number=filling[0])))
    return tuple(found)
