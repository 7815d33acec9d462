"""The plain way: a program that has a host, run without it, as its author runs it.

Each session is a new `python` or `java`, confined, whose reads are found by watching it. It has real streams, real
sleeps and real imports. Only chance and the clock are still ours, since marks must not depend on luck. They come in
GRADER_SEED and GRADER_DRAWS, and the program sends the signals `chance` and `drew` of driver.protocol, with no token.
"""

import re
from enum import Enum, auto

from graders.driver import faults, protocol
from graders.driver.launch import Launch
from graders.driver.process import Process
from graders.driver.record import Record
from graders.driver.wire import Heard
from graders.model.session import Ending
from graders.readers.encoding import decode_output

SEED_VARIABLE, DRAWS_VARIABLE = "GRADER_SEED", "GRADER_DRAWS"
_SIGNAL = re.compile(protocol.MARK + rb"(chance|drew i\d{1,16} i\d{1,16} s(?:[0-9a-f]{2})*)\r?\n")
_UNFINISHED = re.compile(protocol.MARK + rb"[a-z\d \r]{0,1000}\Z")
_OUT_OF_MEMORY = ("MemoryError", "OutOfMemoryError")


class Hosting(Enum):
    """How the sessions that start at main are played. Only a host can call a function."""

    HOST = auto()
    HOST_WITH_NET = auto()  # see driver.net
    PLAIN = auto()
    BARE = auto()  # plain, with real chance and the real clock


class PlainProcess(Process):
    _unread = b""

    def take(self, heard: Heard, record: Record) -> None:
        data, at = self._unread + heard.output, 0
        for found in _SIGNAL.finditer(data):
            record.stdout(data[at : found.start()])
            at, record.used_chance = found.end(), True
            match protocol.decode(found[1]):
                case "drew", (int(place), int(of), str(value)):
                    record.drew(place, of, value)
        end = unfinished.start() if (unfinished := _UNFINISHED.search(data, at)) else len(data)
        self._unread = data[end:]
        record.stdout(data[at:end])
        record.stderr(heard.errors, in_order=False)

    def _quiet_seconds(self, record: Record) -> float:
        """A runtime that is starting may be silent for a while, as when an antivirus reads its files."""
        starting = len(record.turns) == 1 and not record.turns[0].merged
        return faults.STALL_SECONDS if starting else super()._quiet_seconds(record)


def name_the_crash(record: Record, launch: Launch) -> None:
    """Take the runtime's report out of the transcript, and end the record as a host would have."""
    turn = record.turns[-1]
    errors = decode_output(bytes(turn.unordered)).replace("\r\n", "\n")
    if not record.exit_code or not launch.read_crash or not (crash := launch.read_crash(errors)):
        return
    turn.unordered[:] = errors[: crash.start].encode()
    if not crash.error:
        record.end(Ending.MISSING, faults.no_main(launch, ""))
    elif crash.error in _OUT_OF_MEMORY:
        record.end(Ending.MEMORY)
    else:
        record.end(Ending.CRASHED, faults.crash(crash.error, record.steady(crash.message), crash.file, crash.line))
