"""The student's files, as modules that are loaded afresh for each request."""

# pathlib is slow to import.
# ruff: noqa: PTH109, PTH118
import _imp
import _weakref
import builtins
import gc
import os
import sys
from _frozen_importlib import ModuleSpec

from .console import Console, Stop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType, ModuleType
    from typing import Any

VARIADIC = 0x04  # the flag of a function with *args


class Missing(Exception):
    """No such function. The argument is how a namesake is declared, or empty."""


class Modules:
    """Also the import system's finder and loader for them. `program` is what languages.python.build wrote."""

    def __init__(self, program: "dict[str, Any]") -> None:
        self.statements: dict[str, list[CodeType]] = program["statements"]
        self._code: dict[str, CodeType] = program["code"]
        self._files: dict[str, str] = program["modules"]  # a package with no file has an empty name
        self._homes: dict[str, list[str]] = program["functions"]
        self._refused: set[str] = program["refused"]
        self._main: str = program["main"]
        self._scratch = os.getcwd()
        self._path = [os.path.join(self._scratch, *self._main.split("/")[:-1]), *sys.path]
        self.names = {os.path.join(self._scratch, *name.split("/")): name for name in self._code}  # by path
        for path, name in self.names.items():
            for code in (self._code[name], *self.statements[name]):
                _imp._fix_co_filename(code, path)  # type: ignore[attr-defined]
        self._depth: int | None = None  # of our own frames, below the program's
        for name in program["shadows"]:  # the library's, which we happened to load
            sys.modules.pop(name, None)
        self._loaded: list[ModuleType] = []
        self._functions: dict[tuple[str, str], Callable[..., object] | None] = {}
        self._forgiving = False  # a top-level statement that reads, exits or crashes is abandoned
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name in self._refused:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        if name not in self._files:
            return None
        is_package = any(other.startswith(name + ".") for other in self._files)
        spec = ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]
        if is_package and self._files[name]:  # where importlib.resources and pkgutil look
            spec.submodule_search_locations = [os.path.join(self._scratch, *self._files[name].split("/")[:-1])]
        return spec

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        self._execute(module, self._files[module.__name__])

    def begin(self, arguments: "list[str]") -> None:
        sys.argv = [self._main, *arguments]
        sys.path[:] = self._path

    def end(self) -> None:
        """Emptying the modules closes the files that they left open."""
        for name in self._files:
            if getattr(sys.modules.get(name), "__loader__", None) is self:
                del sys.modules[name]
        while self._loaded:
            vars(self._loaded.pop()).clear()
        self._functions.clear()

    def finalise(self) -> None:
        """Let go of the program's objects as the interpreter does when it ends, so that their `__del__` runs."""
        self._functions.clear()
        for name, module in list(sys.modules.items()):
            if any(module is loaded for loaded in self._loaded):
                del sys.modules[name]
        namespaces = [_weakref.ref(module) for module in self._loaded]
        module = None  # type: ignore[assignment]
        self._loaded.clear()
        gc.collect()
        for kept in filter(None, (namespace() for namespace in namespaces)):
            vars(kept).update(dict.fromkeys(vars(kept).keys() - {"__builtins__"}))

    def run_main(self) -> None:
        self._run_as_main(self._main)

    def function(self, name: str, count: "int | None", console: Console) -> "Callable[..., object]":
        """The function or class of this name that takes `count` arguments, from whichever file has it."""
        namesakes = []
        for file in self._homes.get(name, ()):
            if (name, file) not in self._functions:
                self._forgiving = True
                console.mute(True)
                try:
                    self._functions[name, file] = self._find(name, file)
                finally:
                    self._forgiving = False
                    console.mute(False)
            if function := self._functions[name, file]:
                if count is None or takes(function, count):
                    return function
                namesakes.append(function)
        raise Missing(declaration(name, namesakes[0]) if namesakes else "")

    def _find(self, name: str, file: str) -> "Callable[..., object] | None":
        module = next((module for module, home in self._files.items() if home == file), None)
        if module and module not in sys.modules:
            __import__(module)
        function = getattr(sys.modules.get(module or ""), name, None)
        if not callable(function):  # it may be defined under the __main__ guard
            function = getattr(self._run_as_main(file), name, None)
        return function if callable(function) else None

    def _run_as_main(self, file: str) -> "ModuleType":
        module = sys.modules["__main__"] = type(sys)("__main__")
        vars(module).update(__builtins__=builtins, __cached__=None)
        if sys.version_info < (3, 14):
            module.__annotations__ = {}
        self._execute(module, file)
        return module

    def _execute(self, module: "ModuleType", file: str) -> None:
        self._loaded.append(module)
        module.__file__ = os.path.join(self._scratch, *file.split("/"))
        package = file.rpartition("/")[0].replace("/", ".")
        if not module.__package__ and package in self._files:  # relative imports work as under `python -m`
            module.__package__, module.__spec__ = package, None
        if file and not self._forgiving:
            if self._depth is None and module.__name__ == "__main__":
                self._depth = _allow_for_our_frames()
            exec(self._code[file], vars(module))
            return
        for statement in self.statements.get(file, ()):
            try:
                exec(statement, vars(module))
            except (MemoryError, ImportError, SyntaxError):  # to go on would only hide the cause
                raise
            except BaseException:
                Stop.raised = False


def _allow_for_our_frames() -> int:
    """Raise the recursion limit by the depth at which the caller runs the program, and hide that from it."""
    get, put = sys.getrecursionlimit, sys.setrecursionlimit
    limit, depth = get(), 1
    while True:  # Python refuses a limit that is passed already
        try:
            put(depth + 1)
            break
        except RecursionError:
            depth += 1
    put(limit + (depth := depth - 1))
    vars(sys).update(
        getrecursionlimit=lambda: get() - depth,
        setrecursionlimit=lambda limit: put(min(limit + depth, 2**31 - 1) if limit > 0 else limit),
    )
    return depth


def takes(function: "Any", count: int) -> bool:
    code = getattr(function, "__code__", None)
    if code is None or hasattr(function, "__self__"):
        return True
    required = code.co_argcount - len(function.__defaults__ or ())
    enough = required <= count and code.co_kwonlyargcount == len(function.__kwdefaults__ or ())
    return bool(enough and (count <= code.co_argcount or code.co_flags & VARIADIC))


def declaration(name: str, function: "Any") -> str:
    code = function.__code__
    return f"def {name}({', '.join(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])})"
