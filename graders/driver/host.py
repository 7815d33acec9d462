"""The driver's side of a host."""

import os
from functools import lru_cache
from pathlib import Path

from graders.driver import faults, protocol
from graders.driver.launch import Launch
from graders.driver.process import Process
from graders.driver.record import Record
from graders.driver.wire import Heard
from graders.model.errors import GraderFault
from graders.model.limits import Limits
from graders.model.session import Absent, Answer, Ending, Value
from graders.model.submission import Files
from graders.model.text import tr
from graders.readers.encoding import decode_output
from graders.sandbox import POLL_SECONDS, Sandbox, Stopwatch

START_SECONDS = 60
LONGEST_SIGNAL = 1 << 24  # bytes; a returned value can be large
NOT_STARTED = tr("The grader could not start the program: {cause}")
FAILED = tr("The grader failed while running the program: {cause}")

_decode_draw = lru_cache(maxsize=1024)(protocol.decode)  # each session on a seed draws the same again


class Host(Process):
    def __init__(
        self, launch: Launch, env: dict[str, str], *, sandbox: Sandbox, scratch: Path, limits: Limits, pipes: bool
    ) -> None:
        token = os.urandom(8).hex()
        path = scratch.with_name("requests")
        path.write_bytes(b"")
        super().__init__(
            launch, [str(path), token], env, sandbox=sandbox, scratch=scratch, limits=limits, pipes=pipes, reads=[path]
        )
        self._launch = launch
        self._mark = protocol.MARK + token.encode()
        self._unread = b""
        self._ready = False
        self.files: Files | None = None  # what its scratch folder was last filled with
        try:
            self._requests = self._cleanup.enter_context(path.open("ab", buffering=0))
        except BaseException:
            self.close()
            raise

    def ask(self, request: bytes) -> None:
        self._unread = b""
        self._append(request)
        self.wire.reset()
        self.wire.send(b"\n")

    def before_typing(self) -> None:
        self._append(protocol.SKIP)

    def take(self, heard: Heard, record: Record) -> None:
        """What follows the record's ending is kept for the next call of a batch."""
        record.admit(heard.errors)  # the runtime's own warnings: the program's errors come as signals
        data, at = self._unread + heard.output, 0
        while not record.ending and at < len(data):
            start = data.find(self._mark, at)
            if start < 0:
                start = self._unfinished_mark(data, at)
            if start > at:
                record.stdout(data[at:start])
            at = start
            end = data.find(b"\n", start)
            if end < 0 or record.ending:
                break
            self._obey(data[start + len(self._mark) : end], record)
            at = end + 1
        self._unread = data[at:]
        if not record.ending and len(self._unread) > LONGEST_SIGNAL:
            record.end(Ending.PRINTING)

    def _unfinished_mark(self, data: bytes, at: int) -> int:
        start = data.rfind(protocol.MARK, at)
        return start if start >= 0 and self._mark.startswith(data[start:]) else len(data)

    def _append(self, request: bytes) -> None:
        while request:
            request = request[self._requests.write(request) :]

    def _obey(self, message: bytes, record: Record) -> None:
        if message == b"read":
            record.read()
            return
        try:
            kind, values = _decode_draw(message) if message.startswith(b"drew") else protocol.decode(message)
        except (ValueError, RecursionError):  # another thread's output fell in the middle
            kind, values = "crashed", ("garbled output", "", "", None)
            self.spent = True
        self._signal(kind, values, record)

    def _signal(self, kind: str, values: tuple[Value, ...], record: Record) -> None:
        match kind, values:
            case "err", (str(text),):
                record.stderr(text.encode(), in_order=True)
            case "chance", ():
                record.used_chance = True
            case "drew", (int(place), int(of), str(value)):
                record.drew(place, of, value)
            case "value", (result, tuple(arguments)):
                record.returned = result, arguments
            case "closed-input", ():
                record.read_closed_input = True
            case "gave", (term,):
                record.answer(Answer(term))
            case "raised", (tuple(names), str(message), str(file), int() | None as line) if names:
                fault = faults.crash(str(names[0]), record.steady(message), file, line)
                record.answer(Answer(raised=tuple(map(str, names)), fault=fault))
            case "absent", (str(what), str(name), str(owner), str(found)):
                record.answer(Answer(absent=Absent(what, name, owner, found)))
            case "retire", ():
                self.spent = True
            case "exited", (int(code),):
                record.end(Ending.EXITED, exit_code=code)
            case (("waiting" | "memory"), ()):
                record.end(Ending(kind))
            case "crashed", (str(error), str(message), str(file), int() | None as line):
                fault = faults.crash(error, record.steady(message), file, line)
                record.end(Ending.CRASHED, faults.after_closing(fault) if record.read_closed_input else fault)
            case "missing", (str(found),) if entry := record.session.entry:
                expected = self._launch.declare(entry.signature)
                record.end(Ending.MISSING, faults.missing(entry.signature.name, expected, found))
            case "missing", (str(found),):
                record.end(Ending.MISSING, faults.no_main(self._launch, found))
            case "needs-terminal", ():
                record.end(Ending.NEEDS_TERMINAL, faults.NEEDS_TERMINAL)
            case _:
                raise GraderFault(FAILED.format(cause=values[0] if kind == "fault" and values else kind))

    def await_ready(self) -> None:
        """Call it before the first request. Until then the host starts while the grader does other work."""
        if self._ready:
            return
        said = b""
        clock = Stopwatch()
        while self._mark + b"ready" not in self._unread or not self._unread.endswith(b"\n"):
            heard = self.wire.hear(POLL_SECONDS)
            gone = heard is None and self.confined.poll() is not None
            heard = heard or (self.wire.drain() if gone else Heard())
            self._unread += heard.output
            said = (said + heard.errors)[-1000:]
            clock.lap()
            if gone or clock.seconds > START_SECONDS:
                raise GraderFault(NOT_STARTED.format(cause=self._last_words(said)))
        self._ready = True

    def _last_words(self, errors: bytes) -> str:
        output, _, fault = self._unread.partition(self._mark + b"fault")
        if fault.endswith(b"\n"):
            return str(protocol.decode(b"fault" + fault.splitlines()[0])[1][0])
        return decode_output(output[-1000:] + errors).strip() or f"exit code {self.confined.poll()}"
