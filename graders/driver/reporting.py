"""A program with no host that still reports its random calls."""

import re

from graders.driver import protocol
from graders.driver.process import Process
from graders.driver.record import Record
from graders.driver.wire import Heard

_START = protocol.MARK + b"drew "
_DREW = re.compile(re.escape(_START) + rb"(\d{1,16}) (\d{1,16}) (\d{1,16})\r?\n")
_UNFINISHED = re.compile(re.escape(protocol.MARK) + rb"[drew \d\r]{0,60}\Z")


class ReportingProcess(Process):
    """Its standard output holds a line `drew K N VALUE`, after the byte 0x1E, for each call."""

    _unread = b""

    def take(self, heard: Heard, record: Record) -> None:
        data, at = self._unread + heard.output, 0
        for found in _DREW.finditer(data):
            record.stdout(data[at : found.start()])
            record.drew(int(found[1]), int(found[2]), found[3].decode())
            at = found.end()
        end = unfinished.start() if (unfinished := _UNFINISHED.search(data, at)) else len(data)
        self._unread = data[end:]
        record.stdout(data[at:end])
        record.stderr(heard.errors, in_order=False)
