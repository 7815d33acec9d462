"""A program with no host that still reports its random calls, and its crash."""

import re

from graders.driver import faults, protocol
from graders.driver.process import Process
from graders.driver.record import Record
from graders.driver.wire import Heard
from graders.model.session import Ending

_DREW = rb"drew (?P<place>\d{1,16}) (?P<of>\d{1,16}) (?P<value>[-+.e\d]{1,30})"
_HEX = rb"(?:[0-9a-f]{2}){0,600}"
_CRASH = rb"crash (?P<texts>%s %s %s) (?P<line>\d{1,9})" % (_HEX, _HEX, _HEX)
_REPORT = re.compile(re.escape(protocol.MARK) + rb"(?:%s|%s)\r?\n" % (_DREW, _CRASH))
_UNFINISHED = re.compile(re.escape(protocol.MARK) + rb"[-+.a-fhrsw \d\r]{0,3700}\Z")


class ReportingProcess(Process):
    """Its standard output holds these lines, each after the byte 0x1E.

    drew K N VALUE                  a random call
    crash ERROR MESSAGE FILE LINE   an uncaught exception; the three texts are UTF-8 in hexadecimal
    """

    _unread = b""

    def take(self, heard: Heard, record: Record) -> None:
        data, at = self._unread + heard.output, 0
        record.stderr(heard.errors, in_order=False)
        for found in _REPORT.finditer(data):
            record.stdout(data[at : found.start()])
            if found["texts"] is None:
                record.drew(int(found["place"]), int(found["of"]), found["value"].decode())
            elif not record.ending:
                record.stderr(self.wire.drain().errors, in_order=False)
                texts = (bytes.fromhex(text).decode(errors="replace") for text in found["texts"].decode().split(" "))
                error, message, file = texts
                record.end(Ending.CRASHED, faults.crash(error, message, file, int(found["line"]) or None))
            at = found.end()
        end = unfinished.start() if (unfinished := _UNFINISHED.search(data, at)) else len(data)
        self._unread = data[end:]
        record.stdout(data[at:end])
