"""The line and cause of a fault, from the report of a program that was built with the sanitizers."""

import re
import sys
from collections.abc import Sequence
from dataclasses import replace

from graders.driver.launch import Launch
from graders.languages.memory import too_much
from graders.model.limits import Limits
from graders.model.session import Fault, Transcript
from graders.model.text import tr

# A program often goes on after an overflow, and may crash later for another reason.
_CHECKS = "bounds,null,integer-divide-by-zero,vla-bound"
_UNDEFINED = ("-g", "-w", f"-fsanitize={_CHECKS},signed-integer-overflow", f"-fno-sanitize-recover={_CHECKS}")
# Before gcc 14, a program that is loaded at a random address can land in the sanitizer's own memory.
_ADDRESS = ("-fsanitize=address", "-fno-omit-frame-pointer", *(("-no-pie",) if sys.platform == "linux" else ()))
CHOICES = ((*_UNDEFINED, *_ADDRESS), _UNDEFINED)  # the best first
SHADOW_MIB = 32 << 20  # of addresses, which the address sanitizer reserves and mostly never touches
OVERHEAD_MIB = 256

_OUTSIDE = tr("this goes outside an array. Check the index, and that a string has room for its final '\\0'.")
_NULL = tr("this uses a pointer that is NULL. Check what gave it its value, such as an fopen that failed.")
_WILD = tr(
    "this uses an address that is not the program's. Look for a pointer that is NULL or was never set, or a "
    "missing & in scanf."
)
# What a report says, and what that means. The first that is found decides.
_CAUSES = {
    r"index (?P<index>-?\d+) out of bounds for type '[^'\[]*\[(?P<size>\d+)\]": tr(
        "index {index} is outside an array of {size} items. Indexes start at 0 and stop before {size}."
    ),
    r"division by zero|Sanitizer: FPE": tr("this divides by zero."),
    r"signed integer overflow: (?P<sum>[-+* \d]+) cannot be represented in type '(?P<type>[\w ]+)'": tr(
        "{sum} does not fit in the type {type}. Use a larger type, or check that the variables were given a value."
    ),
    r"variable length array bound evaluates to non-positive value (?P<size>-?\d+)": tr(
        "this array is given the size {size}. Declare it after its size has been read."
    ),
    r"runtime error: .*null pointer": _NULL,
    r"Sanitizer: stack-overflow": tr(
        "the stack is full. Look for a recursion that never stops, or a very large local array."
    ),
    r"Sanitizer: heap-use-after-free": tr("this uses memory that has been freed."),
    r"Sanitizer: stack-use-after": tr("this uses a local variable after the end of its function or block."),
    r"Sanitizer: attempting (double-)?free": tr(
        "this frees memory that is free already, or that did not come from malloc or new."
    ),
    r"out of bounds|Sanitizer: [\w-]*(buffer|container)-(over|under)flow": _OUTSIDE,
    r"Sanitizer: (SEGV|BUS)": _WILD,
    r"Assertion '(__n|__pos) <=? (this->)?size\(\)' failed": tr(
        "this index is outside its vector, array or string. Indexes start at 0 and stop before size()."
    ),
    r"Assertion '!(this->)?empty\(\)' failed": tr("this takes an item from something that is empty."),
    r"throwing an instance of '(?P<name>[^'\n]{1,80})'\s+what\(\): +(?P<what>.{1,200})": tr(
        "nothing catches the exception {name} ({what})."
    ),
    r"throwing an instance of '(?P<name>[^'\n]{1,80})'": tr("nothing catches the exception {name}."),
    r"Assertion [`'](?P<test>.{1,200})' failed": tr("the assertion {test} is false."),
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
