"""Tells the programs whose sessions can share one process, which is ten times cheaper than a fork for each.

Such a program leaves no trace outside its own modules, and reaches the terminal only through sys's streams. This is a
matter of speed, not of safety: a program that fools the test can disturb nothing but its own later sessions.
"""

import ast
import re
from collections.abc import Collection, Container

from graders.languages.python.source import PythonFile

_STATELESS = {
    *("__future__", "abc", "bisect", "collections", "copy", "csv", "dataclasses", "datetime", "enum", "fractions"),
    *("functools", "getpass", "heapq", "itertools", "json", "math", "operator", "pathlib", "random", "re", "secrets"),
    *("statistics", "string", "textwrap", "time", "typing", "unicodedata"),
}
_PARTS = {
    "os": {"environ.get", "getcwd", "getenv", "linesep", "listdir", "name", "path", "sep", "system", "urandom"},
    "platform": {"system"},
    "sys": {
        *("argv", "exit", "maxsize", "path", "platform", "stderr", "stdin", "version", "version_info"),
        *("stdout.encoding", "stdout.flush", "stdout.isatty", "stdout.reconfigure", "stdout.write"),
    },
}
_REACHING = {
    *("__builtins__", "__del__", "__dict__", "__exit__", "__import__", "breakpoint", "delattr", "eval", "exec"),
    *("field_size_limit", "fileno", "globals", "help", "locals", "register", "register_dialect", "setattr", "tzset"),
    *("unregister_dialect", "vars", "__globals__", "__self__"),
}


def are_contained(sources: Collection[PythonFile], own_modules: Container[str]) -> bool:
    """Something of the library's that is passed around could be changed under any name, in any file."""
    if not all(_is_contained(source, own_modules) for source in sources):
        return False
    stores = [node for source in sources for node in source.nodes if _stores_attribute(node)]
    if not stores:
        return True
    if any(re.search(r"\btype\(|__class__", ast.unparse(node)) for node in stores):
        return False
    return not any(_passes_library_around(source, own_modules) for source in sources)


def _stores_attribute(node: ast.AST) -> bool:
    if not isinstance(node, ast.Attribute) or isinstance(node.ctx, ast.Load):
        return False
    return not (isinstance(node.value, ast.Name) and node.value.id == "self")


def _passes_library_around(source: PythonFile, own_modules: Container[str]) -> bool:
    """Whether it uses an imported thing otherwise than by calling it."""
    imported = {name for name, target in _bindings(source) if target.partition(".")[0] not in own_modules}
    used = {node.func for node in source.nodes if isinstance(node, ast.Call)}
    used |= {node.value for node in source.nodes if isinstance(node, ast.Attribute)}
    values = (node for node in source.nodes if isinstance(node, ast.Name | ast.Attribute) and node not in used)
    return any(name.endswith("*") for name in imported) or any(_dotted(node)[0] in imported for node in values)


def _is_contained(source: PythonFile, own_modules: Container[str]) -> bool:
    if "/dev/" in source.text or "/proc/" in source.text:
        return False
    imported = {name: target for name, target in _bindings(source) if target.partition(".")[0] not in own_modules}
    if not all(_is_allowed(target) or target in _PARTS for target in imported.values()):
        return False
    inner = {node.value for node in source.nodes if isinstance(node, ast.Attribute)}
    for node in source.nodes:
        if isinstance(node, ast.Name | ast.Attribute):
            if (node.id if isinstance(node, ast.Name) else node.attr) in _REACHING:
                return False
            if node not in inner and _misuses_library(node, imported):
                return False
        elif isinstance(node, ast.FunctionDef):
            if node.name in _REACHING:
                return False
        elif isinstance(node, ast.TryStar) or _opens_descriptor(node) or _yields_before_finally(node):
            return False
    return True


def is_tidy(source: PythonFile) -> bool:
    """Whether a contained file can neither start a process nor write a file."""
    if re.search(r"\b(open|pathlib)\b", source.text):
        return False
    uses = len(re.findall(r"\bsystem\b", source.text))
    return not uses or uses == sum(map(_starts_nothing, source.nodes))


def _starts_nothing(node: ast.AST) -> bool:
    """Whether it is `platform.system()`, or a call of `os.system` that clears the screen, which the host does."""
    match node:
        case ast.Call(func=ast.Attribute(attr="system"), args=arguments, keywords=[]):
            choices = (
                one for it in arguments for one in ((it.body, it.orelse) if isinstance(it, ast.IfExp) else (it,))
            )
            return all(isinstance(one, ast.Constant) and one.value in ("clear", "cls") for one in choices)
    return False


def _bindings(source: PythonFile) -> list[tuple[str, str]]:
    """Each name that an import binds, with what it stands for."""
    bindings = []
    for node in source.nodes:
        if isinstance(node, ast.Import):
            for alias in node.names:
                top = alias.name.partition(".")[0]
                bindings.append((alias.asname, alias.name) if alias.asname else (top, top))
        elif isinstance(node, ast.ImportFrom) and not node.level:
            for alias in node.names:
                target = f"{node.module}.{alias.name}"
                bindings.append((target if alias.name == "*" else alias.asname or alias.name, target))
    return bindings


def _is_allowed(dotted: str) -> bool:
    module, _, rest = dotted.partition(".")
    return module in _STATELESS or any(f"{rest}.".startswith(f"{part}.") for part in _PARTS.get(module, ()))


def _dotted(node: ast.expr) -> list[str]:
    """The parts of `a.b.c`. The first is empty if it is not a name."""
    if isinstance(node, ast.Attribute):
        return [*_dotted(node.value), node.attr]
    return [node.id if isinstance(node, ast.Name) else ""]


def _misuses_library(node: ast.Name | ast.Attribute, imported: dict[str, str]) -> bool:
    root, *parts = _dotted(node)
    if root not in imported:
        return False
    dotted = ".".join([imported[root], *parts])
    changes = bool(parts) and not isinstance(node.ctx, ast.Load)
    is_module = "." not in dotted or dotted == "os.path"
    return changes or is_module or "._" in dotted or not _is_allowed(dotted)


def _yields_before_finally(node: ast.AST) -> bool:
    """Such a generator has work to do when the interpreter ends."""
    return isinstance(node, ast.Try) and any(isinstance(inner, ast.Yield) for inner in ast.walk(node))


def _opens_descriptor(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=ast.Name(id="open"), args=[ast.Constant(value=int()), *_]):
            return True
    return False
