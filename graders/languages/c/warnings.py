"""The compiler's warnings that are likely to be bugs, with what each means."""

import re
from collections.abc import Sequence

from graders.model.diagnosis import Failure
from graders.model.session import Fault
from graders.model.text import Text

_UNSET = Text(
    "Give the variable a value before you use it: it does not start at 0.",
    "Donnez une valeur à la variable avant de l'utiliser : elle ne commence pas à 0.",
)
_TOO_SMALL = Text("Check the array's size.", "Vérifiez la taille du tableau.")
_FORMAT = Text(
    "Each % must match its value's type. scanf needs & before a number, and printf does not.",
    "Chaque % doit correspondre au type de sa valeur. scanf demande & devant un nombre, pas printf.",
)
_NO_EFFECT = Text("Look for == in place of =.", "Cherchez un == à la place d'un =.")
_LOCAL = Text("A local variable ends with its function.", "Une variable locale disparaît avec sa fonction.")
_POINTER = Text(
    "Look for a missing or extra & or *, or double quotes round a single character.",
    "Cherchez un & ou un * oublié ou en trop, ou des guillemets autour d'un seul caractère.",
)
_AS_IT_SAYS = Text.same("")
# By gcc's name for the warning, the likeliest bugs first.
_MEANINGS = {
    "uninitialized": _UNSET,
    "format": _FORMAT,
    "return-type": Text(
        "Every path through the function must return a value.",
        "Chaque chemin de la fonction doit renvoyer une valeur.",
    ),
    "return-local-addr": _LOCAL,
    "dangling-pointer": _LOCAL,
    "array-bounds": _TOO_SMALL,
    "stringop-overflow": _TOO_SMALL,
    "aggressive-loop-optimizations": _TOO_SMALL,
    "int-conversion": _POINTER,
    "incompatible-pointer-types": _POINTER,
    "unused-value": _NO_EFFECT,
    "bool-compare": Text("Write a < b && b < c, not a < b < c.", "Écrivez a < b && b < c, pas a < b < c."),
    "misleading-indentation": Text(
        "Put braces round the lines that belong together.", "Mettez des accolades autour des lignes qui vont ensemble."
    ),
    "maybe-uninitialized": _UNSET,
    "implicit-function-declaration": Text(
        "Add its #include, or declare it above its first use.",
        "Ajoutez son #include, ou déclarez-la avant sa première utilisation.",
    ),
    **dict.fromkeys(
        ("div-by-zero", "overflow", "multichar", "address", "sizeof-array-argument", "sequence-point"), _AS_IT_SAYS
    ),
}
# Only the optimiser follows a value far enough to see that it is unset.
OPTIONS = ("-c", "-O2", "-Wall", "-Wno-error", "-Wno-unused", "-Wunused-value", "-Wno-sign-compare")
KEPT_BYTES = 64 << 10

_WARNS = Text("the compiler warns: {said}.", "le compilateur avertit : {said}.")
_WARNING = re.compile(r"^(.+?):(\d+):\d+: (?:warning|error): (.*) \[-W(?:error=)?([a-z-]+)[=\d]*\]$", re.MULTILINE)
# An int, a long or a double whose bytes are all 0xFE, give or take what was added to it.
_FILLING = re.compile(r"-1684\d{4}\b|\b4278\d{6}\b|-7234017283\d{7}\b|-5\.31\d*e\+303")
_SHOWS_FILLING = Text(
    "The number {number} is what memory holds here when it was never given a value. Look for a variable or an array "
    "that is used before it is set.",
    "Le nombre {number} est ce que contient ici la mémoire qui n'a jamais reçu de valeur. Cherchez une variable ou un "
    "tableau utilisé avant d'être initialisé.",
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
