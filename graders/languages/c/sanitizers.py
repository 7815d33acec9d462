"""The line and cause of a fault, from the report of a program that was built with the sanitizers."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace

from graders.driver.launch import Launch
from graders.languages.memory import too_much
from graders.model.limits import Limits
from graders.model.session import Fault, Transcript
from graders.model.text import Text

# A program often goes on after an overflow, and may crash later for another reason.
_CHECKS = "bounds,null,integer-divide-by-zero,vla-bound"
_UNDEFINED = ("-g", "-w", f"-fsanitize={_CHECKS},signed-integer-overflow", f"-fno-sanitize-recover={_CHECKS}")
# Before gcc 14, a program that is loaded at a random address can land in the sanitizer's own memory.
_ADDRESS = ("-fsanitize=address", "-fno-omit-frame-pointer", *(("-no-pie",) if sys.platform == "linux" else ()))
CHOICES = ((*_UNDEFINED, *_ADDRESS), _UNDEFINED)  # the best first
SHADOW_MIB = 32 << 20  # of addresses, which the address sanitizer reserves and mostly never touches
OVERHEAD_MIB = 256

_OUTSIDE = Text(
    "this goes outside an array. Check the index, and that a string has room for its final '\\0'.",
    "ceci sort d'un tableau. Vérifiez l'indice, et qu'une chaîne a la place de son '\\0' final.",
)
_NULL = Text(
    "this uses a pointer that is NULL. Check what gave it its value, such as an fopen that failed.",
    "ceci utilise un pointeur NULL. Vérifiez d'où vient sa valeur, par exemple un fopen qui a échoué.",
)
_WILD = Text(
    "this uses an address that is not the program's. Look for a pointer that is NULL or was never set, or a "
    "missing & in scanf.",
    "ceci utilise une adresse qui n'est pas au programme. Cherchez un pointeur NULL ou jamais initialisé, ou un & "
    "oublié dans scanf.",
)
# What a report says, and what that means. The first that is found decides.
_CAUSES = {
    r"index (?P<index>-?\d+) out of bounds for type '[^'\[]*\[(?P<size>\d+)\]": Text(
        "index {index} is outside an array of {size} items. Indexes start at 0 and stop before {size}.",
        "l'indice {index} sort d'un tableau de {size} éléments. Les indices vont de 0 à {size} exclu.",
    ),
    r"division by zero|Sanitizer: FPE": Text("this divides by zero.", "ceci divise par zéro."),
    r"signed integer overflow: (?P<sum>[-+* \d]+) cannot be represented in type '(?P<type>[\w ]+)'": Text(
        "{sum} does not fit in the type {type}. Use a larger type, or check that the variables were given a value.",
        "{sum} ne tient pas dans le type {type}. Prenez un type plus grand, ou vérifiez que les variables ont reçu "
        "une valeur.",
    ),
    r"variable length array bound evaluates to non-positive value (?P<size>-?\d+)": Text(
        "this array is given the size {size}. Declare it after its size has been read.",
        "ce tableau reçoit la taille {size}. Déclarez-le après avoir lu sa taille.",
    ),
    r"runtime error: .*null pointer": _NULL,
    r"Sanitizer: stack-overflow": Text(
        "the stack is full. Look for a recursion that never stops, or a very large local array.",
        "la pile est pleine. Cherchez une récursion qui ne s'arrête jamais, ou un très grand tableau local.",
    ),
    r"Sanitizer: heap-use-after-free": Text(
        "this uses memory that has been freed.", "ceci utilise de la mémoire qui a été libérée."
    ),
    r"Sanitizer: stack-use-after": Text(
        "this uses a local variable after the end of its function or block.",
        "ceci utilise une variable locale après la fin de sa fonction ou de son bloc.",
    ),
    r"Sanitizer: attempting (double-)?free": Text(
        "this frees memory that is free already, or that did not come from malloc or new.",
        "ceci libère de la mémoire déjà libérée, ou qui ne vient pas de malloc ou de new.",
    ),
    r"out of bounds|Sanitizer: [\w-]*(buffer|container)-(over|under)flow": _OUTSIDE,
    r"Sanitizer: (SEGV|BUS)": _WILD,
    r"Assertion '(__n|__pos) <=? (this->)?size\(\)' failed": Text(
        "this index is outside its vector, array or string. Indexes start at 0 and stop before size().",
        "cet indice sort de son vector, de son array ou de sa string. Les indices vont de 0 à size() exclu.",
    ),
    r"Assertion '!(this->)?empty\(\)' failed": Text(
        "this takes an item from something that is empty.", "ceci prend un élément dans un conteneur vide."
    ),
    r"throwing an instance of '(?P<name>[^'\n]{1,80})'\s+what\(\): +(?P<what>.{1,200})": Text(
        "nothing catches the exception {name} ({what}).", "rien n'attrape l'exception {name} ({what})."
    ),
    r"throwing an instance of '(?P<name>[^'\n]{1,80})'": Text(
        "nothing catches the exception {name}.", "rien n'attrape l'exception {name}."
    ),
    r"Assertion [`'](?P<test>.{1,200})' failed": Text(
        "the assertion {test} is false.", "l'assertion {test} est fausse."
    ),
}
_TOO_LARGE = re.compile(r"Sanitizer: (requested allocation size|allocator is out of memory|out of memory)")
_REPORT = re.compile(r"[^\s:]*:\d+:\d+: runtime error: |==ERROR: |terminate called after|Assertion [`']")
_NO_START = re.compile(r"Sanitizer.*(CHECK failed|failed to allocate)|Shadow memory|ASan runtime|loading shared lib")


def with_room(launch: Launch) -> Launch:
    """How to start a sanitized program."""
    return replace(launch, overhead_mib=OVERHEAD_MIB, reserve_mib=SHADOW_MIB)


def could_not_start(run: Transcript) -> bool:
    return bool(_NO_START.search(run.turns[0]))


def cause(run: Transcript, code: Sequence[str], limits: Limits) -> Fault | None:
    """What ended the run, or else the last thing that was reported. `code` names the student's files."""
    said = "".join(run.turns)
    starts = [found.start() for found in _REPORT.finditer(said)]
    # An abort's own report gives only the place. The reason stands before it.
    starts = [start for start in starts if not said.startswith("==ERROR: AddressSanitizer: ABRT", start)]
    if not starts:
        return None
    report = said[said.rfind("\n", 0, starts[-1]) + 1 :]
    meanings = (
        text.format(**found.groupdict()) for told, text in _CAUSES.items() if (found := re.search(told, report))
    )
    if (meaning := too_much(limits) if _TOO_LARGE.search(report) else next(meanings, None)) is None:
        return None
    names = "|".join(map(re.escape, sorted(code, key=len, reverse=True)))
    place = re.search(rf"(?<![\w.-])({names}):(\d+)", report)
    return Fault(meaning, file=place[1], line=int(place[2])) if place else Fault(meaning)
