"""The student's files, as modules that are loaded afresh for each request."""

# pathlib is slow to import.
# ruff: noqa: PTH103, PTH109, PTH118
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
        self._files: dict[str, str] = program["modules"]  # a package with no file has an empty name
        self._homes: dict[str, list[str]] = program["functions"]
        self._refused: set[str] = program["refused"]
        self._folders: set[str] = program["folders"]  # those that the program may look for from __file__
        self._main: str = program["main"]
        self._scratch = os.getcwd()
        self._path = list(sys.path)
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
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: "ModuleType") -> None:
        self._execute(module, self._files[module.__name__])

    def begin(self, arguments: "list[str]") -> None:
        sys.argv = [self._main, *arguments]
        sys.path[:] = self._path
        for folder in self._folders:
            os.makedirs(os.path.join(self._scratch, folder), exist_ok=True)

    def end(self) -> None:
        """Emptying the modules closes the files that they left open."""
        for name in self._files:
            if getattr(sys.modules.get(name), "__loader__", None) is self:
                del sys.modules[name]
        while self._loaded:
            vars(self._loaded.pop()).clear()
        self._functions.clear()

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
        self._execute(module, file)
        return module

    def _execute(self, module: "ModuleType", file: str) -> None:
        self._loaded.append(module)
        module.__file__ = os.path.join(self._scratch, *file.split("/"))
        package = file.rpartition("/")[0].replace("/", ".")
        if not module.__package__ and package in self._files:  # relative imports work as under `python -m`
            module.__package__, module.__spec__ = package, None
        for statement in self.statements.get(file, ()):
            try:
                exec(statement, vars(module))
            except (MemoryError, ImportError, SyntaxError):  # to go on would only hide the cause
                raise
            except BaseException:
                if not self._forgiving:
                    raise
                Stop.raised = False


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
