"""Serves requests: in this process for a contained program, otherwise each in a process that is then thrown away."""

import _signal  # type: ignore[import-not-found]
import errno
import gc
import io
import marshal
import os
import sys

from . import chance, console, draws
from .clock import Clock, own_time
from .link import Link
from .modules import Missing, Modules
from .steps import Steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, NoReturn

LONGEST_MESSAGE = 1000


class Server:
    def __init__(self, program: "dict[str, Any]", requests: str, token: str) -> None:
        self._contained: bool = program["contained"]
        self._tidy: bool = program["tidy"]
        self._procedures: set[str] = program["procedures"]
        self._has_terminal = os.isatty(0)
        self._link = Link(requests, token, hold=self._contained)
        self._fate = chance.Fate(lambda: self._link.signal("chance"))
        self._draws = draws.Draws(self._link.drew)
        self._report: Callable[[bytes], object] = self._link.send  # where a request's last signal goes
        self._reserve = bytes(1 << 21)  # given up when memory runs out, to be able to say so
        chance.own_chance(self._fate)
        if {"random", "secrets"} & set(program["imports"]):
            draws.own_draws(self._draws)
        sys.path += program["paths"]
        _preload(program["imports"])
        self._modules = Modules(program)
        self._clock = Clock(self._fate.bits, program["pace"])
        own_time(self._clock, self._modules.names)
        console.install(self._has_terminal, self._clock.typed)

    def serve(self) -> None:
        gc.freeze()  # spares each collection, and each fork, a walk through all that is loaded
        self._link.signal("ready")
        self._link.flush()
        for kind, values in self._link.requests():
            if self._contained:
                self._link.send(self._run(kind, values))
            elif self._has_terminal:
                self._run_in_fork(kind, values)
            else:
                self._report = lambda ending: self._link.send(self._link.message("retire") + ending)
                self._leave(self._run(kind, values))

    def _run_in_fork(self, kind: str, values: "list[Any]") -> None:
        """The parent sends the last signal, so that the session's process is gone when the driver sees it."""
        try:
            reading, writing = os.pipe()
            child = os.fork()
        except OSError as error:  # the machine is out of memory or of processes
            self._link.signal("fault", str(error))
            return
        if not child:
            self._report = lambda ending: os.write(writing, ending)
            try:
                self._leave(self._run(kind, values))
            finally:
                os._exit(1)
        code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os.write(writing, b" ")  # so that the read returns, whatever the child wrote
        ending = os.read(reading, 1 << 15)[:-1]
        os.close(reading)
        os.close(writing)
        if ending:
            self._link.send(ending)
            return
        if kind == "call":
            self._link.signal("retire")
        if code >= 0:
            self._link.signal("exited", code)
        else:
            names = [name for name, number in vars(_signal).items() if name.startswith("SIG") and number == -code]
            self._link.signal("crashed", min(names, default=f"signal {-code}"), "", "", None)

    def _leave(self, ending: bytes) -> "NoReturn":
        self._report(ending)
        os._exit(0)

    def _run(self, kind: str, values: "list[Any]") -> bytes:
        """Serve a request, and give its last signal."""
        self._clock.begin(values[0])
        self._fate.begin(values[0])
        self._draws.begin(values.pop() if kind.startswith("play") else ())
        if kind == "steps":
            return self._steps(values[1])
        return self._call(values[1]) if kind == "call" else self._play(kind, *values[1:])

    def _steps(self, steps: "list[Any]") -> bytes:
        screen = console.Console(self._link, [], False, console.stop)
        self._modules.begin([])
        ending = self._attempt(self._take, Steps(self._modules, screen, self._procedures), steps)
        self._clear(screen)
        return ending

    def _take(self, taker: Steps, steps: "list[Any]") -> None:
        for step in steps:
            self._link.signal(*taker.take(step, self._crash))

    def _play(
        self, kind: str, end_input: bool, lines: "list[str]", arguments: "list[str]", entry: "list[Any] | None"
    ) -> bytes:
        starve = console.stop if self._contained else lambda: self._leave(self._link.message("waiting"))
        screen = console.Console(self._link, lines, end_input, starve)
        if kind == "play-unended":
            screen.last_ending = b""
        self._modules.begin(arguments)
        ending = self._attempt(self._invoke, entry, screen) if entry else self._attempt(self._modules.run_main)
        if not self._contained:
            self._attempt(_finish)
            _flush_files()  # a collection may close a file before its buffer
            self._attempt(self._modules.finalise)
        self._clear(screen)
        return ending

    def _call(self, calls: "list[list[Any]]") -> bytes:
        screen = console.Console(self._link, [], False, console.stop)
        self._modules.begin([])
        ending = b""
        for call in calls:
            self._link.send(ending)
            ending = self._attempt(self._answer, call, screen)
        self._clear(screen)
        return ending

    def _answer(self, call: "list[Any]", screen: console.Console) -> None:
        self._link.signal("value", self._invoke(call, screen), call[3])

    def _invoke(self, call: "list[Any]", screen: console.Console) -> object:
        name, _, _, arguments = call
        return self._modules.function(name, len(arguments), screen)(*arguments)

    def _clear(self, screen: console.Console) -> None:
        screen.mute(True)
        if not self._tidy:
            _flush_files()
        if self._contained:
            self._modules.end()

    def _attempt(self, action: "Callable[..., object]", *arguments: object) -> bytes:
        """Run the program's code, and give the signal that says how it ended."""
        console.Stop.raised = False
        ending: tuple[Any, ...] = ("exited", 0)
        try:
            action(*arguments)
        except MemoryError:
            self._reserve = b""
            ending = ("memory",)
        except BaseException as error:
            ending = self._ending(error)
        console.flush()
        return self._link.message(*ending)

    def _ending(self, error: BaseException) -> "tuple[Any, ...]":
        if console.Stop.raised:
            return ("waiting",)
        if isinstance(error, Missing):
            return "missing", str(error)
        if isinstance(error, SystemExit):
            if error.code is None or isinstance(error.code, int):
                return "exited", (error.code or 0) % 256
            self._link.signal("err", f"{error.code}\n")
            return "exited", 1
        if sys.excepthook is not sys.__excepthook__:  # the program tells of it in its own way
            hook, sys.excepthook = sys.excepthook, sys.__excepthook__
            try:
                hook(type(error), error, error.__traceback__)
            except BaseException as other:
                return self._ending(other)
            return "exited", 1
        if not self._has_terminal and _wants_terminal(error):
            return ("needs-terminal",)
        return "crashed", *self._crash(error)

    def _crash(self, error: BaseException) -> "tuple[Any, ...]":
        file, line = "", None
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename in self._modules.names:
                file, line = self._modules.names[trace.tb_frame.f_code.co_filename], trace.tb_lineno
            trace = trace.tb_next
        return type(error).__name__, _describe(error), file, line


