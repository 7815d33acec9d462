"""Telling a crash that the memory limit caused from one that the program would have anywhere."""

from dataclasses import replace

from graders.driver.launch import Launch, Play
from graders.model.diagnosis import Failure
from graders.model.limits import Limits
from graders.model.session import Ending, Fault
from graders.model.text import Text, tr

AMPLE_MIB = 16 << 10

_TOO_MUCH = tr(
    "it asked for more memory than the limit of {mib} MiB. Look for a very large array, or one that keeps growing."
)


def too_much(limits: Limits) -> Text:
    return _TOO_MUCH.format(mib=limits.memory_mib)


def refused_memory(launch: Launch, play: Play, failure: Failure, limits: Limits) -> Fault | None:
    """The limit is the cause if the program gets further when it may ask for more."""
    crashed = failure.transcript
    if crashed.ending is not Ending.CRASHED:
        return None
    again = play(replace(launch, reserve_mib=AMPLE_MIB), failure.session)
    if again.ending is Ending.CRASHED and len(again.typed) == len(crashed.typed):
        return None
    # A crash that comes and goes by itself proves nothing.
    return Fault(too_much(limits)) if play(launch, failure.session).ending is Ending.CRASHED else None
