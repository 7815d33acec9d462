"""Which kinds of confinement work on this machine, and what to do about those that do not."""

import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from graders.model.errors import BadInput, GraderFault
from graders.model.limits import Limits
from graders.model.text import Text
from graders.sandbox.folders import run_folder
from graders.sandbox.launch import Sandbox

NAMES = ("bubblewrap", "landlock", "none")  # best first
PROBE_SECONDS = 20

CONFINED = Text(
    "Programs reach only their own files, and no network or other process.",
    "Les programmes n'atteignent que leurs propres fichiers : ni réseau, ni autre processus.",
)
UNCONFINED = Text(
    "Limits hold, but programs can read, write and connect as you can.",
    "Les limites s'appliquent, mais les programmes peuvent lire, écrire et se connecter comme vous.",
)
NEEDS_LINUX = Text(
    "It needs Linux on x86_64 or aarch64, with seccomp.", "Il faut Linux sur x86_64 ou aarch64, avec seccomp."
)
USE_LINUX = Text(
    "Grade in a Linux container or virtual machine.", "Corrigez dans un conteneur ou une machine virtuelle Linux."
)
NO_BWRAP = Text("The bwrap command is not installed.", "La commande bwrap n'est pas installée.")
INSTALL = Text(
    "Install the package bubblewrap (apt install bubblewrap).",
    "Installez le paquet bubblewrap (apt install bubblewrap).",
)
BWRAP_FAILS = Text("A trial run failed: {cause}", "Un essai a échoué : {cause}")
ALLOW_NAMESPACES = Text(
    "Allow user namespaces (on Ubuntu: sysctl -w kernel.apparmor_restrict_unprivileged_userns=0), or use landlock.",
    "Autorisez les espaces de noms (sous Ubuntu : sysctl -w kernel.apparmor_restrict_unprivileged_userns=0), "
    "ou prenez landlock.",
)
NO_LANDLOCK = Text(
    "This kernel has no Landlock, or has it switched off.", "Ce noyau n'a pas Landlock, ou l'a désactivé."
)
ENABLE = Text(
    "Use Linux 5.13 or later, with landlock in its lsm= boot option.",
    "Prenez Linux 5.13 ou plus récent, avec landlock dans l'option de démarrage lsm=.",
)
UNKNOWN = Text(
    "There is no sandbox {name}. Choose among {names}.", "Le confinement {name} n'existe pas. Au choix : {names}."
)
REFUSED = Text("The sandbox {name} does not work here.", "Le confinement {name} ne fonctionne pas ici.")


@dataclass(frozen=True)
class Status:
    """One line of `grade doctor`."""

    name: str
    works: bool
    detail: Text  # what it gives, or why it does not work
    remedy: Text | None = None


def choose(name: str | None = None) -> Sandbox:
    """The best kind that works here, or the one demanded. BadInput when that one does not work."""
    if name is None:
        return Sandbox(next(name for name in NAMES if _status(name).works))
    if name not in NAMES:
        raise BadInput(UNKNOWN.format(name=repr(name), names=", ".join(NAMES)))
    if (status := _status(name)).remedy:
        raise BadInput(REFUSED.format(name=name) + status.detail + status.remedy)
    return Sandbox(name)


def statuses() -> list[Status]:
    return [_status(name) for name in NAMES]


@cache
def _status(name: str) -> Status:
    if name == "none":
        return Status(name, True, UNCONFINED)
    problem = _problem(name)
    return Status(name, False, *problem) if problem else Status(name, True, CONFINED)


def _problem(name: str) -> tuple[Text, Text] | None:
    if sys.platform != "linux":
        return NEEDS_LINUX, USE_LINUX
    from graders.sandbox import landlock, seccomp

    if not seccomp.available():
        return NEEDS_LINUX, USE_LINUX
    if name == "landlock":
        return None if landlock.abi() else (NO_LANDLOCK, ENABLE)
    if not shutil.which("bwrap"):
        return NO_BWRAP, INSTALL
    cause = _try_bubblewrap()
    return None if cause is None else (BWRAP_FAILS.format(cause=cause), ALLOW_NAMESPACES)


def _try_bubblewrap() -> str | None:
    """Only a real run tells: AppArmor, a container or a sysctl may each forbid some step of it."""
    with run_folder() as folder:
        try:
            trial = Sandbox("bubblewrap").start(
                ["/bin/sh", "-c", ":"], scratch=folder, limits=Limits(), stderr=subprocess.PIPE
            )
        except GraderFault as fault:
            return str(fault.__cause__)
        with trial:
            with suppress(GraderFault):
                if trial.wait(PROBE_SECONDS) == 0:
                    return None
            trial.kill()
            assert trial.process.stderr
            return trial.process.stderr.read(500).decode(errors="replace").strip().rstrip(".") + "."