def main() -> None:
    path, requests, token = sys.argv[1:]
    if sys.platform == "win32":
        import msvcrt

        for descriptor in (0, 1):
            msvcrt.setmode(descriptor, os.O_BINARY)
    with open(path, "rb") as file:  # noqa: PTH123  (pathlib is slow to import)
        program = marshal.loads(file.read())
    Server(program, requests, token).serve()


def _preload(names: "list[str]") -> None:
    """Import once what every session would. A failure is met again, and reported, where the program imports it."""
    for name in names:
        try:
            __import__(name)
        except Exception:
            continue


def _finish() -> None:
    """What the interpreter does on its way out."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    if atexit := sys.modules.get("atexit"):
        atexit._run_exitfuncs()


def _flush_files() -> None:
    """The interpreter would write out the files that the program left open. All that is not frozen is the program's."""
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            try:
                thing.flush()
            except (OSError, ValueError):
                continue


def _describe(error: BaseException) -> str:
    if isinstance(error, RecursionError):  # the rest says what it was doing, which may be our own code
        return "maximum recursion depth exceeded"
    try:
        return str(error)[:LONGEST_MESSAGE]
    except Exception:
        return ""


def _wants_terminal(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno == errno.ENOTTY or error.filename == "/dev/tty"
    return type(error).__module__ in ("termios", "_curses")
