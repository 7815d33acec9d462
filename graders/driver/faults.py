"""Why a run was cut short, in words for the student."""

import signal
from dataclasses import replace

from graders.driver.launch import Launch
from graders.model.limits import Limits
from graders.model.session import Ending, Fault
from graders.model.text import Text

STALL_SECONDS = 2
MESSAGE_LENGTH = 300

_LIMITS = {
    Ending.COMPUTING: Text(
        "The program was still computing when it was stopped (the limit is {cpu_seconds:g} s of processor time). "
        "Look for a loop that never ends.",
        "Le programme calculait encore quand il a été arrêté (la limite est de {cpu_seconds:g} s de processeur). "
        "Cherchez une boucle qui ne se termine jamais.",
    ),
    Ending.STALLED: Text(
        "The program was blocked, neither reading nor ending (the limit is {stall} s without activity). "
        "Look for a wait that never ends.",
        "Le programme était bloqué, sans lire ni se terminer (la limite est de {stall} s sans activité). "
        "Cherchez une attente qui ne se termine jamais.",
    ),
    Ending.PRINTING: Text(
        "The program was still printing when it passed the limit of {output_kib} KiB of output. "
        "Look for a loop that prints and never ends.",
        "Le programme affichait encore quand il a dépassé la limite de {output_kib} Kio de sortie. "
        "Cherchez une boucle qui affiche sans jamais se terminer.",
    ),
    Ending.MEMORY: Text(
        "The program passed the memory limit of {memory_mib} MiB. Look for a list or a text that keeps growing.",
        "Le programme a dépassé la limite de {memory_mib} Mio de mémoire. "
        "Cherchez une liste ou un texte qui grandit sans fin.",
    ),
    Ending.FILES: Text(
        "The program passed the limit of {files_mib} MiB of files written.",
        "Le programme a dépassé la limite de {files_mib} Mio de fichiers écrits.",
    ),
    Ending.PROCESSES: Text(
        "The program passed the limit of {processes} processes at once.",
        "Le programme a dépassé la limite de {processes} processus à la fois.",
    ),
}
_STILL_RUNNING = Text(
    "The program had not finished after running for {wall_seconds:g} s in all, which is the limit.",
    "Le programme n'avait pas terminé après {wall_seconds:g} s d'exécution en tout, ce qui est la limite.",
)
_NOT_RUN = Text(
    "This was not run to its end, because earlier runs were stopped for this reason:",
    "Ceci n'a pas été exécuté jusqu'au bout, car des exécutions précédentes ont été arrêtées pour cette raison :",
)
NEEDS_TERMINAL = Fault(
    Text(
        "The program needs a terminal, and was run without one.",
        "Le programme a besoin d'un terminal, et a été lancé sans terminal.",
    )
)
_CRASHED = Text("The program crashed{place} with {error}.", "Le programme a planté{place} avec {error}.")
_PLACE = Text(" in {file}, line {line},", " dans {file}, ligne {line},")
_NO_MAIN = Text(
    "The program has no main to start from.",
    "Le programme n'a pas de main par où commencer.",
)
_ABSENT = Text(
    "The function {name} was not found. Declare it as `{expected}`.",
    "La fonction {name} est introuvable. Déclarez-la ainsi : `{expected}`.",
)
_DIFFERENT = Text(
    "The function {name} is declared as `{found}`. Declare it as `{expected}`.",
    "La fonction {name} est déclarée ainsi : `{found}`. Il faut la déclarer ainsi : `{expected}`.",
)
_BAD_ACCESS = Text(
    "It used memory that is not its own: check indexes, pointers and the depth of recursion.",
    "Il a utilisé de la mémoire qui n'est pas à lui : vérifiez les indices, les pointeurs et la récursion.",
)
_CLOSED_INPUT = Text(
    "It had closed the keyboard before this read: closing a Scanner or a reader also closes System.in, for good, and "
    "a new Scanner cannot open it again. Make one Scanner, pass it to your methods, and close it only at the very end.",
    "Il avait fermé le clavier avant cette lecture : fermer un Scanner ou un lecteur ferme aussi System.in, pour de "
    "bon, et un nouveau Scanner ne peut pas le rouvrir. Créez un seul Scanner, passez-le à vos méthodes, et ne le "
    "fermez qu'à la toute fin.",
)
_ADVICE = {
    "SIGSEGV": _BAD_ACCESS,
    "SIGBUS": _BAD_ACCESS,
    "SIGFPE": Text("Look for a division by zero.", "Cherchez une division par zéro."),
    "SIGABRT": Text(
        "Look for a failed assertion, or a write past the end of an array.",
        "Cherchez une assertion fausse, ou une écriture après la fin d'un tableau.",
    ),
    "ModuleNotFound": Text(
        "Use only Node's own modules, such as readline, and your own files.",
        "N'utilisez que les modules de Node, comme readline, et vos propres fichiers.",
    ),
    "ModuleNotFoundError": Text(
        "Import only the standard library, your own files, and the packages that the exercise allows.",
        "N'importez que la bibliothèque standard, vos propres fichiers et les paquets que l'exercice autorise.",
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
    text = _CRASHED.format(place=place, error=f"{error}: {message}" if message else error)
    return Fault(text + _ADVICE.get(error, Text.same("")), error, file, line)


def after_closing(fault: Fault) -> Fault:
    return replace(fault, text=fault.text + _CLOSED_INPUT)


def killed(number: int) -> Fault:
    return crash(signal.Signals(number).name if number in set(signal.Signals) else f"signal {number}")


def no_main(launch: Launch, found: str) -> Fault:
    if failure := launch.main_failure:
        return Fault(failure.text, file=failure.file, line=failure.line)
    return missing("main", launch.main, found) if found else Fault(_NO_MAIN)


def missing(name: str, expected: str, found: str) -> Fault:
    return Fault((_DIFFERENT if found else _ABSENT).format(name=name, expected=expected, found=found))
