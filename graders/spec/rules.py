"""An exercise's own Python, rules.py."""

import ast
import sys
import types
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from graders.model.exercise import Exercise
from graders.readers.encoding import decode_file
from graders.spec.problems import Position, Problem, refusal

_MEND = "mend rules.py"


def defined_names(file: Path) -> list[str]:
    """What the file defines or imports, found without running it. A star import gives `*`."""
    return list(_bound(_parse(file)))


def load_rules(exercise: Exercise) -> Mapping[str, Callable[..., Any]]:
    """Runs rules.py, which is the instructor's and trusted, and gives its functions by name."""
    if exercise.rules is None:
        return {}
    file = str(exercise.rules)
    module = types.ModuleType(f"rules_{exercise.digest[:16]}")
    module.__file__ = file
    # A package, so that `from .other import name` finds the files beside it.
    module.__package__, module.__path__ = module.__name__, [str(exercise.folder)]
    sys.modules[module.__name__] = module  # dataclasses look their module up
    try:
        exec(compile(_parse(exercise.rules), file, "exec"), vars(module))
    except Problem as problem:
        raise refusal([problem]) from None
    except (Exception, SystemExit) as error:
        import traceback

        frames = traceback.extract_tb(error.__traceback__)
        own = [Position(Path(f.filename), f.lineno or 1) for f in frames if Path(f.filename).parent == exercise.folder]
        position = own[-1] if own else Position(exercise.rules, getattr(error, "lineno", None) or 1)
        raise refusal([Problem(position, f"{type(error).__name__}: {error}", f"mend {position.file.name}")]) from None
    return {name: value for name, value in vars(module).items() if callable(value)}


def _parse(file: Path) -> ast.Module:
    try:
        return ast.parse(decode_file(file.read_bytes()), str(file))
    except SyntaxError as error:
        position = Position(file, error.lineno or 1, error.offset or 1)
        raise Problem(position, f"not valid Python: {error.msg}", _MEND) from None
    except (OSError, ValueError, RecursionError, MemoryError) as error:
        raise Problem(Position(file), f"cannot be read as Python: {error}", _MEND) from None


def _bound(node: ast.AST) -> Iterator[str]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.FunctionDef | ast.ClassDef):
            yield child.name
        elif isinstance(child, ast.alias):
            yield child.asname or child.name
        elif isinstance(child, ast.Name) and isinstance(child.ctx, ast.Store):
            yield child.id
        elif isinstance(child, ast.stmt | ast.Tuple | ast.ExceptHandler):
            yield from _bound(child)
