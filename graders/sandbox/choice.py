"""Which kinds of confinement work on this machine, and what to do about those that do not."""

import shutil
import subprocess
import sys
from contextlib import suppress
from functools import cache

from graders.model.errors import BadInput, GraderFault
from graders.model.frozen import frozen
from graders.model.limits import Limits
from graders.model.text import Text, tr
from graders.sandbox.folders import run_folder
from graders.sandbox.launch import Sandbox

NAMES = ("bubblewrap", "landlock", "none")  # best first
PROBE_SECONDS = 20

CONFINED = tr("Programs reach only their own files, and no network or other process.")
UNCONFINED = tr("Limits hold, but programs can read, write and connect as you can.")
NEEDS_LINUX = tr("It needs Linux on x86_64 or aarch64, with seccomp.")
USE_LINUX = tr("Grade in a Linux container or virtual machine.")
NO_BWRAP = tr("The bwrap command is not installed.")
INSTALL = tr("Install the package bubblewrap (apt install bubblewrap).")
BWRAP_FAILS = tr("A trial run failed: {cause}")
ALLOW_NAMESPACES = tr(
    "Allow user namespaces (on Ubuntu: sysctl -w kernel.apparmor_restrict_unprivileged_userns=0), or use landlock."
)
NO_LANDLOCK = tr("This kernel has no Landlock, or has it switched off.")
ENABLE = tr("Use Linux 5.13 or later, with landlock in its lsm= boot option.")
UNKNOWN = tr("There is no sandbox {name}. Choose among {names}.")
REFUSED = tr("The sandbox {name} does not work here.")


@frozen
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
