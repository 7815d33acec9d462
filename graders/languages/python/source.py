"""One Python file, compiled for the host. Nothing of it runs here."""

import __future__

import ast
import re
import warnings
from types import CodeType

from graders.languages.errors import explanation
from graders.languages.python.errors import BUILD_ERRORS
from graders.model.errors import BuildFailed
from graders.model.frozen import frozen
from graders.model.text import tr
from graders.readers.encoding import decode_file

_CODING = re.compile(r"\A((?:.*\n)??[ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")
LARGEST = 1 << 20  # bytes of one file
SYNTAX = tr("Python cannot read {file}, line {line}: {cause}.")
TOO_LARGE = tr("{file} is too large or too deeply nested to compile.")


@frozen
class PythonFile:
    name: str
    text: str
    tree: ast.Module  # empty when there is a failure
    nodes: list[ast.AST]
    code: CodeType
    statements: list[CodeType]  # one for each at the top level, so that the host can abandon one and go on
    failure: BuildFailed | None = None

    @property
    def saved(self) -> bytes:
        """As a file that any Python reads: in UTF-8, and with no line that says otherwise."""
        return _CODING.sub(r"\1utf-8", self.text).encode("utf-8", "replace")


def read_source(name: str, data: bytes) -> PythonFile:
    text = decode_file(data[:LARGEST]).rstrip("\0\x1a")
    try:
        if len(data) > LARGEST:
            raise OverflowError
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text, name)
            nodes = list(ast.walk(tree))
            statements = _compile(name, tree, nodes)
            return PythonFile(name, text, tree, nodes, compile(tree, name, "exec", 0, True, optimize=0), statements)
    except (SyntaxError, ValueError) as error:
        failure = _explain(name, text, error)
    except (RecursionError, MemoryError, OverflowError):
        failure = BuildFailed(TOO_LARGE.format(file=name), file=name)
    # A broken file costs only the sessions that load it.
    raising = "\n" * ((failure.line or 1) - 1) + f"raise SyntaxError({failure.text.en!r})"
    code = compile(raising, name, "exec")
    return PythonFile(name, text, ast.Module([], []), [], code, [code], failure)


def _compile(name: str, tree: ast.Module, nodes: list[ast.AST]) -> list[CodeType]:
    flags = 0
    for node in nodes:
        if isinstance(node, ast.Try):
            _let_stop_by(node)
        elif isinstance(node, ast.ImportFrom) and node.module == "__future__":
            flags |= __future__.annotations.compiler_flag * any(alias.name == "annotations" for alias in node.names)
    # Compiled alone, any bare string would pass for the docstring.
    body = [statement for n, statement in enumerate(tree.body) if n == 0 or not _is_constant(statement)]
    return [compile(ast.Module([statement], []), name, "exec", flags, True, optimize=0) for statement in body]


def _is_constant(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def _let_stop_by(node: ast.Try) -> None:
    """The host's Stop must not be caught by a bare `except`, nor set off a `finally`."""
    added = ast.parse("try: pass\nexcept __Stop__: raise\nif not __Stop__.raised: pass")
    for part in ast.walk(added):
        ast.copy_location(part, node)
    catching, guard = added.body
    assert isinstance(catching, ast.Try) and isinstance(guard, ast.If)
    if node.handlers:
        node.handlers[:0] = catching.handlers
    if node.finalbody:
        guard.body, node.finalbody = node.finalbody, [guard]


def _explain(name: str, text: str, error: SyntaxError | ValueError) -> BuildFailed:
    lines = text.split("\n")
    number = min(getattr(error, "lineno", None) or text.count("\n", 0, max(text.find("\0"), 0)) + 1, len(lines))
    line, cause = lines[number - 1][:200].replace("\0", " "), str(getattr(error, "msg", error))
    message = SYNTAX.format(file=name, line=number, cause=cause.rstrip(".?"))
    caret = " " * (min(getattr(error, "offset", None) or 1, len(line) + 1) - 1) + "^"
    output = f"{name}:{number}: {type(error).__name__}: {cause}\n{line}\n{caret}"
    return BuildFailed(message + explanation(f"{cause}\n{line}", BUILD_ERRORS), output, name, number)
