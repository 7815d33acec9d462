"""Why a run was cut short, in words for the student."""

import signal
from dataclasses import replace

from graders.driver.launch import Launch
from graders.model.limits import Limits
from graders.model.session import Ending, Fault
from graders.model.text import Text, tr

STALL_SECONDS = 2
MESSAGE_LENGTH = 300

_LIMITS = {
    Ending.COMPUTING: tr(
        "The program was still computing when it was stopped (the limit is {cpu_seconds:g} s of processor time). "
        "Look for a loop that never ends."
    ),
    Ending.STALLED: tr(
        "The program was blocked, neither reading nor ending (the limit is {stall} s without activity). "
        "Look for a wait that never ends."
    ),
    Ending.PRINTING: tr(
        "The program was still printing when it passed the limit of {output_kib} KiB of output. "
        "Look for a loop that prints and never ends."
    ),
    Ending.MEMORY: tr(
        "The program passed the memory limit of {memory_mib} MiB. Look for a list or a text that keeps growing."
    ),
    Ending.FILES: tr("The program passed the limit of {files_mib} MiB of files written."),
    Ending.PROCESSES: tr("The program passed the limit of {processes} processes at once."),
}
_STILL_RUNNING = tr("The program had not finished after running for {wall_seconds:g} s in all, which is the limit.")
_NOT_RUN = tr("This was not run to its end, because earlier runs were stopped for this reason:")
NEEDS_TERMINAL = Fault(tr("The program needs a terminal, and was run without one."))
_CRASHED = tr("The program crashed{place} with {error}.")
_PLACE = tr(" in {file}, line {line},")
_NO_MAIN = tr("The program has no main to start from.")
_ABSENT = tr("The function {name} was not found. Declare it as `{expected}`.")
_DIFFERENT = tr("The function {name} is declared as `{found}`. Declare it as `{expected}`.")
_BAD_ACCESS = tr("It used memory that is not its own: check indexes, pointers and the depth of recursion.")
_CLOSED_INPUT = tr(
    "It had closed the keyboard before this read: closing a Scanner or a reader also closes System.in, for good, and "
    "a new Scanner cannot open it again. Make one Scanner, pass it to your methods, and close it only at the very end."
)
_ADVICE = {
    "SIGSEGV": _BAD_ACCESS,
    "SIGBUS": _BAD_ACCESS,
    "SIGFPE": tr("Look for a division by zero."),
    "SIGABRT": tr("Look for a failed assertion, or a write past the end of an array."),
    "ModuleNotFound": tr("Use only Node's own modules, such as readline, and your own files."),
    "ModuleNotFoundError": tr(
        "Import only the standard library, your own files, and the packages that the exercise allows."
    ),
}


def limit(ending: Ending, limits: Limits, stall: float = STALL_SECONDS) -> Fault:
    return Fault(_LIMITS[ending].format(stall=stall, **vars(limits)))


def out_of_time(limits: Limits) -> Fault:
    """The wall limit, which says nothing of why the program is slow."""
    return Fault(_STILL_RUNNING.format(wall_seconds=limits.wall_seconds))


def not_run(earlier: Fault) -> Fault:
    return replace(earlier, text=_NOT_RUN + earlier.text)


def crash(error: str, message: str = "", file: str = "", line: int | None = None) -> Fault:
    message = " ".join(message.split()).rstrip(".")
    if len(message) > MESSAGE_LENGTH:
        message = message[:MESSAGE_LENGTH] + "…"
    place = _PLACE.format(file=file, line=line) if file and line else ""
    said = f"{error}: {message}" if message else error
    text = _CRASHED.format(place=place, error=said)
    return Fault(text + _ADVICE.get(error, Text.same("")), error, file, line, said)


def after_closing(fault: Fault) -> Fault:
    return replace(fault, text=fault.text + _CLOSED_INPUT, said="")


def killed(number: int) -> Fault:
    return crash(signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}")


def no_main(launch: Launch, found: str) -> Fault:
    if failure := launch.main_failure:
        return Fault(failure.text, file=failure.file, line=failure.line)
    return missing("main", launch.main, found) if found else Fault(_NO_MAIN)


def missing(name: str, expected: str, found: str) -> Fault:
    return Fault((_DIFFERENT if found else _ABSENT).format(name=name, expected=expected, found=found))
