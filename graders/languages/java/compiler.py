"""The warm, confined compiler of one worker. src/graders/compiler/Server.java is the other end."""

import io
import os
import subprocess
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

from graders.languages.errors import explanation
from graders.languages.java.classfile import ClassFile
from graders.languages.java.errors import BUILD_ERRORS
from graders.languages.java.runtime import COMPILER_MIB, OVERHEAD_MIB, Runtime
from graders.languages.java.source import JavaFile
from graders.languages.tools import check_wait
from graders.model.errors import BuildFailed, GraderFault
from graders.model.limits import Limits
from graders.model.text import tr
from graders.sandbox import Confined, Sandbox, Stopwatch

MOST_ERRORS = 10
MOST_QUOTED = 200  # characters of one line of source
ERROR = tr("Your program does not compile. {file}, line {line}: {message}")
SLOW = tr("Your program took more than {seconds:g} s to compile, which is the limit.")
LARGE = tr("Your program is too large or too deeply nested: the compiler ran out of memory.")
BROKEN = tr("The Java compiler stopped working: {cause}")


class Compiler:
    """Starts when first needed, and again after any failure."""

    def __init__(self, runtime: Runtime, sandbox: Sandbox, scratch: Path, jars: Sequence[Path] = ()) -> None:
        self.runtime, self.jars = runtime, jars
        self._sandbox, self._scratch = sandbox, scratch
        self._server: Confined | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def compile(self, sources: Sequence[JavaFile], seconds: float) -> list[tuple[str, ClassFile]]:
        """Each class, with the path of its source."""
        try:
            kind, *fields = self._ask(request(sources), seconds)
        except GraderFault:
            self._stop()  # its late answer must not go to the next program
            raise
        if kind == b"classes":
            return _classes(fields)
        if kind == b"errors":
            raise _failure([field.decode() for field in fields], sources)
        self._stop()
        if kind == b"fault":
            raise GraderFault(BROKEN.format(cause=fields[0].decode("utf-8", "replace")))
        raise BuildFailed(SLOW.format(seconds=seconds) if kind == b"slow" else LARGE)

    def _ask(self, message: bytes, seconds: float) -> list[bytes]:
        """The limit counts CPU time from the first `busy`, which leaves out the start of the JVM."""
        if self._server is None or self._server.poll() is not None:
            self._stop()
            self._server = self._start()
        process = self._server.process
        assert process.stdin and process.stdout and process.stderr
        with suppress(OSError, EOFError):
            unsent = memoryview(message)
            while unsent:
                unsent = unsent[process.stdin.write(unsent) :]
            clock, began = Stopwatch(), None
            while (reply := _receive(process.stdout)) == [b"busy"]:
                used = self._server.cpu_seconds()
                began = used if began is None else began
                if used - began > seconds:
                    return [b"slow"]
                check_wait(clock, seconds)
            return reply
        code = self._server.wait(1)
        said = b"" if code is None else process.stderr.read(500)
        return [b"fault", said.strip() or f"exit code {code}".encode()]

    def _start(self) -> Confined:
        self._scratch.mkdir(exist_ok=True)
        return self._sandbox.start(
            self.runtime.compiler(f"-Dgraders.jars={os.pathsep.join(map(str, self.jars))}"),
            scratch=self._scratch,
            limits=Limits(memory_mib=COMPILER_MIB),
            reads=(*self.runtime.reads, *self.jars),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            overhead_mib=OVERHEAD_MIB,
        )

    def _stop(self) -> None:
        if self._server:
            self._server.close()
            self._server = None


def request(sources: Sequence[JavaFile]) -> bytes:
    texts = [text for source in sources for text in (source.path, source.text)]
    fields = [text.encode("utf-8", "replace") for text in texts]
    return len(fields).to_bytes(4) + b"".join(len(field).to_bytes(4) + field for field in fields)


def _receive(stream: IO[bytes]) -> list[bytes]:
    def take(size: int) -> bytes:
        data = io.BytesIO()
        while missing := size - data.tell():
            if not data.write(stream.read(min(missing, 1 << 20))):
                raise EOFError
        return data.getvalue()

    return [take(int.from_bytes(take(4))) for _ in range(int.from_bytes(take(4)))]


def _classes(fields: Sequence[bytes]) -> list[tuple[str, ClassFile]]:
    return [(path.decode(), ClassFile(data)) for path, data in zip(fields[::2], fields[1::2], strict=True)]


def _failure(fields: list[str], sources: Sequence[JavaFile]) -> BuildFailed:
    """The errors laid out as javac does."""
    lines = {source.path: source.text.split("\n") for source in sources}
    shown, meanings = [], []
    for at in range(0, min(len(fields), 4 * MOST_ERRORS), 4):
        file, line, column, message = fields[at : at + 4]
        headline, *details = message.split("\n")
        start = max(0, int(column) - MOST_QUOTED // 2) if int(column) >= MOST_QUOTED else 0
        quoted = "".join(lines.get(file, [])[int(line) - 1 : int(line)])[start : start + MOST_QUOTED]
        caret = " " * len(quoted[: int(column) - start].expandtabs(4)) + "^"
        shown += [f"{file}:{line}: error: {headline}", quoted.expandtabs(4), caret, *details]
        meanings.append(explanation("\n".join((headline, quoted, *details)), BUILD_ERRORS))
    file, line, _, message = fields[:4]
    text = ERROR.format(file=file, line=line, message=message.partition("\n")[0].rstrip(".") + ".")
    return BuildFailed(text + meanings[0], "\n".join(shown), file, int(line))
